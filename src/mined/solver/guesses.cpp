#include "mined/solver/guesses.h"

#include "mined/rules/game.h"

namespace mined {

std::vector<Guess> guesses_in(const Replay& replay, const std::stop_token& stop) {
    std::vector<Guess> guesses;
    Game game(replay);
    for (std::size_t index = 0; index < replay.events.size() && !stop.stop_requested(); ++index) {
        const auto move = game.move_of(replay.events[index]);
        const std::vector<Square> uncovered = move ? game.field().targets(*move) : std::vector<Square>();
        if (move && !uncovered.empty()) {
            const MoveClass found =
                classify_move(game.field().position(), uncovered, {stop, Budget::usual_steps / 10});
            if (found == MoveClass::needless_guess || found == MoveClass::forced_guess) {
                guesses.push_back({index, move->square, found == MoveClass::forced_guess});
            }
        }
        game.handle(replay.events[index]);
    }
    return guesses;
}

}  // namespace mined
