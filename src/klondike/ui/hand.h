#pragma once

#include "klondike/ui/adviser.h"
#include "klondike/ui/table_layout.h"
#include "pm/platform/input.h"

namespace klondike {

// What the player points at, has picked or drags, and the moves that the mouse and the keys make of that.
class Hand {
public:
    Hand(Session& session, Adviser& adviser) : session_(session), adviser_(adviser) {}

    Place cursor() const { return cursor_; }
    bool cursor_shows() const { return cursor_shows_; }
    // Whether the card there is picked or dragged.
    bool holds(Place place) const { return held_ && place.in_run_from(*held_); }
    // How far it is from its place, while it is dragged.
    std::optional<pm::Point> drag_of(Place place) const { return holds(place) ? drag_ : std::nullopt; }
    std::optional<PileId> drop_target(const TableLayout& layout) const;

    void on_pointer(const pm::Pointer& pointer, const TableLayout& layout);
    void point_at(Place place);
    void let_go();
    void position_changed();

    // For the commands.
    void move_across(int step);
    void move_down(int step);
    void choose_at_cursor();
    void choose_pile(PileId pile);
    bool fits(PileId pile) const { return move_to(pile).has_value(); }
    void put_on(PileId pile);
    void send_home();
    void draw();
    // The card that is held, or else the one at the cursor if it can be lifted.
    std::optional<Card> card() const;

private:
    const Position& position() const { return session_.position(); }
    Place top_of(PileId pile) const { return {pile, std::max(0, position()[pile].size() - 1)}; }
    void press(const pm::Pointer& pointer, const TableLayout& layout);
    void drop(const TableLayout& layout);
    void choose(Place place);
    std::optional<Move> move_to(PileId pile) const;
    void refuse(const std::string& reason);

    Session& session_;
    Adviser& adviser_;
    Place cursor_{first_column, 0};
    bool cursor_shows_ = false;
    // The lowest card of the run that is picked or dragged.
    std::optional<Place> held_;
    std::optional<pm::Point> drag_;
    // The card of the last click, until anything moves. That click may have let go of it, or of another.
    std::optional<Place> clicked_;
    // Button 1 is down on a card that it may drag.
    std::optional<pm::Point> pressed_at_;
};

}  // namespace klondike
