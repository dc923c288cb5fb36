// Finds why a move is bad. A cause counts only if the engine's own line confirms it.

#include "chess/engine/evaluate.h"
#include "chess/engine/review.h"
#include "chess/rules/moves.h"
#include "chess/rules/notation.h"

namespace chess {
namespace {

// More than a pawn: a rook for a bishop will do.
constexpr int clear_gain = 150;
// A player cannot be expected to see a longer mate.
constexpr int longest_plain_mate = 8;

using Why = Fault::Type;

std::optional<Fault> mate_in(const Position& position, const SearchResult& found, Why at_once, Why later) {
    const int moves = found.mate_in().value_or(0);
    if (moves < 1 || moves > longest_plain_mate) return {};
    return Fault{moves == 1 ? at_once : later, algebraic(position, found.best()), moves};
}

// The line's first move attacks two pieces that it could win, and its third takes one of them.
std::optional<Fault> fork_in(const Position& position, const std::vector<Move>& line, Why of_two_kinds,
                             Why of_pair) {
    if (line.size() < 3 || line[2].from() != line[0].to()) return {};
    const Position next = position.after(line[0]);
    const Square square = line[0].to();
    Squares targets = 0;
    for (Squares left = next.attacked_from(square) & next.of(next.turn()) & ~next.of(pawn); left != 0;) {
        const Square target = take_first(left);
        if (next.kind_at(target) == king || exchange_value(next, {square, target}) >= clear_gain)
            targets |= only(target);
    }
    const Square taken = line[2].to();
    if (!several(targets) || !contains(targets, taken) || line[1].from() == taken) return {};
    Kind greatest = knight;
    for (Squares left = targets & ~only(taken); left != 0;)
        greatest = std::max(greatest, next.kind_at(take_first(left)));
    const Kind won = next.kind_at(taken);
    return Fault{.type = won == greatest ? of_pair : of_two_kinds,
                 .move = algebraic(position, line[0]),
                 .piece = std::max(won, greatest),
                 .other = std::min(won, greatest)};
}

int gain_by(const Position& position, Move move) {
    return move && position.captured_by(move) != no_kind ? exchange_value(position, move) : 0;
}

int material_lost(const Position& position, Move move, Move reply) {
    return gain_by(position.after(move), reply) - piece_values[position.captured_by(move)];
}

Fault capture_fault(Why type, const Position& position, Move capture) {
    const Square victim = capture.to() - (position.is_en_passant(capture) ? forward(position.turn()) : 0);
    return {.type = type,
            .move = algebraic(position, capture),
            .piece = position.kind_at(victim),
            .square = victim};
}

}  // namespace

Fault fault_of(const Position& before, Move move, const SearchResult& best, const SearchResult& reply) {
    const Position next = before.after(move);
    if (const auto mate = mate_in(before, best, Why::misses_mate, Why::misses_long_mate)) return *mate;
    if (legal_moves(next).empty()) return {Why::stalemate};
    if (const auto mate = mate_in(next, reply, Why::allows_mate, Why::allows_long_mate)) return *mate;

    const Kind taken = before.captured_by(move);
    // What even the best move gives away is not this one's fault.
    const int lost =
        material_lost(before, move, reply.best()) -
        std::max(0, material_lost(before, best.best(), best.line.size() > 1 ? best.line[1] : Move{}));
    const auto hanging = [&] {
        // A pawn that is promoted and then captured was no queen to give up.
        if (taken != no_kind && !move.promotes() && reply.best().to() == move.to())
            return Fault{.type = Why::bad_trade, .piece = next.kind_at(move.to()), .other = taken};
        return capture_fault(Why::allows_capture, next, reply.best());
    };
    if (lost >= clear_gain) return hanging();
    if (const auto fork = fork_in(next, reply.line, Why::allows_fork, Why::allows_fork_of_pair)) return *fork;
    // That the move was a losing capture does not make the best one a winning capture, or any capture at all.
    const int missed = gain_by(before, best.best()) - std::max(0, gain_by(before, move));
    if (missed >= clear_gain && best.best().to() != move.to())
        return capture_fault(Why::misses_capture, before, best.best());
    if (const auto fork = fork_in(before, best.line, Why::misses_fork, Why::misses_fork_of_pair))
        return *fork;
    // A pawn explains only a small loss.
    return lost >= piece_values[pawn] && best.score + reply.score < 3 * piece_values[pawn] ? hanging()
                                                                                           : Fault{};
}

}  // namespace chess
