#pragma once

#include <array>

#include "base/bits.h"
#include "chess/rules/types.h"

// Sets of squares, a bit each, and the squares that pieces attack.
namespace chess {

using Squares = std::uint64_t;

constexpr Squares only(Square square) {
    return Squares{1} << square;
}
constexpr Squares file_squares(int file) {
    return Squares{0x0101010101010101} << file;
}
constexpr Squares rank_squares(int rank) {
    return Squares{0xFF} << (8 * rank);
}
constexpr Squares all_squares = ~Squares{0};
constexpr Squares light_squares = 0x55AA55AA55AA55AA;

constexpr bool contains(Squares set, Square square) {
    return (set >> square & 1) != 0;
}
constexpr bool several(Squares set) {
    return (set & (set - 1)) != 0;
}
constexpr int count(Squares set) {
    return base::count_bits(set);
}
// The set must not be empty.
constexpr Square first(Squares set) {
    return __builtin_ctzll(set);
}
constexpr Square take_first(Squares& set) {
    const Square square = first(set);
    set &= set - 1;
    return square;
}

constexpr Squares ahead(Side side, Squares set) {
    return side == white ? set << 8 : set >> 8;
}
constexpr Squares toward_a(Squares set) {
    return (set & ~file_squares(0)) >> 1;
}
constexpr Squares toward_h(Squares set) {
    return (set & ~file_squares(7)) << 1;
}
constexpr Squares pawn_attacks(Side side, Squares pawns) {
    return ahead(side, toward_a(pawns) | toward_h(pawns));
}

// Sliding pieces use "kindergarten" look-ups: one multiplication gathers the six inner squares of a line.
// The tables are small and made by the compiler, so they cost nothing at start.
struct AttackTables {
    struct From {
        Squares knight, king, rising, falling;
    };
    From from[64];
    Squares along_rank[8][64];    // by file and blockers, repeated on every rank
    Squares along_file_a[8][64];  // by rank and blockers
};
extern const AttackTables attack_tables;

constexpr Squares gather_across(Squares line) {
    return line * file_squares(1) >> 58;
}
constexpr Squares gather_file_a(Squares set) {
    return (set & file_squares(0)) * 0x0080402010080400 >> 58;
}

inline Squares knight_attacks(Square square) {
    return attack_tables.from[square].knight;
}
inline Squares king_attacks(Square square) {
    return attack_tables.from[square].king;
}
inline Squares bishop_attacks(Square square, Squares occupied) {
    const AttackTables::From& from = attack_tables.from[square];
    const Squares* reach = attack_tables.along_rank[file_of(square)];
    return (reach[gather_across(occupied & from.rising)] & from.rising) |
           (reach[gather_across(occupied & from.falling)] & from.falling);
}
inline Squares rook_attacks(Square square, Squares occupied) {
    const int file = file_of(square);
    const int rank = rank_of(square);
    return (attack_tables.along_rank[file][occupied >> (8 * rank + 1) & 63] & rank_squares(rank)) |
           attack_tables.along_file_a[rank][gather_file_a(occupied >> file)] << file;
}
// Of any piece but a pawn.
inline Squares attacks(Kind kind, Square square, Squares occupied) {
    switch (kind) {
        case knight: return knight_attacks(square);
        case bishop: return bishop_attacks(square, occupied);
        case rook: return rook_attacks(square, occupied);
        case queen: return bishop_attacks(square, occupied) | rook_attacks(square, occupied);
        default: return king_attacks(square);
    }
}

// The whole rank, file or diagonal that two squares share; empty if they share none.
inline Squares line_through(Square one, Square two) {
    if (file_of(one) == file_of(two)) return file_squares(file_of(one));
    if (rank_of(one) == rank_of(two)) return rank_squares(rank_of(one));
    const AttackTables::From& from = attack_tables.from[one];
    if (contains(from.rising, two)) return from.rising | only(one);
    return contains(from.falling, two) ? from.falling | only(one) : 0;
}
// Without the two themselves.
inline Squares between(Square one, Square two) {
    const Squares span = line_through(one, two) & ((only(one) - 1) ^ (only(two) - 1));
    return span & (span - 1);
}

}  // namespace chess
