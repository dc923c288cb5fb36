#include "mined/solver/replay_guesses.h"

#include "mined/rules/game.h"
#include "mined/solver/analysis.h"

namespace mined {

MoveClass classify_move(const Position& before, const std::vector<Square>& uncovered, base::Budget budget) {
    const auto proves_move = [&](const solver::Grid& grid) {
        return std::all_of(uncovered.begin(), uncovered.end(), [&](Square square) {
            return !before.is_covered(square) || grid.state(grid.cell(square)) == solver::Grid::State::safe;
        });
    };
    solver::Grid quick(before);
    if (quick.unknown_count() == before.size().squares()) return MoveClass::proved_safe;
    quick.deduce();
    if (proves_move(quick)) return MoveClass::proved_safe;

    solver::Analysis analysis = solver::analyse(before, budget);
    if (proves_move(analysis.grid)) return MoveClass::proved_safe;
    if (std::any_of(uncovered.begin(), uncovered.end(),
                    [&](Square square) { return analysis.risk(analysis.grid.cell(square)) == 1; }))
        return MoveClass::needless_guess;
    if (analysis.outcome != solver::Outcome::counted) return MoveClass::undecided;
    return analysis.grid.next_safe() != solver::no_cell ? MoveClass::needless_guess : MoveClass::forced_guess;
}

std::vector<Guess> guesses_in(const Replay& replay, const std::stop_token& stop) {
    std::vector<Guess> guesses;
    Game game(replay);
    for (std::size_t index = 0; index < replay.events.size() && !stop.stop_requested(); ++index) {
        const auto move = game.move_of(replay.events[index]);
        const std::vector<Square> uncovered = move ? game.field().targets(*move) : std::vector<Square>();
        if (move && !uncovered.empty()) {
            const MoveClass found =
                classify_move(game.field().position(), uncovered, {stop, base::Budget::usual_steps / 10});
            if (found == MoveClass::needless_guess || found == MoveClass::forced_guess) {
                guesses.push_back({index, move->square, found == MoveClass::forced_guess});
            }
        }
        game.handle(replay.events[index]);
    }
    return guesses;
}

}  // namespace mined
