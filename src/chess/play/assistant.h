#pragma once

#include <functional>
#include <mutex>

#include "chess/engine/engine.h"
#include "desk/play/host.h"

namespace chess {

// Asks the chosen engine off the interface thread, one question at a time.
class Assistant {
public:
    struct Answer {
        SearchResult found;
        std::string failure;  // if it has no move
    };
    // Runs off the interface thread, and returns what is left to do on it.
    using Job = std::function<base::Loop::Action(Engine&, const Interruption&)>;

    // `on_start_change` is called whenever is_starting() changes during a question.
    explicit Assistant(const desk::Host& host, std::function<void()> on_start_change = {})
        : host_(host), on_start_change_(std::move(on_start_change)) {}

    // An earlier question is dropped.
    void ask(Question question, const std::function<void(const Answer&)>& answered);
    // For several questions in a row. `failed` gets the text of an Error from the job.
    void run(Job job, std::function<void(const std::string&)> failed);
    void hurry() { interruption_->hurry = true; }
    void cancel() { task_.cancel(); }
    bool is_thinking() const { return task_.running(); }
    // The outside engine is not ready yet.
    bool is_starting() const { return is_thinking() && starting_; }

private:
    // A dropped question may still be ending when the next one starts, so they take turns.
    struct Seat {
        std::mutex turn;
        std::string program;
        std::unique_ptr<Engine> engine;
    };

    std::shared_ptr<Seat> seat_ = std::make_shared<Seat>();
    std::shared_ptr<Interruption> interruption_ = std::make_shared<Interruption>();
    const desk::Host& host_;
    std::function<void()> on_start_change_;
    bool starting_ = false;
    base::Task task_{host_.scope};
};

}  // namespace chess
