#include "chess/rules/moves.h"

#include <fmt/core.h>

#include <cstdlib>

namespace chess {
namespace {

// The mover's pieces that alone shield their king from a slider.
Squares pinned_pieces(const Position& position, Square own_king) {
    const Squares enemies = position.of(other(position.turn()));
    Squares sliders = enemies & ((bishop_attacks(own_king, enemies) & position.diagonal_sliders()) |
                                 (rook_attacks(own_king, enemies) & position.straight_sliders()));
    Squares pinned = 0;
    while (sliders != 0) {
        const Squares shield = between(own_king, take_first(sliders)) & position.occupied();
        if (!several(shield)) pinned |= shield;
    }
    return pinned;
}

// What would attack the mover's king on that square.
Squares threats_to_king(const Position& position, Square square) {
    const Side side = position.turn();
    return position.attackers(square, position.occupied() ^ position.of(side, king)) &
           position.of(other(side));
}

void add_moves(MoveList& moves, Square from, Squares targets) {
    while (targets != 0) moves.add({from, take_first(targets)});
}

inline void add_pawn_arrivals(MoveList& moves, Squares targets, int step) {
    constexpr Squares last_ranks = rank_squares(0) | rank_squares(7);
    for (Squares plain = targets & ~last_ranks; plain != 0;) {
        const Square to = take_first(plain);
        moves.add({to - step, to});
    }
    for (Squares promoting = targets & last_ranks; promoting != 0;) {
        const Square to = take_first(promoting);
        for (const Kind kind : {queen, rook, bishop, knight}) moves.add({to - step, to, kind});
    }
}

void add_pawn_moves(MoveList& moves, const Position& position, Squares pawns, Squares allowed) {
    const Side side = position.turn();
    const Squares empty = ~position.occupied();
    const Squares prey = position.of(other(side)) & allowed;
    const Squares advanced = ahead(side, pawns);
    const Squares twice = ahead(side, advanced & empty & rank_squares(side == white ? 2 : 5));
    add_pawn_arrivals(moves, toward_a(advanced) & prey, forward(side) - 1);
    add_pawn_arrivals(moves, toward_h(advanced) & prey, forward(side) + 1);
    add_pawn_arrivals(moves, advanced & empty & allowed, forward(side));
    add_pawn_arrivals(moves, twice & empty & allowed, 2 * forward(side));
}

void add_castling(MoveList& moves, const Position& position) {
    for (const Wing wing : {Wing::kingside, Wing::queenside}) {
        const Castling way = castling(position.turn(), wing);
        if (position.has_right(position.turn(), wing) &&
            (between(way.king_from, way.rook_from) & position.occupied()) == 0 &&
            threats_to_king(position, way.rook_to) == 0 && threats_to_king(position, way.king_to) == 0)
            moves.add({way.king_from, way.king_to});
    }
}

MoveList generate_moves(const Position& position, bool forcing_only) {
    MoveList moves;
    const Side side = position.turn();
    const Square own_king = position.king_of(side);
    const Squares own = position.of(side);
    const Squares occupied = position.occupied();
    const Squares checkers = position.checkers();
    const Squares wanted = forcing_only ? position.of(other(side)) : ~own;

    if (!several(checkers)) {
        const Squares parries = checkers == 0 ? ~Squares{0} : checkers | between(own_king, first(checkers));
        const Squares pinned = pinned_pieces(position, own_king);
        const Squares targets = wanted & parries;
        const auto targets_of = [&](Square from) {
            return contains(pinned, from) ? targets & line_through(own_king, from) : targets;
        };

        const Squares pawn_targets = (wanted | rank_squares(side == white ? 7 : 0)) & parries;
        add_pawn_moves(moves, position, position.of(side, pawn) & ~pinned, pawn_targets);
        for (Squares pawns = position.of(side, pawn) & pinned; pawns != 0;) {
            const Square from = take_first(pawns);
            add_pawn_moves(moves, position, only(from), pawn_targets & line_through(own_king, from));
        }
        for (Squares pawns = position.en_passant_pawns(); pawns != 0;)
            moves.add({take_first(pawns), position.passed_square()});
        for (Squares knights = position.of(side, knight) & ~pinned; knights != 0;) {
            const Square from = take_first(knights);
            add_moves(moves, from, knight_attacks(from) & targets);
        }
        for (Squares sliders = own & position.diagonal_sliders(); sliders != 0;) {
            const Square from = take_first(sliders);
            add_moves(moves, from, bishop_attacks(from, occupied) & targets_of(from));
        }
        for (Squares sliders = own & position.straight_sliders(); sliders != 0;) {
            const Square from = take_first(sliders);
            add_moves(moves, from, rook_attacks(from, occupied) & targets_of(from));
        }
        if (checkers == 0 && !forcing_only) add_castling(moves, position);
    }
    for (Squares steps = king_attacks(own_king) & wanted; steps != 0;) {
        const Square to = take_first(steps);
        if (threats_to_king(position, to) == 0) moves.add({own_king, to});
    }
    return moves;
}

// "the bishop on c4", for the first of the squares.
std::string piece_on(const Position& position, Squares squares) {
    return fmt::format("the {} on {}", name_of(position.kind_at(first(squares))),
                       square_name(first(squares)));
}

std::string way_blocked(const Position& position, Squares way) {
    way &= position.occupied();
    return way == 0 ? "" : fmt::format("The way is blocked by {}.", piece_on(position, way));
}

std::string why_no_castling(const Position& position, Wing wing) {
    const Castling way = castling(position.turn(), wing);
    if (!position.has_right(position.turn(), wing))
        return "You can no longer castle on that side: the king or the rook has left its place.";
    std::string blocked = way_blocked(position, between(way.king_from, way.rook_from));
    if (!blocked.empty()) return blocked;
    if (position.in_check()) return "The king cannot castle out of check.";
    const Square unsafe = threats_to_king(position, way.rook_to) != 0 ? way.rook_to : way.king_to;
    return fmt::format("The king cannot castle {} {}, which {} attacks.",
                       unsafe == way.rook_to ? "across" : "onto", square_name(unsafe),
                       piece_on(position, threats_to_king(position, unsafe)));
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
                           piece_on(position, threats_to_king(position, to)));
    }
    const Side side = position.turn();
    const Squares victim = only(position.is_en_passant({from, to}) ? to - forward(side) : to);
    const Squares blockers = (position.occupied() & ~only(from) & ~victim) | only(to);
    const Squares threats =
        position.attackers(position.king_of(side), blockers) & position.of(other(side)) & ~victim;
    if (const Squares old = threats & position.checkers())
        return fmt::format("Your king is in check from {}.", piece_on(position, old));
    return fmt::format("That would expose your king to {}.", piece_on(position, threats));
}

}  // namespace

MoveList legal_moves(const Position& position) {
    return generate_moves(position, false);
}

MoveList forcing_moves(const Position& position) {
    return generate_moves(position, true);
}

std::uint64_t perft(const Position& position, int depth) {
    if (depth == 0) return 1;
    const MoveList moves = legal_moves(position);
    if (depth == 1) return static_cast<std::uint64_t>(moves.size());
    std::uint64_t nodes = 0;
    for (const Move move : moves) nodes += perft(position.after(move), depth - 1);
    return nodes;
}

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
