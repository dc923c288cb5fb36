#include "chess/records/session.h"

#include <algorithm>

namespace chess {

void Session::play(Move move) {
    const bool is_new = game.at_end() || game.plies()[game.shown()].move != move;
    const Side mover = game.position().turn();
    // Whoever makes the last move again means to play on, and not to resign again.
    const Outcome ending = game.declared_outcome();
    const bool reopens =
        game.shown() + 1 == game.length() && ending.over() && ending.cause != Cause::recorded;
    // Whoever plays on after losing on time plays without clocks.
    if ((is_new || reopens) && ending.cause == Cause::time) clocks.reset();
    if (is_new && clocks && game.at_end()) clocks->add_increment(mover);
    unsaved = unsaved || is_new || reopens;

    const bool has_notes = std::any_of(game.plies().begin() + game.shown(), game.plies().end(),
                                       [](const Ply& ply) { return !ply.notes.empty(); });
    if (source || has_notes) {
        game.play_keeping_line(move);
    } else {
        game.play(move);
    }
    if (reopens) game.end({});
}

void Session::end(Outcome outcome) {
    game.end(outcome);
    unsaved = true;
}

bool Session::can_take_back() const {
    return game.shown() > (computer == game.start().turn() ? 1 : 0);
}

void Session::take_back() {
    game.show(game.shown() - 1);
    if (computer == game.position().turn()) game.show(game.shown() - 1);
}

void Session::redo() {
    game.show(game.shown() + 1);
    if (computer == game.position().turn()) game.show(game.shown() + 1);
}

void Session::keep_time(Milliseconds now, bool paused) {
    if (!clocks) return;
    const auto running = clocks->running();
    if (running && clocks->left(*running, now) == 0 && !game.outcome().over()) {
        const bool can_win = can_ever_mate(game.position_after(game.length()), other(*running));
        end({can_win ? win_for(other(*running)) : Result::draw, Cause::time});
    }
    const bool runs =
        !paused && game.length() > 0 && !game.outcome().over() && (is_players_turn() || is_computers_turn());
    clocks->run(runs ? std::optional(game.position().turn()) : std::nullopt, now);
}

}  // namespace chess
