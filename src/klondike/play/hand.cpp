#include "klondike/play/hand.h"

#include <utility>

#include "base/words.h"
#include "desk/announce.h"
#include "klondike/rules/card_names.h"
#include "klondike/rules/card_words.h"
#include "klondike/rules/choices.h"
#include "klondike/rules/pile_words.h"

namespace klondike {
namespace {

std::string rule_for(const Position& position, PileId pile) {
    if (is_foundation(pile))
        return tr("A foundation starts with an ace. Add the same suit in order, one card at a time.");
    if (!is_column(pile)) return tr("You cannot put a card on the stock or the waste.");
    if (position[pile].empty()) return tr("Only a king can go in an empty column.");
    if (position[pile].top_is_face_down()) return tr("Turn the face-down card over first.");
    return tr("A card must go on the next higher card of the other color, such as a red 6 on a black 7.");
}

}  // namespace

std::optional<Card> Hand::card() const {
    const Place place = held_.value_or(cursor_);
    if (!play_.takes_moves() || !position().can_lift(place)) return std::nullopt;
    return position()[place];
}

void Hand::let_go() {
    held_.reset();
    grip_ = Grip::none;
}

void Hand::put_back() {
    if (held_) desk::announce(tr("The card is back in its place."));
    let_go();
}

void Hand::stay_on_foundation() {
    let_go();
    desk::announce(tr("This card is already on its foundation."));
}

// For a key that does nothing here, so that a blind player is not left in silence.
void Hand::read_cursor() const {
    desk::announce(place_words(position(), cursor_));
}

void Hand::position_changed() {
    let_go();
    clicked_.reset();
    cursor_ = position().top_of(cursor_.pile);
    // Hide the cursor in a new deal. A stray Enter would make a move, and Undo could then no longer return to
    // the last game.
    if (!play_.game().is_begun()) cursor_shows_ = false;
}

void Hand::point_at(Place place) {
    if (is_pressed() || !fits(place.pile)) let_go();
    cursor_ = place;
}

void Hand::press(std::optional<Place> place, bool twice) {
    cursor_shows_ = false;
    const std::optional<Place> clicked_before = std::exchange(clicked_, std::nullopt);
    if (!place || !play_.takes_moves()) return let_go();
    cursor_ = *place;
    if (twice && clicked_before == place) {
        let_go();
        return make_best_move();
    }
    if (!position().can_lift(*place)) return choose(*place);
    grip_ = Grip::pressed;
}

void Hand::start_drag() {
    held_ = cursor_;
    grip_ = Grip::dragging;
}

void Hand::end_click() {
    grip_ = Grip::none;
    clicked_ = cursor_;
    choose(cursor_);
}

void Hand::miss(std::optional<PileId> pile) {
    if (pile == cursor_.pile) return let_go();
    refuse(pile ? rule_for(position(), *pile) : "");
}

void Hand::choose(Place place) {
    if (place.pile == stock) return draw();
    if (held_ == place) return put_back();
    if (held_ && held_->pile != place.pile && place.pile != waste) return put_on(place.pile);
    let_go();
    if (position().can_lift(place)) {
        held_ = place;
        desk::announce(tr("Picked up {card}.", {{"card", card_object(position()[place])}}));
    } else if (place == position().top_of(place.pile) && position().allows(Move::flip(place.pile))) {
        play_.play(Move::flip(place.pile));
    } else {
        read_cursor();
    }
}

// A card that is put on any foundation goes to the one for its suit.
std::optional<Move> Hand::move_to(PileId pile) const {
    const auto carried = card();
    if (!carried) return std::nullopt;
    if (position().allows(Move::carry(*carried, pile))) return Move::carry(*carried, pile);
    return is_foundation(pile) ? position().move_home(*carried) : std::nullopt;
}

void Hand::put_on(PileId pile) {
    const auto move = move_to(pile);
    if (!move) return refuse(rule_for(position(), pile));
    play_.play(*move);
}

void Hand::refuse(const std::string& reason) {
    let_go();
    play_.refuse();
    if (!reason.empty()) assistant_.say(reason);
}

void Hand::send_home() {
    if (!card()) return read_cursor();
    if (is_foundation(held_.value_or(cursor_).pile)) return stay_on_foundation();
    put_on(first_foundation);
}

void Hand::make_best_move() {
    if (held_ && cursor_shows_ && held_->pile != cursor_.pile) return choose(cursor_);
    const auto meant = card();
    if (!meant) return choose(cursor_);
    if (const auto move = best_move(position(), *meant)) return put_on(move->to);
    if (is_foundation(position().find(*meant).pile)) return stay_on_foundation();
    refuse(why_card_stays(position(), *meant));
}

void Hand::draw() {
    if (position().allows(Move::draw())) {
        play_.play(Move::draw());
    } else {
        refuse(why_no_draw(position()));
    }
}

void Hand::go_to(Place place) {
    if (is_pressed()) return;
    cursor_shows_ = true;
    cursor_ = position().can_lift(place) ? place : position().top_of(place.pile);
}

void Hand::move_across(int step) {
    go_to(position().top_of((cursor_.pile + step + pile_count) % pile_count));
}

void Hand::move_down(int step) {
    if (is_pressed()) return;
    cursor_shows_ = true;
    const int lane = lane_of(cursor_.pile);
    const Place next{cursor_.pile, cursor_.index + step};
    if (!is_column(cursor_.pile)) {
        if (step > 0) cursor_ = position().top_of(first_column + lane);
    } else if (!held_ && position().can_lift(next)) {
        cursor_ = next;
    } else if (step < 0) {
        cursor_ = position().top_of(lane < 3 ? std::min(lane, waste) : first_foundation + lane - 3);
    }
}

bool Hand::aim(std::optional<Place> pointed) {
    if (is_pressed()) return false;
    if (!cursor_shows_ && !pointed) read_cursor();
    if (cursor_shows_ || !pointed) return std::exchange(cursor_shows_, true);
    cursor_ = *pointed;
    return true;
}

// A key names only the pile, so take whichever card of the picked column fits there.
void Hand::choose_pile(PileId pile) {
    if (is_pressed()) return;
    for (Place place = position().top_of(held_.value_or(cursor_).pile); held_ && position().can_lift(place);
         --place.index) {
        if (position().allows(Move::carry(position()[place], pile))) held_ = place;
    }
    go_to(position().top_of(pile));
    choose(cursor_);
}

}  // namespace klondike
