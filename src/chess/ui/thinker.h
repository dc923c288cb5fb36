#pragma once

#include <functional>
#include <memory>
#include <string>

#include "chess/engine/engine.h"
#include "pm/core/program.h"

namespace chess {

// Asks an engine off the interface thread, one question at a time.
class Thinker {
public:
    struct Answer {
        Move move{};
        std::string failure;  // if there is no move
    };

    // `program` is a UCI engine, or "" for our own. An earlier question is dropped.
    void ask(const std::string& program, Question question, std::function<void(const Answer&)> answered);
    void hurry();
    void cancel() { task_.cancel(); }
    bool is_thinking() const { return task_.running(); }

private:
    struct Seat;

    std::shared_ptr<Seat> seat_;
    std::shared_ptr<Interruption> interruption_;
    base::Task task_{base::Scope(pm::program().loop)};
};

}  // namespace chess
