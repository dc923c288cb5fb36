#include "chess/rules/illegal_moves.h"

#include <fmt/core.h>

#include "chess/rules/moves.h"
#include "chess/rules/notation.h"

namespace chess {
namespace {

std::string way_blocked(const Position& position, Squares way) {
    way &= position.occupied();
    return way == 0 ? "" : fmt::format("The way is blocked by {}.", piece_on(position, first(way)));
}

std::string why_no_castling(const Position& position, Wing wing) {
    const Castling way = castling(position.turn(), wing);
    if (!position.has_right(position.turn(), wing))
        return "You can no longer castle on that side: the king or the rook has left its place.";
    std::string blocked = way_blocked(position, between(way.king_from, way.rook_from));
    if (!blocked.empty()) return blocked;
    if (position.in_check()) return "The king cannot castle out of check.";
    const Square unsafe = position.threats_to_king(way.rook_to) != 0 ? way.rook_to : way.king_to;
    return fmt::format("The king cannot castle {} {}, which {} attacks.",
                       unsafe == way.rook_to ? "across" : "onto", square_name(unsafe),
                       piece_on(position, first(position.threats_to_king(unsafe))));
}

std::string why_pawn_cannot_reach(const Position& position, Square from, Square to) {
    const Side side = position.turn();
    if (contains(pawn_attacks(side, only(from)), to)) {
        if (position.captured_by({from, to}) != no_kind) return "";
        if (position.at(to - forward(side)) == Piece{other(side), pawn} && rank_of(seen_by(side, from)) == 4)
            return "En passant is allowed only straight after the other pawn's double step.";
        return "A pawn moves diagonally only to capture.";
    }
    const int steps = (to - from) / forward(side);
    if (file_of(from) != file_of(to) || steps < 0) return "A pawn moves straight ahead, and never back.";
    if (steps > (rank_of(seen_by(side, from)) == 1 ? 2 : 1))
        return "A pawn moves one square, or two from its starting square.";
    if (position.at(to)) return "A pawn captures only diagonally.";
    return way_blocked(position, between(from, to));
}

std::string why_cannot_reach(const Position& position, Square from, Square to) {
    const Kind kind = position.kind_at(from);
    if (kind == pawn) return why_pawn_cannot_reach(position, from, to);
    if (contains(attacks(kind, from, 0), to)) return way_blocked(position, between(from, to));
    switch (kind) {
        case knight: return "A knight moves two squares one way and one square to the side.";
        case bishop: return "A bishop moves only along diagonals.";
        case rook: return "A rook moves only along ranks and files.";
        case queen: return "A queen moves only along ranks, files and diagonals.";
        default: return "A king moves one square at a time.";
    }
}

std::string why_king_unsafe(const Position& position, Square from, Square to) {
    if (position.kind_at(from) == king) {
        return fmt::format("The king would be in check from {}.",
                           piece_on(position, first(position.threats_to_king(to))));
    }
    const Side side = position.turn();
    const Squares victim = only(position.is_en_passant({from, to}) ? to - forward(side) : to);
    const Squares blockers = (position.occupied() & ~only(from) & ~victim) | only(to);
    const Squares threats =
        position.attackers(position.king_of(side), blockers) & position.of(other(side)) & ~victim;
    if (const Squares old = threats & position.checkers())
        return fmt::format("Your king is in check from {}.", piece_on(position, first(old)));
    return fmt::format("That would expose your king to {}.", piece_on(position, first(threats)));
}

}  // namespace

std::string why_illegal(const Position& position, Square from, Square to) {
    const MoveList moves = legal_moves(position);
    if (moves.contains({from, to}) || moves.contains({from, to, queen})) return "";
    const Side side = position.turn();
    if (!position.at(from)) return fmt::format("There is no piece on {}.", square_name(from));
    if (position.at(from).side != side) return fmt::format("It is {}'s move.", name_of(side));
    if (from == to) return "A piece must leave its square.";
    const auto wing = position.castles({from, to});
    if (wing && from == castling(side, *wing).king_from) return why_no_castling(position, *wing);
    if (contains(position.of(side), to))
        return fmt::format("Your own {} stands on {}.", name_of(position.kind_at(to)), square_name(to));
    const std::string unreachable = why_cannot_reach(position, from, to);
    return unreachable.empty() ? why_king_unsafe(position, from, to) : unreachable;
}

}  // namespace chess
