#include "chess/view/projection.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace chess {
namespace {

// In widths of a solid piece: how far its picture reaches below and above the middle of its square. The piece
// stands toward the front, so that a pawn is all on its square and a king leaves the next middle in view.
constexpr double picture_below_foot = 0.51;
constexpr double tallest_piece = 2 - picture_below_foot;
// Solid pieces are drawn a little narrower than their squares, so that they hide less.
constexpr double solid_share = 0.86;
constexpr double table_margin = 0.22;

int whole(double value) {
    return static_cast<int>(std::lround(value));
}

Box box_around(double left, double top, double right, double bottom) {
    const int x = whole(std::floor(left + 1e-6));
    const int y = whole(std::floor(top + 1e-6));
    return {x, y, whole(std::ceil(right - 1e-6)) - x, whole(std::ceil(bottom - 1e-6)) - y};
}

}  // namespace

Projection::Projection(View view, bool flipped, int width, int height) : view_(view), flipped_(flipped) {
    const bool solid = view == View::solid;
    if (solid) {
        recession_ = 0.02;
        depth_ = 1.03;
    }
    // Measured with squares one pixel wide, and then enlarged.
    const double wide = (8 + 2 * rim) * unit_at(-rim) + 2 * table_margin;
    const double top =
        solid ? to_screen({0, 7.5}).y - solid_share * tallest_piece * unit_at(7.5) : -8 - rim - table_margin;
    const double bottom = to_screen({0, -rim}).y + (solid ? thickness : 0) + table_margin;
    // Whole pixels keep the flat squares crisp.
    unit_ = std::max(2.0, std::floor(std::min(width / wide, height / (bottom - top))));
    near_middle_ = {std::floor(width / 2.0), std::round((height - (bottom + top) * unit_) / 2)};
}

Spot Projection::to_screen(Spot on_board) const {
    const double unit = unit_at(on_board.y);
    return {near_middle_.x + (on_board.x - 4) * unit, near_middle_.y - on_board.y * depth_ * unit};
}

Spot Projection::to_board(Spot on_screen) const {
    const double rise = (near_middle_.y - on_screen.y) / (depth_ * unit_);
    const double y = rise / std::max(0.01, 1 - recession_ * rise);  // The horizon is infinitely far.
    return {4 + (on_screen.x - near_middle_.x) / unit_at(y), y};
}

Square Projection::square_in(int column, int row) const {
    return flipped_ ? 63 - square_at(column, row) : square_at(column, row);
}

Spot Projection::middle_of(Square square) const {
    const Square seen = flipped_ ? 63 - square : square;
    return {file_of(seen) + 0.5, rank_of(seen) + 0.5};
}

std::optional<Square> Projection::square_under(Spot on_screen) const {
    const Spot at = to_board(on_screen);
    if (!(at.x >= 0 && at.x < 8 && at.y >= 0 && at.y < 8)) return std::nullopt;
    return square_in(static_cast<int>(at.x), static_cast<int>(at.y));
}

Square Projection::neighbour(Square square, int right, int away) const {
    const Spot at = middle_of(square);
    return square_in(std::clamp(static_cast<int>(at.x) + right, 0, 7),
                     std::clamp(static_cast<int>(at.y) + away, 0, 7));
}

std::array<Square, 64> Projection::far_to_near() const {
    std::array<Square, 64> squares{};
    std::iota(squares.begin(), squares.end(), 0);
    if (!flipped_) std::reverse(squares.begin(), squares.end());
    return squares;
}

Box Projection::square_box(Square square) const {
    const Spot middle = middle_of(square);
    const auto corner = [&](double right, double away) {
        return to_screen({middle.x + right, middle.y + away});
    };
    return box_around(std::min(corner(-0.5, -0.5).x, corner(-0.5, 0.5).x), corner(0, 0.5).y,
                      std::max(corner(0.5, -0.5).x, corner(0.5, 0.5).x), corner(0, -0.5).y);
}

Box Projection::board_box() const {
    const double shadow = table_margin * unit_;
    const Spot near_right = to_screen({8 + rim, -rim});
    return box_around(to_screen({-rim, -rim}).x - shadow, to_screen({0, 8 + rim}).y - 1,
                      near_right.x + shadow,
                      near_right.y + (view_ == View::solid ? thickness * unit_ : 0) + shadow);
}

Box Projection::piece_box(Spot foot) const {
    const double row = std::clamp(std::floor(to_board(foot).y), 0.0, 7.0);
    const int width = std::max(1, whole(unit_at(row + 0.5) * (view_ == View::solid ? solid_share : 1)));
    const int left = whole(foot.x - width / 2.0);
    if (view_ == View::flat) return {left, whole(foot.y - width / 2.0), width, width};
    return {left, whole(foot.y + picture_below_foot * width) - 2 * width, width, 2 * width};
}

}  // namespace chess
