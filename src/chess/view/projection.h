#pragma once

#include <array>
#include <optional>

#include "chess/rules/types.h"

namespace chess {

// Pixels on the screen, or squares on the board from its near left corner.
struct Spot {
    double x = 0;
    double y = 0;

    bool operator==(const Spot&) const = default;
};

struct Box {
    int x = 0;
    int y = 0;
    int w = 0;
    int h = 0;
};

enum class View { flat, solid };

// Where the board and its pieces appear in an area. The flat view is a perspective without any depth.
class Projection {
public:
    // In squares: the rim around the board, and how thick the board is in the solid view.
    static constexpr double rim = 0.4;
    static constexpr double thickness = 0.24;

    Projection() = default;
    // As large as fits, in the middle of the area.
    Projection(View view, bool flipped, int width, int height);

    View view() const { return view_; }
    // The width of a square at the near edge.
    double unit() const { return unit_; }

    Spot to_screen(Spot on_board) const;
    Spot to_board(Spot on_screen) const;
    // How wide a square looks at that distance from the near edge.
    double unit_at(double y) const { return unit_ / (1 + recession_ * y); }

    // The middle of a square, on the board.
    Spot middle_of(Square square) const;
    std::optional<Square> square_under(Spot on_screen) const;
    // The neighbour as the player sees it, or the square itself at an edge.
    Square neighbour(Square square, int right, int away) const;

    // The order of painting.
    std::array<Square, 64> far_to_near() const;

    Box square_box(Square square) const;
    // With the rim and the shadow.
    Box board_box() const;
    // The room for a piece that stands at that place on the screen. It has one size for each row.
    Box piece_box(Spot foot) const;

    bool operator==(const Projection&) const = default;

private:
    Square square_in(int column, int row) const;

    View view_ = View::flat;
    bool flipped_ = false;
    double unit_ = 1;
    double recession_ = 0;  // how fast things shrink with distance
    double depth_ = 1;      // of the nearest square, against its width
    Spot near_middle_;
};

}  // namespace chess
