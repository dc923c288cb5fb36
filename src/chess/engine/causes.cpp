// Says why a move is bad. A cause counts only if the engine's own line bears it out.

#include <fmt/core.h>

#include "chess/engine/evaluate.h"
#include "chess/engine/review.h"
#include "chess/rules/moves.h"
#include "chess/rules/notation.h"

namespace chess {
namespace {

// More than a pawn: a rook for a bishop will do.
constexpr int clear_gain = 150;
// A longer mate is no lesson.
constexpr int longest_plain_mate = 8;

std::string mate_text(const Position& position, const SearchResult& found) {
    const int moves = found.mate_in().value_or(0);
    if (moves < 1 || moves > longest_plain_mate) return "";
    const std::string first = algebraic(position, found.best());
    return moves == 1 ? "mate by " + first : fmt::format("mate in {}, starting with {}", moves, first);
}

// The line's first move attacks two pieces that it could win, and its third takes one of them.
std::string fork_text(const Position& position, const std::vector<Move>& line) {
    if (line.size() < 3 || line[2].from() != line[0].to()) return "";
    const Position next = position.after(line[0]);
    const Square square = line[0].to();
    Squares targets = 0;
    for (Squares left = next.attacked_from(square) & next.of(next.turn()) & ~next.of(pawn); left != 0;) {
        const Square target = take_first(left);
        if (next.kind_at(target) == king || exchange_value(next, {square, target}) >= clear_gain)
            targets |= only(target);
    }
    const Square taken = line[2].to();
    if (!several(targets) || !contains(targets, taken) || line[1].from() == taken) return "";
    Kind greatest = knight;
    for (Squares left = targets & ~only(taken); left != 0;)
        greatest = std::max(greatest, next.kind_at(take_first(left)));
    const Kind won = next.kind_at(taken);
    return fmt::format("{}, a fork of {}", algebraic(position, line[0]),
                       won == greatest ? fmt::format("two {}s", name_of(won))
                                       : fmt::format("the {} and the {}", name_of(std::max(won, greatest)),
                                                     name_of(std::min(won, greatest))));
}

int gain_by(const Position& position, Move move) {
    return move && position.captured_by(move) != no_kind ? exchange_value(position, move) : 0;
}

int material_lost(const Position& position, Move move, Move reply) {
    return gain_by(position.after(move), reply) - piece_values[position.captured_by(move)];
}

std::string victim_text(const Position& position, Move capture) {
    return piece_on(position,
                    capture.to() - (position.is_en_passant(capture) ? forward(position.turn()) : 0));
}

}  // namespace

std::string cause_of(const Position& before, Move move, const SearchResult& best, const SearchResult& reply) {
    const Position next = before.after(move);
    if (const std::string mate = mate_text(before, best); !mate.empty()) return "It misses " + mate + '.';
    if (legal_moves(next).empty()) return "It gives stalemate.";
    if (const std::string mate = mate_text(next, reply); !mate.empty()) return "It allows " + mate + '.';

    const Kind taken = before.captured_by(move);
    // What even the best move gives away is not this one's fault.
    const int lost =
        material_lost(before, move, reply.best()) -
        std::max(0, material_lost(before, best.best(), best.line.size() > 1 ? best.line[1] : Move{}));
    const auto hanging = [&] {
        if (taken != no_kind && reply.best().to() == move.to())
            return fmt::format("It gives the {} for a {}.", name_of(next.kind_at(move.to())), name_of(taken));
        return fmt::format("It leaves {} hanging to {}.", victim_text(next, reply.best()),
                           algebraic(next, reply.best()));
    };
    if (lost >= clear_gain) return hanging();
    if (const std::string fork = fork_text(next, reply.line); !fork.empty()) return "It allows " + fork + '.';
    if (gain_by(before, best.best()) - gain_by(before, move) >= clear_gain)
        return "It misses the chance to win " + victim_text(before, best.best()) + '.';
    if (const std::string fork = fork_text(before, best.line); !fork.empty())
        return "It misses " + fork + '.';
    // A pawn explains only a small loss.
    return lost >= piece_values[pawn] && best.score + reply.score < 3 * piece_values[pawn] ? hanging() : "";
}

}  // namespace chess
