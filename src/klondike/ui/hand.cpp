#include "klondike/ui/hand.h"

#include <utility>

#include "pm/core/look.h"

namespace klondike {
namespace {

std::string rule_for(const Position& position, PileId pile) {
    if (is_foundation(pile))
        return "A foundation takes one card at a time: its ace first, then upward in suit.";
    if (!is_column(pile)) return "No card goes back to the stock or the waste.";
    if (position[pile].empty()) return "Only a king can fill an empty column.";
    if (position[pile].top_is_face_down()) return "Turn that card first.";
    return "A card goes on the next higher rank, in the other color.";
}

}  // namespace

std::optional<Card> Hand::card() const {
    const Place place = held_.value_or(cursor_);
    if (!session_.takes_moves() || !position().can_lift(place)) return std::nullopt;
    return position()[place];
}

std::optional<PileId> Hand::drop_target(const TableLayout& layout) const {
    if (!held_ || !drag_) return std::nullopt;
    return layout.drop_target(position()[*held_], layout.card(*held_).moved(drag_->x, drag_->y));
}

void Hand::let_go() {
    held_.reset();
    drag_.reset();
    pressed_at_.reset();
}

void Hand::position_changed() {
    let_go();
    clicked_.reset();
    cursor_ = top_of(cursor_.pile);
}

void Hand::point_at(Place place) {
    let_go();
    cursor_ = place;
}

void Hand::on_pointer(const pm::Pointer& pointer, const TableLayout& layout) {
    if (pointer.pressed()) return press(pointer, layout);
    if (!pressed_at_) return;
    if (pointer.action == pm::Pointer::Action::cancel) return let_go();
    const pm::Point moved{pointer.at.x - pressed_at_->x, pointer.at.y - pressed_at_->y};
    if (drag_ || std::abs(moved.x) + std::abs(moved.y) > pm::px(5)) {
        held_ = cursor_;
        drag_ = moved;
    }
    if (!pointer.released()) return;
    pressed_at_.reset();
    if (drag_) return drop(layout);
    clicked_ = cursor_;
    choose(cursor_);
}

// A card that could be dragged is chosen only when the button comes up again.
void Hand::press(const pm::Pointer& pointer, const TableLayout& layout) {
    cursor_shows_ = false;
    const auto place = layout.place_at(pointer.at);
    const std::optional<Place> clicked_before = std::exchange(clicked_, std::nullopt);
    if (!place || !session_.takes_moves()) return let_go();
    cursor_ = *place;
    if (pointer.twice && clicked_before == place) return send_home();
    if (!position().can_lift(*place)) return choose(*place);
    pressed_at_ = pointer.at;
}

void Hand::drop(const TableLayout& layout) {
    if (!held_ || !drag_) return;
    if (const auto target = drop_target(layout)) return put_on(*target);
    const pm::Rect dropped = layout.card(*held_).moved(drag_->x, drag_->y);
    PileId nearest = held_->pile;
    for (PileId pile = 0; pile < pile_count; ++pile) {
        if (layout.overlap(pile, dropped) > layout.overlap(nearest, dropped)) nearest = pile;
    }
    if (layout.overlap(nearest, dropped) == 0) return refuse("");
    nearest == held_->pile ? let_go() : refuse(rule_for(position(), nearest));
}

void Hand::choose(Place place) {
    if (place.pile == stock) return draw();
    if (held_ == place) return let_go();
    if (held_ && held_->pile != place.pile && place.pile != waste) return put_on(place.pile);
    let_go();
    if (position().can_lift(place)) {
        held_ = place;
    } else if (place == top_of(place.pile) && position().allows(Move::flip(place.pile))) {
        session_.play(Move::flip(place.pile));
    }
}

// Any foundation stands for the card's own.
std::optional<Move> Hand::move_to(PileId pile) const {
    const auto carried = card();
    if (!carried) return std::nullopt;
    if (position().allows(Move::carry(*carried, pile))) return Move::carry(*carried, pile);
    return is_foundation(pile) ? position().move_home(*carried) : std::nullopt;
}

void Hand::put_on(PileId pile) {
    const auto move = move_to(pile);
    if (!move) return refuse(rule_for(position(), pile));
    session_.play(*move);
}

void Hand::refuse(const std::string& reason) {
    let_go();
    session_.refuse();
    if (!reason.empty()) adviser_.say(reason);
}

void Hand::send_home() {
    if (!card()) return choose(cursor_);
    is_foundation(held_.value_or(cursor_).pile) ? let_go() : put_on(first_foundation);
}

void Hand::draw() {
    if (position().allows(Move::draw())) {
        session_.play(Move::draw());
    } else {
        refuse(position()[waste].empty() ? "The stock is empty."
                                         : "That was the last pass through the stock.");
    }
}

void Hand::move_across(int step) {
    if (pressed_at_) return;
    cursor_shows_ = true;
    cursor_ = top_of((cursor_.pile + step + pile_count) % pile_count);
}

void Hand::move_down(int step) {
    if (pressed_at_) return;
    cursor_shows_ = true;
    const int lane = TableLayout::lane_of(cursor_.pile);
    const Place next{cursor_.pile, cursor_.index + step};
    if (!is_column(cursor_.pile)) {
        if (step > 0) cursor_ = top_of(first_column + lane);
    } else if (!held_ && position().can_lift(next)) {
        cursor_ = next;
    } else if (step < 0) {
        cursor_ = top_of(lane < 3 ? std::min(lane, waste) : first_foundation + lane - 3);
    }
}

void Hand::choose_at_cursor() {
    if (pressed_at_) return;
    cursor_shows_ = true;
    choose(cursor_);
}

// A key names only the pile, so take whichever card of the picked column fits there.
void Hand::choose_pile(PileId pile) {
    if (pressed_at_) return;
    for (Place place = top_of(held_.value_or(cursor_).pile); held_ && position().can_lift(place);
         --place.index) {
        if (position().allows(Move::carry(position()[place], pile))) held_ = place;
    }
    cursor_ = top_of(pile);
    choose_at_cursor();
}

}  // namespace klondike
