#include "chess/play/assistant.h"

#include "base/error.h"
#include "chess/play/settings.h"

namespace chess {

void Assistant::ask(Question question, const std::function<void(const Answer&)>& answered) {
    const auto job = [question = std::move(question), answered](Engine& engine,
                                                                const Interruption& interruption) {
        return std::bind_front(answered, Answer{engine.think(question, interruption), ""});
    };
    run(job, [answered](const std::string& failure) { answered({{}, failure}); });
}

void Assistant::run(Job job, std::function<void(const std::string&)> failed) {
    interruption_ = std::make_shared<Interruption>();
    starting_ = false;
    auto think = [this, scope = host_.scope, seat = seat_, interruption = interruption_,
                  program = chosen_program(host_.settings), job = std::move(job),
                  failed = std::move(failed)](const std::stop_token& stop) -> base::Loop::Action {
        const std::stop_callback abandon(stop, [&] { interruption->hurry = interruption->abandon = true; });
        interruption->tell_starting = [this, scope, stop](bool starting) {
            scope.post([this, stop, starting] {
                if (stop.stop_requested()) return;  // The assistant may be gone.
                starting_ = starting;
                if (on_start_change_) on_start_change_();
            });
        };
        const std::lock_guard lock(seat->turn);
        if (stop.stop_requested()) return {};
        if (!seat->engine || seat->program != program)
            seat->engine = program.empty() ? own_engine() : uci_engine(program);
        seat->program = program;
        try {
            return job(*seat->engine, *interruption);
        } catch (const base::Error& error) {
            return std::bind_front(failed, std::string(error.what()));
        }
    };
    task_.start(std::move(think), [](const base::Loop::Action& rest) { rest(); });
}

}  // namespace chess
