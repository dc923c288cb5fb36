#pragma once

#include <functional>

#include "chess/rules/position.h"
#include "chess/view/projection.h"
#include "desk/image/image.h"

namespace chess {

// What is at one place on the screen. A solid piece reaches over the square behind it, so that can be two
// things.
struct Aim {
    // The picture of a solid piece at that width.
    using Pictures = std::function<const desk::Image&(Piece piece, int width)>;

    Aim(const Projection& projection, const std::array<Piece, 64>& pieces, Spot spot,
        const Pictures& pictures);

    Spot at;
    double unit;                   // the width of a square
    std::optional<Square> ground;  // of the board there
    std::optional<Square> piece;   // whose outline is there, or else the one on that ground
    bool central = false;          // at the middle of that ground, which no other piece can take from it
};

// The piece that the player has chosen or drags, and the moves that the mouse and the cursor make with it.
class Hand {
public:
    // It may be illegal. For a piece of the side that is not to move, both squares are the same.
    struct Wish {
        Square from;
        Square to;
        bool dragged = false;
    };
    struct Carried {
        Spot at;
        std::optional<Square> over;  // where it would be put down
    };

    std::optional<Square> chosen() const { return chosen_; }
    // Where the chosen piece may go.
    Squares destinations(const Position& position) const;
    bool is_pressed() const { return grip_.has_value(); }
    std::optional<Carried> carried() const { return grip_ ? grip_->carried : std::nullopt; }

    std::optional<Wish> click(const Position& position, Square square);
    std::optional<Wish> press(const Position& position, const Aim& aim);
    void drag(const Position& position, const Aim& aim);
    std::optional<Wish> release(const Position& position, const Aim& aim);
    void end_press() { grip_.reset(); }
    void let_go() { *this = {}; }

private:
    struct Grip {
        Square piece;    // that a drag takes
        Square clicked;  // that a mere click means
        Spot start;
        double slack;  // how far a click may slip
        bool was_chosen;
        std::optional<Carried> carried{};
    };

    Square landing(const Position& position, Square square) const;
    bool can_reach(const Position& position, std::optional<Square> square) const;
    std::optional<Square> destination_at(const Position& position, const Aim& aim) const;

    std::optional<Square> chosen_;
    std::optional<Grip> grip_;
};

}  // namespace chess
