#include "chess/view/hand.h"

#include <cmath>
#include <utility>

#include "chess/rules/moves.h"

namespace chess {

Aim::Aim(const Projection& projection, const std::array<Piece, 64>& pieces, Spot spot,
         const Pictures& pictures)
    : at(spot), unit(projection.unit()), ground(projection.square_under(spot)) {
    if (ground) {
        const Spot on_board = projection.to_board(spot);
        const Spot middle = projection.middle_of(*ground);
        central = std::hypot(on_board.x - middle.x, on_board.y - middle.y) < 0.25;
        if (pieces[*ground]) piece = ground;
    }
    if (projection.view() == View::flat || (central && piece)) return;
    for (const Square square : projection.far_to_near()) {
        if (!pieces[square]) continue;
        const Box box = projection.piece_box(projection.to_screen(projection.middle_of(square)));
        const auto x = static_cast<int>(std::floor(spot.x)) - box.x;
        const auto y = static_cast<int>(std::floor(spot.y)) - box.y;
        const bool inside = x >= 0 && x < box.w && y >= 0 && y < box.h;
        if (inside && pictures(pieces[square], box.w).at(x, y).alpha >= 128) piece = square;
    }
}

Squares Hand::destinations(const Position& position) const {
    Squares squares = 0;
    for (const Move move : legal_moves(position)) {
        if (move.from() == chosen_) squares |= only(move.to());
    }
    return squares;
}

Square Hand::landing(const Position& position, Square square) const {
    return chosen_ ? position.landing(*chosen_, square) : square;
}

bool Hand::can_reach(const Position& position, std::optional<Square> square) const {
    return square && contains(destinations(position), landing(position, *square));
}

// A square that can be reached wins over a piece that only hides it. The head of a piece that can be
// captured, or of the chosen one, is that piece.
std::optional<Square> Hand::destination_at(const Position& position, const Aim& aim) const {
    const bool takes_piece = can_reach(position, aim.piece);
    const bool means_piece = takes_piece || (aim.piece == chosen_ && !carried());
    if (can_reach(position, aim.ground) && (aim.central || !means_piece)) return aim.ground;
    return takes_piece && !(aim.central && carried()) ? aim.piece : std::nullopt;
}

std::optional<Hand::Wish> Hand::click(const Position& position, Square square) {
    if (contains(position.of(position.turn()), square) && !can_reach(position, square)) {
        let_go();
        chosen_ = square;
        return std::nullopt;
    }
    if (!chosen_ && !position.at(square)) return std::nullopt;
    const Wish wish{chosen_.value_or(square), landing(position, square)};
    let_go();
    return wish;
}

std::optional<Hand::Wish> Hand::press(const Position& position, const Aim& aim) {
    grip_.reset();
    const auto destination = destination_at(position, aim);
    if (aim.piece && contains(position.of(position.turn()), *aim.piece)) {
        // Where a click would move another piece, only a real pull takes this one.
        const bool plain = !destination && aim.piece == aim.ground;
        grip_ = {*aim.piece, destination.value_or(*aim.piece), aim.at, aim.unit / (plain ? 10 : 3),
                 aim.piece == chosen_};
        if (!destination) chosen_ = aim.piece;
        return std::nullopt;
    }
    const auto square = destination ? destination : aim.piece && !aim.central ? aim.piece : aim.ground;
    if (square) return click(position, *square);
    let_go();
    return std::nullopt;
}

void Hand::drag(const Position& position, const Aim& aim) {
    if (!grip_) return;
    if (!carried() && std::hypot(aim.at.x - grip_->start.x, aim.at.y - grip_->start.y) < grip_->slack) return;
    chosen_ = grip_->piece;
    Carried& now = grip_->carried.emplace(Carried{aim.at, aim.ground});
    // A piece that is put back has not captured what stands in front of it.
    if (aim.ground == chosen_) return;
    if (const auto destination = destination_at(position, aim)) now.over = destination;
    if (now.over) now.over = landing(position, *now.over);
}

std::optional<Hand::Wish> Hand::release(const Position& position, const Aim& aim) {
    drag(position, aim);  // A quick drag may bring no motion event.
    const std::optional<Grip> grip = std::exchange(grip_, std::nullopt);
    if (!grip) return std::nullopt;
    if (!grip->carried && can_reach(position, grip->clicked)) return click(position, grip->clicked);
    const auto target = grip->carried ? grip->carried->over : chosen_;
    if (target != chosen_ || grip->was_chosen) let_go();
    if (!target || target == grip->piece) return std::nullopt;
    return Wish{grip->piece, *target, true};
}

}  // namespace chess
