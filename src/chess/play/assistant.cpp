#include "chess/play/assistant.h"

#include "base/error.h"

namespace chess {

void Assistant::ask(const std::string& program, Question question,
                    std::function<void(const Answer&)> answered) {
    interruption_ = std::make_shared<Interruption>();
    starting_ = false;
    auto think = [this, scope = scope_, seat = seat_, interruption = interruption_, program,
                  question = std::move(question)](const std::stop_token& stop) -> Answer {
        const std::stop_callback abandon(stop, [&] { interruption->hurry = interruption->abandon = true; });
        interruption->tell_starting = [this, scope, stop](bool starting) {
            scope.post([this, stop, starting] {
                if (stop.stop_requested()) return;  // The assistant may be gone.
                starting_ = starting;
                on_start_change_();
            });
        };
        const std::lock_guard lock(seat->turn);
        if (stop.stop_requested()) return {};
        if (!seat->engine || seat->program != program)
            seat->engine = program.empty() ? own_engine() : uci_engine(program);
        seat->program = program;
        try {
            return {seat->engine->choose(question, *interruption), ""};
        } catch (const base::Error& error) {
            return {{}, error.what()};
        }
    };
    task_.start(std::move(think), std::move(answered));
}

}  // namespace chess
