#pragma once

#include "klondike/solver/advice.h"
#include "klondike/ui/session.h"

namespace klondike {

// Puts the player's questions to the solver, and holds the line of text that the table shows.
class Adviser {
public:
    explicit Adviser(Session& session) : session_(session) {}

    const std::string& message() const { return message_; }
    const std::optional<Move>& hint() const { return hint_; }
    // It stands until the position changes.
    void say(std::string message, std::optional<Move> hint = std::nullopt);

    void give_hint();
    void give_verdict();
    void go_back_to_winnable();
    // Drops any question about the position before.
    void position_changed();

private:
    void ask(const std::function<void(Verdict)>& answer);

    Session& session_;
    Plan plan_;
    std::string message_;
    std::optional<Move> hint_;
    base::Task task_{base::Scope(pm::program().loop)};
};

}  // namespace klondike
