#pragma once

#include <cmath>

#include "base/scope.h"
#include "chess/rules/clocks.h"
#include "chess/rules/game.h"

namespace chess {

// The last move on its way across the board. The game has it already.
class Animation {
public:
    Animation(const base::Scope& scope, std::function<void()> on_arrival)
        : scope_(scope), on_arrival_(std::move(on_arrival)) {}

    // A longer way takes longer, but not in proportion. At a slowness of 0 nothing starts.
    void start(Move move, int slowness) {
        const double way =
            std::hypot(file_of(move.to()) - file_of(move.from()), rank_of(move.to()) - rank_of(move.from()));
        start_ = scope_.now();
        length_ = static_cast<Milliseconds>((16 + 5 * slowness) * slowness * std::sqrt(way));
        if (length_ > 0) frame_.start(frame_time);
    }
    void stop() { frame_.stop(); }
    bool running() const { return frame_.running(); }

    // How much of its way the piece has come. It sets off and lands gently.
    double progress() const {
        const double time =
            std::min(1.0, static_cast<double>(scope_.now() - start_) / static_cast<double>(length_));
        return time * time * (3 - 2 * time);
    }

private:
    static constexpr Milliseconds frame_time = 14;

    base::Scope scope_;
    std::function<void()> on_arrival_;
    base::Timer frame_{scope_, [this] { progress() < 1 ? frame_.start(frame_time) : on_arrival_(); }};
    Milliseconds start_ = 0;
    Milliseconds length_ = 0;
};

}  // namespace chess
