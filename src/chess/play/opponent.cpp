#include "chess/play/opponent.h"

#include <algorithm>

namespace chess {

Opponent::Opponent(const desk::Host& host, std::function<void(Move)> on_move,
                   std::function<void()> on_wait_changed)
    : host_(host), on_move_(std::move(on_move)), on_wait_changed_(std::move(on_wait_changed)) {}

void Opponent::think(const SavedGame& saved) {
    if (stopped_ || assistant_.is_thinking()) return;
    Question question{saved.game, saved.level, level_of(saved.level).time, host_.fresh_seed()};
    question.game.go_to(saved.present_node());
    if (const auto& clocks = saved.clocks) {
        const TimeLeft left{clocks->left(saved.side_to_move(), host_.scope.now()), clocks->increment()};
        question.time = std::clamp<Milliseconds>(left.share(), 1, question.time);
    }
    assistant_.ask(std::move(question), [this](const Assistant::Answer& answer) {
        if (const Move move = answer.found.best()) return on_move_(move);
        stop();
        on_failure(answer.failure);
    });
}

void Opponent::stop() {
    assistant_.cancel();
    stopped_ = true;
    on_wait_changed_();
}

void Opponent::reset() {
    assistant_.cancel();
    stopped_ = false;
}

}  // namespace chess
