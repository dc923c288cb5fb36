#pragma once

#include <functional>
#include <mutex>

#include "base/scope.h"
#include "chess/engine/engine.h"

namespace chess {

// Asks an engine off the interface thread, one question at a time.
class Assistant {
public:
    struct Answer {
        Move move{};
        std::string failure;  // if there is no move
    };

    explicit Assistant(const base::Scope& scope) : task_(scope) {}

    // `program` is a UCI engine, or "" for our own. An earlier question is dropped.
    void ask(const std::string& program, Question question, std::function<void(const Answer&)> answered);
    void hurry() { interruption_->hurry = true; }
    void cancel() { task_.cancel(); }
    bool is_thinking() const { return task_.running(); }

private:
    // A dropped question may still be ending when the next one starts, so they take turns.
    struct Seat {
        std::mutex turn;
        std::string program;
        std::unique_ptr<Engine> engine;
    };

    std::shared_ptr<Seat> seat_ = std::make_shared<Seat>();
    std::shared_ptr<Interruption> interruption_ = std::make_shared<Interruption>();
    base::Task task_;
};

}  // namespace chess
