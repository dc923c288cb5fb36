#pragma once

#include <memory>

#include "klondike/core/helpers.h"
#include "klondike/play/hand.h"
#include "klondike/play/narrator.h"
#include "klondike/play/settings.h"
#include "support/files.h"
#include "support/keeping.h"

namespace klondike {

// One run of Klondike with no window. Destroying it is a kill.
struct Sitting {
    explicit Sitting(const test::TempFolder& home, std::optional<int> deal = {}, std::uint64_t seed = 1)
        : Sitting(home.path(), seed, deal) {}
    Sitting(const std::string& home, std::uint64_t seed, std::optional<int> deal = {})
        : run(home, seed), play(run.host(), deal) {
        play.on_change = [this] {
            narrator.position_changed();
            hand.position_changed();
            assistant.position_changed();
        };
        play.on_win = [this] { ++wins; };
    }

    Tally tally() {
        run.settle();
        return play.statistics().read(test::unfinished(run, play)).draw_three;
    }
    // A move every 100 ms, and then time for the last cards to go home.
    void win() {
        for (const Move& move : solve(play.position(), {}).moves) {
            if (move.kind != Move::Kind::flip && play.takes_moves()) play.play(move);
            run.loop.pass(100);
        }
        run.loop.pass(20'000);
    }

    test::GameRun run;
    Play play;
    Narrator narrator{play};
    Assistant assistant{play};
    Hand hand{play, assistant};
    int wins = 0;
};

}  // namespace klondike
