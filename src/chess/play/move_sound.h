#pragma once

#include <utility>

#include "chess/rules/game.h"
#include "desk/play/host.h"

namespace chess {

// The sound of a move or of the game's end, which waits until the piece has arrived.
class MoveSound {
public:
    void prepare(const Game& game) { name_ = name_for(game); }
    bool is_waiting() const { return name_ != nullptr; }
    void play(const desk::Host& host) {
        if (name_ != nullptr) host.play_sound(std::exchange(name_, nullptr));
    }

private:
    static const char* name_for(const Game& game) {
        if (game.at_end() && game.outcome().over()) return "end";
        if (game.position().in_check()) return "check";
        return game.captured_in(game.shown() - 1) != no_kind ? "capture" : "move";
    }

    const char* name_ = nullptr;
};

}  // namespace chess
