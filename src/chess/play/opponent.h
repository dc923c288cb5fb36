#pragma once

#include "chess/play/assistant.h"
#include "chess/records/saved_game.h"
#include "desk/play/host.h"

namespace chess {

// The computer as a player. It finds a move for the present position, whichever position is shown.
class Opponent {
public:
    // `on_wait_changed` is called when is_ready() has changed.
    Opponent(const desk::Host& host, std::function<void(Move)> on_move,
             std::function<void()> on_wait_changed);

    // It does nothing if it is thinking already, or has been stopped.
    void think(const SavedGame& saved);
    void hurry() { assistant_.hurry(); }
    // It then waits for reset(), as it does after a failure of its engine.
    void stop();
    void reset();

    bool is_starting() const { return assistant_.is_starting(); }
    bool is_stopped() const { return stopped_; }
    bool is_ready() const { return !is_starting() && !is_stopped(); }

    std::function<void(const std::string& failure)> on_failure;

private:
    const desk::Host& host_;
    std::function<void(Move)> on_move_;
    std::function<void()> on_wait_changed_;
    Assistant assistant_{host_, on_wait_changed_};
    bool stopped_ = false;
};

}  // namespace chess
