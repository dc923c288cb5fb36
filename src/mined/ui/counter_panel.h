#pragma once

#include "mined/rules/game.h"
#include "pm/controls/control.h"

namespace mined {

struct Counters {
    enum class Pose { ready, tense, won, lost, resting };

    // As a game stands after so many milliseconds.
    static Counters of(const Game& game, base::Milliseconds time, bool paused = false);

    int mines_left = 0;
    int seconds = 0;
    Pose pose = Pose::ready;
};

// Mines left, the little man and the seconds. A click on the digits changes their colour.
class CounterPanel : public pm::Control {
public:
    // `on_man` is what a click on the man does; it may be empty. `width` is unscaled.
    CounterPanel(const std::function<Counters()>& counters, std::function<void()> on_man, int width = 170);

    pm::Extent natural_size() const override { return {pm::px(width_), pm::px(42)}; }

private:
    void arrange() override;
    void paint() override;

    int width_;
};

}  // namespace mined
