#include "klondike/ui/table.h"

#include <algorithm>
#include <utility>

#include "base/words.h"
#include "klondike/play/settings.h"
#include "klondike/rules/card_words.h"
#include "klondike/rules/pile_words.h"
#include "pm/core/program.h"
#include "pm/platform/accessible.h"

namespace klondike {
namespace {

using pm::Rect;

constexpr base::Milliseconds frame_time = 15;

desk::TopicId topic_of(PileId pile) {
    if (pile == stock) return "stock"_topic;
    if (pile == waste) return "waste"_topic;
    return is_foundation(pile) ? "foundations"_topic : "columns"_topic;
}

std::optional<Slot> slot_of(const Position& position, PileId pile) {
    if (pile == waste) return std::nullopt;
    if (pile != stock) return is_column(pile) ? Slot::column : Slot::foundation;
    return position.on_last_pass() || position[stock].size() + position[waste].size() == 0 ? Slot::stock_spent
                                                                                           : Slot::turn_waste;
}

}  // namespace

Table::Table(Play& play, Assistant& assistant, Hand& hand, Deck& deck, pm::Background& background)
    : play_(play), assistant_(assistant), hand_(hand), deck_(deck), background_(background) {
    stretch(pm::Stretch::both);
}

desk::TopicId Table::topic_at(pm::Point point) {
    if (note_.area().contains(point)) return "messages"_topic;
    const auto place = layout().place_at(point);
    if (!place && layout().slot(waste).contains(point)) return topic_of(waste);
    return place ? topic_of(place->pile) : "table"_topic;
}

desk::TopicId Table::topic_at_focus() {
    return topic_of(hand_.cursor().pile);
}

std::string Table::lead_at(std::optional<pm::Point> point) {
    auto place = point ? layout().place_at(*point) : hand_.cursor();
    if (!place || play_.paused() || (point && note_.area().contains(*point))) return "";
    // Three cards of the waste may show.
    while (point && place->pile == waste && place->index > 0 && !layout().card(*place).contains(*point))
        --place->index;
    return card_words(play_.position(), *place);
}

// The first part is the cursor, which keeps the focus. If the focus went from card to card, a reader would
// say the card at the cursor before the result of every move. The piles follow, unless a pause hides them.
pm::Accessible Table::accessible() {
    const auto part = [this](int index) -> pm::Accessible {
        if (index > 0) return accessible_pile(index - 1);
        if (!play_.takes_moves()) return {.role = pm::Accessible::Role::item, .name = assistant_.message()};
        pm::Accessible cursor = accessible_card(hand_.cursor());
        if (!hand_.cursor_shows()) cursor.description = tr("Press T to hear the table.");
        return cursor;
    };
    return {.name = tr("Card table"),
            .parts = play_.paused() ? 1 : 1 + pile_count,
            .part = part,
            .focused_part = 0};
}

// An empty pile has one part, which says so.
pm::Accessible Table::accessible_pile(PileId pile) {
    const int first = first_in_view(play_.position(), pile);
    return {.role = pm::Accessible::Role::list,
            .name = pile_label(pile),
            .area = layout().whole(pile),
            .parts = std::max(1, play_.position()[pile].size() - first),
            .part = [this, pile, first](int index) {
                return accessible_card({pile, first + index});
            }};
}

pm::Accessible Table::accessible_card(Place place) {
    const auto click = [this, place] {
        if (!play_.takes_moves()) return;
        hand_.go_to(place);
        hand_.choose(place);
    };
    return {.role = pm::Accessible::Role::item,
            .name = place_words(play_.position(), place),
            .area = layout().card(place),
            .actions = {{"click", click}},
            .focus = [this, place] { hand_.go_to(place); }};
}

bool Table::on_pointer(const pm::Pointer& pointer) {
    if (pointer.action == pm::Pointer::Action::press) end_cascade();
    if (pointer.pressed(pm::Pointer::Button::two)) {
        const auto place = layout().place_at(pointer.at);
        hand_.point_at(place.value_or(hand_.cursor()));
        on_popup(place && play_.takes_moves(), pointer.at);
    } else if (pointer.pressed() && play_.paused()) {
        ended_pause_ = true;
        play_.set_paused(false);
    } else if (pointer.pressed()) {
        if (std::exchange(ended_pause_, false) && pointer.twice) return true;
        pressed_at_ = pointer.at;
        hand_.press(layout().place_at(pointer.at), pointer.twice);
    } else if (hand_.is_pressed()) {
        follow_press(pointer);
    }
    return true;
}

void Table::follow_press(const pm::Pointer& pointer) {
    if (pointer.action == pm::Pointer::Action::cancel) return hand_.let_go();
    drag_ = {pointer.at.x - pressed_at_.x, pointer.at.y - pressed_at_.y};
    if (std::abs(drag_.x) + std::abs(drag_.y) > pm::px(5)) hand_.start_drag();
    if (!pointer.released()) return;
    if (hand_.drags()) return drop();
    hand_.end_click();
}

void Table::drop() {
    if (const auto target = drop_target()) return hand_.put_on(*target);
    const auto overlap = [this](PileId pile) { return layout().overlap(pile, dragged_card()); };
    PileId nearest = hand_.cursor().pile;
    for (PileId pile = 0; pile < pile_count; ++pile) {
        if (overlap(pile) > overlap(nearest)) nearest = pile;
    }
    hand_.miss(overlap(nearest) > 0 ? std::optional(nearest) : std::nullopt);
}

std::optional<pm::Point> Table::drag_of(Place place) const {
    return hand_.drags() && hand_.holds(place) ? std::optional(drag_) : std::nullopt;
}

std::optional<PileId> Table::drop_target() const {
    if (!hand_.drags()) return std::nullopt;
    return layout().drop_target(play_.position()[hand_.cursor()], dragged_card());
}

bool Table::on_key(const pm::Key& key) {
    if (key == keys::esc) end_cascade();
    return false;
}

void Table::start_cascade() {
    if (!pm::settings().get(animation_setting)) return;
    cascade_.emplace(area(), play_.position(), base::steady_ms());
    repaint();
}

void Table::end_cascade() {
    if (!cascade_) return;
    cascade_.reset();
    repaint();
}

void Table::arrange() {
    if (area() != arranged_for_) cascade_.reset();
    refresh();
}

void Table::move_cards(base::Milliseconds now) {
    const bool resized = std::exchange(arranged_for_, area()) != area();
    const bool dealt = std::exchange(deals_, play_.deals()) != deals_;
    const bool glides = pm::settings().get(animation_setting) && !resized && !cascade_;
    const TableLayout places = layout();
    const Position& position = play_.position();
    for (PileId pile = 0; pile < pile_count; ++pile) {
        for (Place place{pile, 0}; place.index < position[pile].size(); ++place.index) {
            CardState& card = base::nth(cards_, position[place].index());
            const std::optional<pm::Point> dragged = drag_of(place);
            const Rect goal = dragged ? places.card(place).moved(dragged->x, dragged->y) : places.card(place);
            const pm::Point to{goal.x, goal.y};
            if (dragged || !glides || (dealt && pile == stock)) {
                card.glide = {to, to};
            } else if (dealt) {
                const int turn = place.index * column_count + pile - first_column;
                card.glide = {{places.top(stock).x, places.top(stock).y}, to, now + 7 * turn};
            } else if (to != card.glide.to) {
                card.glide = {card.glide.at(now), to, now};
            }
            const bool takes_off = std::exchange(card.pile, pile) != pile || dealt;
            card.airborne = dragged || ((card.airborne || takes_off) && !card.glide.arrived(now));
            if (!card.glide.arrived(now) && !next_frame_.running()) next_frame_.start(frame_time);
        }
    }
}

void Table::add_marks(std::vector<Piece>& pieces, Place place, const Rect& card, Layer layer) const {
    if (!play_.takes_moves()) return;
    const Position& position = play_.position();
    const auto mark = [&](Mark which) { pieces.push_back({which, card.inset(-mark_reach(card.w)), layer}); };
    const bool on_top = place.index >= position[place.pile].size() - 1;

    if (const std::optional<Move>& hint = assistant_.hint(); hint && layer != Layer::dragged) {
        const bool carried = hint->kind == Move::Kind::carry && place.in_run_from(position.find(hint->card));
        if (carried || (on_top && hint->to == place.pile)) mark(Mark::hint);
    }
    if (hand_.holds(place) && layer != Layer::dragged) mark(Mark::picked);
    if (on_top && drop_target() == place.pile) mark(Mark::target);
    if (hand_.cursor_shows() && hand_.cursor() == place) mark(Mark::cursor);
}

std::vector<Table::Piece> Table::pieces_at(base::Milliseconds now) const {
    const TableLayout places = layout();
    const Position& position = play_.position();
    std::vector<Piece> pieces;
    for (PileId pile = 0; pile < pile_count; ++pile) {
        const std::size_t first = pieces.size();
        if (const auto slot = slot_of(position, pile)) pieces.push_back({*slot, places.slot(pile)});
        if (position[pile].empty()) add_marks(pieces, {pile, 0}, places.slot(pile), Layer::lying);
        for (Place place{pile, 0}; place.index < position[pile].size(); ++place.index) {
            const CardState& state = base::nth(cards_, position[place].index());
            const pm::Point at = state.glide.at(now);
            const Rect card{at.x, at.y, places.card_width(), card_height(places.card_width())};
            const Layer layer = drag_of(place)   ? Layer::dragged
                                : state.airborne ? Layer::gliding
                                                 : Layer::lying;
            const bool hidden =
                place.index < position[pile].face_down || play_.paused() || now < state.glide.start;
            // What is wholly covered need never be made.
            if (pieces.size() > first && pieces.back().area == card && pieces.back().layer == layer)
                pieces.pop_back();
            pieces.push_back({hidden ? Look(Back{}) : Look(position[place]), card, layer});
            add_marks(pieces, place, card, layer);
        }
    }
    std::stable_sort(pieces.begin(), pieces.end(),
                     [](const Piece& one, const Piece& other) { return one.layer < other.layer; });
    return pieces;
}

void Table::refresh() {
    if (area().empty()) return;
    const base::Milliseconds now = base::steady_ms();
    const bool restyled = track(versions_, {background_.version(), deck_.version()});
    if (restyled || !play_.position().won()) end_cascade();
    move_cards(now);

    const std::vector<Piece> before = std::exchange(pieces_, pieces_at(now));
    std::vector<Rect> changed;
    const auto add_missing = [&](const std::vector<Piece>& these, const std::vector<Piece>& from) {
        for (const Piece& piece : these) {
            if (std::find(from.begin(), from.end(), piece) == from.end()) changed.push_back(piece.area);
        }
    };
    add_missing(before, pieces_);
    add_missing(pieces_, before);
    if (const Note old = std::exchange(note_, Note(assistant_.message(), layout())); old != note_) {
        repaint(old.area());
        repaint(note_.area());
    }
    if (cascade_ && !cascade_->over()) {
        for (const Rect& stamp : cascade_->advance(now)) changed.push_back(stamp);
        if (!next_frame_.running()) next_frame_.start(frame_time);
    }
    repaint_joined(changed);
}

// A run of cards, before and after a small step, is one area to paint.
void Table::repaint_joined(const std::vector<Rect>& parts) {
    const auto size = [](const Rect& part) { return part.w * part.h; };
    std::vector<Rect> joined;
    for (const Rect& part : parts) {
        const auto near = std::find_if(joined.begin(), joined.end(), [&](const Rect& other) {
            return size(part.joined(other)) <= size(part) + size(other);
        });
        if (near == joined.end()) {
            joined.push_back(part);
        } else {
            *near = part.joined(*near);
        }
    }
    for (const Rect& part : joined) repaint(part);
}

void Table::paint_pieces(const Rect& table) {
    background_.paint(table);
    const int width = layout().card_width();
    for (const Piece& piece : pieces_) {
        const Rect where = piece.area.moved(table.x - area().x, table.y - area().y);
        if (pm::is_exposed(where)) deck_.picture(piece.look, width).draw(where.x, where.y);
    }
}

void Table::paint() {
    if (cascade_) {
        cascade_->paint(deck_, [this] { paint_pieces({0, 0, area().w, area().h}); });
    } else {
        paint_pieces(area());
    }
    note_.paint();
}

}  // namespace klondike
