#include "chess/rules/illegal_moves.h"

#include "base/words.h"
#include "chess/rules/moves.h"
#include "chess/rules/names.h"

namespace chess {
namespace {

// Names the first of those pieces.
base::Filling culprit(const Position& position, Squares pieces) {
    return {"subject", piece_on(position, first(pieces), Case::subject)};
}

std::string way_blocked(const Position& position, Squares way) {
    way &= position.occupied();
    return way == 0 ? "" : tr("The way is blocked by {subject}.", {culprit(position, way)});
}

std::string why_no_castling(const Position& position, Wing wing) {
    const Castling way = castling(position.turn(), wing);
    if (!position.has_right(position.turn(), wing))
        return tr("You can no longer castle on that side, because the king or the rook has moved.");
    std::string blocked = way_blocked(position, between(way.king_from, way.rook_from));
    if (!blocked.empty()) return blocked;
    if (position.in_check()) return tr("You cannot castle while your king is in check.");
    const Square unsafe = position.threats_to_king(way.rook_to) != 0 ? way.rook_to : way.king_to;
    return tr("You cannot castle, because {subject} attacks {square}.",
              {culprit(position, position.threats_to_king(unsafe)), {"square", square_name(unsafe)}});
}

std::string why_pawn_cannot_reach(const Position& position, Square from, Square to) {
    const Side side = position.turn();
    if (contains(pawn_attacks(side, only(from)), to)) {
        if (position.captured_by({from, to}) != no_kind) return "";
        if (position.at(to - forward(side)) == Piece{other(side), pawn} && rank_of(seen_by(side, from)) == 4)
            return tr("You can capture en passant only right after the other pawn has moved two squares.");
        return tr("A pawn moves diagonally only to capture.");
    }
    const int steps = (to - from) / forward(side);
    if (file_of(from) != file_of(to) || steps < 0) return tr("A pawn moves straight ahead, and never back.");
    if (steps > (rank_of(seen_by(side, from)) == 1 ? 2 : 1))
        return tr("A pawn moves one square, or two from its starting square.");
    if (position.at(to)) return tr("A pawn captures only diagonally.");
    return way_blocked(position, between(from, to));
}

std::string why_cannot_reach(const Position& position, Square from, Square to) {
    const Kind kind = position.kind_at(from);
    if (kind == pawn) return why_pawn_cannot_reach(position, from, to);
    if (contains(attacks(kind, from, 0), to)) return way_blocked(position, between(from, to));
    switch (kind) {
        case knight: return tr("A knight moves two squares one way and one square to the side.");
        case bishop: return tr("A bishop moves only along diagonals.");
        case rook: return tr("A rook moves only along rows and columns.");
        case queen: return tr("A queen moves only along rows, columns and diagonals.");
        default: return tr("A king moves one square at a time.");
    }
}

std::string why_king_unsafe(const Position& position, Square from, Square to) {
    if (position.kind_at(from) == king)
        return tr("The king would be in check from {subject}.",
                  {culprit(position, position.threats_to_king(to))});
    const Side side = position.turn();
    const Squares victim = only(position.is_en_passant({from, to}) ? to - forward(side) : to);
    const Squares blockers = (position.occupied() & ~only(from) & ~victim) | only(to);
    const Squares threats =
        position.attackers(position.king_of(side), blockers) & position.of(other(side)) & ~victim;
    if (const Squares old = threats & position.checkers())
        return tr("Your king is in check from {subject}.", {culprit(position, old)});
    return tr("That would put your king in check from {subject}.", {culprit(position, threats)});
}

}  // namespace

std::string why_illegal(const Position& position, Square from, Square to) {
    if (!legal_moves(position, only(from), only(to)).empty()) return "";
    const Side side = position.turn();
    if (!position.at(from)) return tr("There is no piece on {square}.", {{"square", square_name(from)}});
    if (position.at(from).side != side)
        return side == white ? tr("It is White's move.") : tr("It is Black's move.");
    if (from == to) return tr("A piece must move to another square.");
    const auto wing = position.castles({from, to});
    if (wing && from == castling(side, *wing).king_from) return why_no_castling(position, *wing);
    if (contains(position.of(side), to))
        return tr("One of your own pieces is on {square}.", {{"square", square_name(to)}});
    const std::string unreachable = why_cannot_reach(position, from, to);
    return unreachable.empty() ? why_king_unsafe(position, from, to) : unreachable;
}

}  // namespace chess
