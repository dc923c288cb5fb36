#pragma once

#include "desk/announce.h"
#include "klondike/play/play.h"
#include "klondike/solver/advice.h"

namespace klondike {

// Puts the player's questions to the solver, and holds the line of text that the table shows.
class Assistant {
public:
    explicit Assistant(Play& play);

    const std::string& message() const { return message_; }
    const std::optional<Move>& hint() const { return hint_; }
    // It is spoken too, and shows until the position changes.
    void say(std::string message, std::optional<Move> hint = std::nullopt);

    void give_hint();
    void give_verdict();
    void go_back_to_winnable();
    // Drops any question about the position before.
    void position_changed();

private:
    void start_thinking();

    Play& play_;
    Plan plan_;
    std::string message_;
    std::optional<Move> hint_;
    // Most answers come at once, so only a slow one is announced with "thinking".
    base::Timer slow_answer_{play_.host().scope, [this] { desk::announce(message_); }};
    base::Task task_{play_.host().scope};
};

}  // namespace klondike
