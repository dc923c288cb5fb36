#include "chess/rules/moves.h"

#include <unordered_set>
#include <vector>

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

void add_castling(MoveList& moves, const Position& position, Squares wanted) {
    for (const Wing wing : {Wing::kingside, Wing::queenside}) {
        const Castling way = castling(position.turn(), wing);
        if (position.has_right(position.turn(), wing) && contains(wanted, way.king_to) &&
            (between(way.king_from, way.rook_from) & position.occupied()) == 0 &&
            position.threats_to_king(way.rook_to) == 0 && position.threats_to_king(way.king_to) == 0)
            moves.add({way.king_from, way.king_to});
    }
}

// The moves of `own` pieces to `wanted` squares. Pawns have wanted squares of their own.
MoveList generate_moves(const Position& position, Squares own, Squares wanted, Squares wanted_of_pawns) {
    MoveList moves;
    const Side side = position.turn();
    const Square own_king = position.king_of(side);
    const Squares occupied = position.occupied();
    const Squares checkers = position.checkers();

    if (!several(checkers)) {
        const Squares parries = checkers == 0 ? all_squares : checkers | between(own_king, first(checkers));
        const Squares pinned = pinned_pieces(position, own_king);
        const Squares targets = wanted & parries;
        const auto targets_of = [&](Square from) {
            return contains(pinned, from) ? targets & line_through(own_king, from) : targets;
        };

        const Squares pawn_targets = wanted_of_pawns & parries;
        if (const Squares pawns = own & position.of(pawn) & ~pinned)
            add_pawn_moves(moves, position, pawns, pawn_targets);
        for (Squares pawns = own & position.of(pawn) & pinned; pawns != 0;) {
            const Square from = take_first(pawns);
            add_pawn_moves(moves, position, only(from), pawn_targets & line_through(own_king, from));
        }
        Squares takers = own & position.en_passant_pawns();
        while (takers != 0 && contains(wanted_of_pawns, position.passed_square()))
            moves.add({take_first(takers), position.passed_square()});
        for (Squares knights = own & position.of(knight) & ~pinned; knights != 0;) {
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
    }
    if (!contains(own, own_king)) return moves;
    if (checkers == 0) add_castling(moves, position, wanted);
    for (Squares steps = king_attacks(own_king) & wanted; steps != 0;) {
        const Square to = take_first(steps);
        if (position.threats_to_king(to) == 0) moves.add({own_king, to});
    }
    return moves;
}

}  // namespace

MoveList legal_moves(const Position& position, Squares from, Squares to) {
    const Squares own = position.of(position.turn());
    return generate_moves(position, own & from, to & ~own, to);
}

MoveList forcing_moves(const Position& position) {
    const Squares enemies = position.of(other(position.turn()));
    const Squares passed = position.en_passant_pawns() != 0 ? only(position.passed_square()) : 0;
    return generate_moves(position, position.of(position.turn()), enemies,
                          enemies | passed | rank_squares(0) | rank_squares(7));
}

bool can_still_mate(const Position& position, Side side) {
    constexpr std::size_t most_positions = 20'000;
    std::unordered_set<std::uint64_t> seen{position.key()};
    for (std::vector waiting{position}; !waiting.empty();) {
        const Position here = waiting.back();
        waiting.pop_back();
        if (!can_ever_mate(here, side)) continue;
        const MoveList moves = legal_moves(here);
        if (moves.empty() && here.in_check() && here.turn() != side) return true;
        if (seen.size() > most_positions) return true;
        for (const Move move : moves) {
            if (const Position next = here.after(move); seen.insert(next.key()).second)
                waiting.push_back(next);
        }
    }
    return false;
}

std::uint64_t perft(const Position& position, int depth) {
    if (depth == 0) return 1;
    const MoveList moves = legal_moves(position);
    if (depth == 1) return static_cast<std::uint64_t>(moves.size());
    std::uint64_t nodes = 0;
    for (const Move move : moves) nodes += perft(position.after(move), depth - 1);
    return nodes;
}

}  // namespace chess
