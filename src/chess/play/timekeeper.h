#pragma once

#include "base/scope.h"
#include "chess/records/saved_game.h"

namespace chess {

// Tells a game's clocks the time. While one runs, it calls `tick`, which is to call keep() again.
class Timekeeper {
public:
    Timekeeper(const base::Scope& scope, std::function<void()> tick) : timer_(scope, std::move(tick)) {}

    // Returns whether the clocks have run for so long that they should be saved.
    bool keep(SavedGame& saved, Milliseconds now, bool halted) {
        if (!saved.clocks) return false;
        // Nobody could move while the program was stopped, as by Ctrl+Z in its terminal.
        if (now - ticked_at_ > longest_tick) saved.stop_clock(ticked_at_);
        ticked_at_ = now;
        if (halted) {
            saved.stop_clock(now);
        } else {
            saved.run_clock(now);
        }
        if (!saved.clocks->running()) return false;
        timer_.start(100);
        if (now - saved_at_ < saving_interval) return false;
        saved_at_ = now;
        return true;
    }

private:
    static constexpr Milliseconds longest_tick = 1000;
    static constexpr Milliseconds saving_interval = 2000;

    base::Timer timer_;
    Milliseconds ticked_at_ = 0;
    Milliseconds saved_at_ = 0;
};

}  // namespace chess
