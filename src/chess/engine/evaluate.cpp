#include "chess/engine/evaluate.h"

#include <algorithm>
#include <cstdlib>

namespace chess {
namespace {

// A term's worth with all the pieces on the board and with none; the two are blended.
struct PhasedScore {
    int middle = 0;
    int end = 0;

    constexpr PhasedScore operator*(int times) const { return {middle * times, end * times}; }
    constexpr void operator+=(PhasedScore more) { *this = {middle + more.middle, end + more.end}; }
};

constexpr PhasedScore material[] = {{85, 110}, {335, 320}, {345, 335}, {470, 570}, {1000, 1030}, {0, 0}};
constexpr int phase_weight[] = {0, 1, 1, 2, 4, 0};
constexpr int full_phase = 24;

constexpr PhasedScore per_move[] = {{}, {5, 5}, {5, 5}, {3, 4}, {1, 3}};
constexpr int usual_moves[] = {0, 4, 6, 6, 12};
constexpr int king_threat[] = {0, 3, 2, 3, 4};
constexpr PhasedScore passed_pawn[] = {{}, {0, 8}, {0, 12}, {8, 28}, {25, 52}, {50, 95}, {85, 150}, {}};
constexpr PhasedScore doubled_pawn{-10, -20};
constexpr PhasedScore isolated_pawn{-11, -13};
constexpr PhasedScore bishop_pair{28, 50};
constexpr PhasedScore rook_on_open_file{30, 8};
constexpr PhasedScore rook_on_half_open_file{13, 8};
constexpr PhasedScore knight_outpost{24, 14};
constexpr PhasedScore attacked_by_pawn{-48, -32};
constexpr PhasedScore attacks_greater_piece{32, 22};
constexpr int tempo = 14;

// 0 at the rim, 3 in the centre.
constexpr int inwards(int file_or_rank) {
    return std::min(file_or_rank, 7 - file_or_rank);
}

int king_steps(Square one, Square two) {
    return std::max(std::abs(file_of(one) - file_of(two)), std::abs(rank_of(one) - rank_of(two)));
}

// For a white piece.
constexpr PhasedScore placement(Kind kind, int file, int rank) {
    const int centre = inwards(file) + inwards(rank);
    switch (kind) {
        case pawn: {
            constexpr int advance[] = {0, -1, 2, 7, 8, 10, 10, 0};
            return {std::max(0, inwards(file) * 3 - 3) * advance[rank] / 2, 2 * rank - 4};
        }
        case knight: return {8 * centre - 30 + 3 * std::min(rank, 4) - 6, 7 * centre - 24};
        case bishop: return {3 * centre - 6 - (rank == 0 ? 12 : 0), 3 * centre - 9};
        case rook: return {4 * inwards(file) - 6 + (rank == 6 ? 16 : 0), rank == 6 ? 14 : 0};
        case queen: return {centre - 3, 6 * centre - 18};
        default: {
            constexpr int shelter[] = {22, 36, 14, -14, -4, -8, 36, 22};
            return {shelter[file] - 24 * std::min(rank, 4), 13 * centre - 40};
        }
    }
}

constexpr auto piece_on_square = [] {
    std::array<std::array<PhasedScore, 64>, 6> table{};
    for (const Kind kind : {pawn, knight, bishop, rook, queen, king}) {
        for (Square square = 0; square < 64; ++square) {
            table[kind][square] = placement(kind, file_of(square), rank_of(square));
            table[kind][square] += material[kind];
        }
    }
    return table;
}();

// Every square in front of the given ones.
Squares front_span(Side side, Squares set) {
    set = ahead(side, set);
    for (const int shift : {8, 16, 32}) set |= side == white ? set << shift : set >> shift;
    return set;
}

Squares beside(Squares set) {
    return toward_a(set) | toward_h(set);
}

PhasedScore passer_worth(const Position& position, Side side, Square square) {
    const int rank = rank_of(seen_by(side, square));
    const Square stop = square + forward(side);
    const Square enemy_king = position.king_of(other(side));
    PhasedScore worth = passed_pawn[rank];
    if (contains(position.occupied(), stop)) worth.end = worth.end * 6 / 10;
    worth.end += std::max(0, rank - 2) *
                 (5 * king_steps(enemy_king, stop) - 3 * king_steps(position.king_of(side), stop));

    const bool only_pawns_left = (position.of(other(side)) & ~position.of(pawn)) == only(enemy_king);
    const int chase = king_steps(enemy_king, seen_by(side, square_at(file_of(square), 7)));
    if (only_pawns_left && chase - (position.turn() == side ? 0 : 1) > 7 - rank) worth.end += 400;
    return worth;
}

PhasedScore pawn_worth(const Position& position, Side side) {
    const Squares own = position.of(side, pawn);
    const Squares enemy_span = front_span(other(side), position.of(other(side), pawn));
    const Squares behind_own = front_span(other(side), own);
    const Squares linked = pawn_attacks(side, own) | beside(own);
    PhasedScore worth;
    for (Squares pawns = own; pawns != 0;) {
        const Square square = take_first(pawns);
        const int rank = rank_of(seen_by(side, square));
        worth += piece_on_square[pawn][seen_by(side, square)];
        if (contains(behind_own, square)) worth += doubled_pawn;
        if ((beside(file_squares(file_of(square))) & own) == 0) worth += isolated_pawn;
        if (contains(linked, square)) worth += {2 + rank * rank / 2, rank * rank / 2};
        if (!contains(enemy_span | beside(enemy_span) | behind_own, square))
            worth += passer_worth(position, side, square);
    }
    return worth;
}

PhasedScore king_worth(const Position& position, Side side) {
    const Square square = position.king_of(side);
    PhasedScore worth = piece_on_square[king][seen_by(side, square)];
    const int middle_file = std::clamp(file_of(square), 1, 6);
    for (int file = middle_file - 1; file <= middle_file + 1; ++file) {
        const Squares level = only(square_at(file, rank_of(square)));
        const Squares near = level | ahead(side, level);
        if ((near & position.of(side, pawn)) != 0) continue;
        const bool further = (ahead(side, near) & position.of(side, pawn)) != 0;
        worth.middle -= further ? 10 : (file_squares(file) & position.of(side, pawn)) != 0 ? 20 : 32;
    }
    return worth;
}

// Placement, freedom, and pressure on the enemy king.
PhasedScore piece_worth(const Position& position, Side side) {
    const Side enemy = other(side);
    const Squares enemy_pawns = position.of(enemy, pawn);
    const Squares guarded = pawn_attacks(enemy, enemy_pawns);
    const Squares useful = ~(guarded | position.of(side, pawn) | position.of(side, king));
    const Squares ring = king_attacks(position.king_of(enemy));
    const Squares king_zone = ring | ahead(enemy, ring);
    const Squares outposts =
        pawn_attacks(side, position.of(side, pawn)) & ~beside(front_span(enemy, enemy_pawns));
    PhasedScore worth;
    int pressure = 0;
    int besiegers = 0;
    for (const Kind kind : {knight, bishop, rook, queen}) {
        const Squares greater = position.of(enemy, queen) | (kind < rook ? position.of(enemy, rook) : 0);
        for (Squares pieces = position.of(side, kind); pieces != 0;) {
            const Square square = take_first(pieces);
            const Squares reach = attacks(kind, square, position.occupied() ^ position.of(side, queen));
            worth += piece_on_square[kind][seen_by(side, square)];
            worth += per_move[kind] * (count(reach & useful) - usual_moves[kind]);
            if (contains(guarded, square)) worth += attacked_by_pawn;
            if (kind != queen && (reach & greater) != 0) worth += attacks_greater_piece;
            if ((reach & king_zone) != 0) {
                ++besiegers;
                pressure += king_threat[kind] + count(reach & ring) * 2;
            }
            if (kind == knight && contains(outposts, square) && rank_of(seen_by(side, square)) >= 3)
                worth += knight_outpost;
            const Squares file = file_squares(file_of(square));
            if (kind == rook && (file & position.of(side, pawn)) == 0)
                worth += (file & enemy_pawns) == 0 ? rook_on_open_file : rook_on_half_open_file;
        }
    }
    if (several(position.of(side, bishop))) worth += bishop_pair;
    if (besiegers > 1)
        worth.middle += std::min(500, pressure * pressure / (position.of(side, queen) != 0 ? 3 : 8));
    return worth;
}

int officer_value(const Position& position, Side side) {
    int value = 0;
    for (const Kind kind : {knight, bishop, rook, queen})
        value += piece_values[kind] * count(position.of(side, kind));
    return value;
}

// Corrects the lead of the stronger side in endings that material alone misjudges.
int ending_lead(const Position& position, Side strong, int lead) {
    const Side weak = other(strong);
    const int officers = officer_value(position, strong);
    if (position.of(strong, pawn) == 0) {
        if (officers == 2 * piece_values[knight]) return lead / 16;
        if (officers - officer_value(position, weak) < 400) return lead / (officers < 400 ? 32 : 4);
    }
    if (!several(position.of(weak)) && officers >= piece_values[rook]) {
        // Drive the bare king to the rim, and with one bishop toward a corner of its colour.
        const Square prey = position.king_of(weak);
        lead += 12 * (7 - king_steps(prey, position.king_of(strong))) -
                12 * (inwards(file_of(prey)) + inwards(rank_of(prey)));
        if (count(position.of(bishop)) == 1 && position.straight_sliders() == 0) {
            const int file = is_light(first(position.of(bishop))) ? 7 - file_of(prey) : file_of(prey);
            lead += 40 * std::abs(7 - file - rank_of(prey));
        }
    }
    const Squares bishops = position.of(bishop);
    const bool opposite_bishops = officers == piece_values[bishop] &&
                                  officer_value(position, weak) == officers &&
                                  (bishops & light_squares) != 0 && (bishops & ~light_squares) != 0;
    return opposite_bishops ? lead / 2 : lead;
}

}  // namespace

int evaluate(const Position& position) {
    PhasedScore total;
    for (const Side side : {white, black}) {
        PhasedScore worth = pawn_worth(position, side);
        worth += piece_worth(position, side);
        worth += king_worth(position, side);
        total += worth * (side == position.turn() ? 1 : -1);
    }
    int phase = 0;
    for (const Kind kind : {knight, bishop, rook, queen})
        phase += phase_weight[kind] * count(position.of(kind));
    phase = std::min(phase, full_phase);

    int score = (total.middle * phase + total.end * (full_phase - phase)) / full_phase;
    if (phase <= full_phase / 3) {
        score = score >= 0 ? ending_lead(position, position.turn(), score)
                           : -ending_lead(position, other(position.turn()), -score);
    }
    // A lead is worth less as the fifty-move draw comes nearer.
    return score * (200 - std::min(position.quiet_plies(), 100)) / 200 + tempo;
}

int exchange_value(const Position& position, Move move) {
    const Square square = move.to();
    int gains[34] = {piece_values[position.captured_by(move)]};
    int captures = 0;
    Kind exposed = position.kind_at(move.from());
    Squares occupied = position.occupied() ^ only(move.from());
    for (Side side = other(position.turn()); exposed != king; side = other(side)) {
        const Squares all = position.attackers(square, occupied) & occupied;
        const Squares own = all & position.of(side);
        if (own == 0) break;
        Kind cheapest = pawn;
        while ((own & position.of(cheapest)) == 0) cheapest = static_cast<Kind>(cheapest + 1);
        if (cheapest == king && all != own) break;
        ++captures;
        gains[captures] = piece_values[exposed] - gains[captures - 1];
        exposed = cheapest;
        occupied ^= only(first(own & position.of(cheapest)));
    }
    for (; captures > 0; --captures) gains[captures - 1] = std::min(gains[captures - 1], -gains[captures]);
    return gains[0];
}

}  // namespace chess
