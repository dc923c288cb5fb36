#pragma once

#include "klondike/play/assistant.h"

namespace klondike {

// What the player points at, has picked or drags, and the moves that the mouse and the keys make of that.
class Hand {
public:
    Hand(Play& play, Assistant& assistant) : play_(play), assistant_(assistant) {}

    Place cursor() const { return cursor_; }
    bool cursor_shows() const { return cursor_shows_; }
    // Whether the card there is picked or dragged.
    bool holds(Place place) const { return held_ && place.in_run_from(*held_); }
    bool holds_any() const { return held_.has_value(); }
    bool is_pressed() const { return grip_ != Grip::none; }
    bool drags() const { return grip_ == Grip::dragging; }

    // Button 1. A card that could be dragged is chosen only when the button comes up again.
    void press(std::optional<Place> place, bool twice);
    void start_drag();
    void end_click();
    // Ends a drag over that pile, which does not take the card, or over the bare table.
    void miss(std::optional<PileId> pile);
    // Button 2. A picked card stays picked if it can be put down there.
    void point_at(Place place);
    void let_go();
    void position_changed();

    // For the commands.
    void go_to(Place place);
    void put_back();
    void move_across(int step);
    void move_down(int step);
    // Returns whether a key may act at the cursor. A hidden cursor first moves to the card under the pointer.
    // If there is none, the key only makes the cursor visible.
    bool aim(std::optional<Place> pointed);
    void choose(Place place);
    void choose_pile(PileId pile);
    bool fits(PileId pile) const { return move_to(pile).has_value(); }
    void put_on(PileId pile);
    void send_home();
    // Acts as a click if there is no card to move, or if the cursor has carried a picked card to another
    // pile.
    void make_best_move();
    void draw();
    // The card that is held, or else the one at the cursor if it can be lifted.
    std::optional<Card> card() const;

private:
    enum class Grip { none, pressed, dragging };

    const Position& position() const { return play_.position(); }
    std::optional<Move> move_to(PileId pile) const;
    void stay_on_foundation();
    void read_cursor() const;
    void refuse(const std::string& reason);

    Play& play_;
    Assistant& assistant_;
    Place cursor_{first_column, 0};
    bool cursor_shows_ = false;
    // The lowest card of the run that is picked or dragged.
    std::optional<Place> held_;
    // The card of the last click, until anything moves. That click may have let go of it, or of another.
    std::optional<Place> clicked_;
    Grip grip_ = Grip::none;
};

}  // namespace klondike
