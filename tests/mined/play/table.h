#pragma once

#include <gmock/gmock.h>

#include "base/files.h"
#include "mined/play/play.h"
#include "mined/play/settings.h"
#include "mined/rules/helpers.h"
#include "support/files.h"
#include "support/host.h"

namespace mined {

// Mined with no display, in a home of its own.
class Table {
public:
    Table() { restart(); }

    // As after a kill, once the writes that can be done are done.
    void restart() {
        stop();
        run = std::make_unique<test::GameRun>(home.path(), ++starts_);
        play = std::make_unique<Play>(run->host());
        play->on_end = [this](const Places& found) {
            places = found;
            endings.push_back(found.contains(Ranking::time) ? std::optional(found.at(Ranking::time))
                                                            : std::nullopt);
        };
    }
    void stop() {
        play.reset();
        run.reset();
    }
    void exit_and_restart() {
        play->save();
        restart();
    }

    void set_up(std::string_view rows) const { play->play_from({board_from(rows)}); }
    void uncover(Square square) const { play->make({Move::Kind::uncover, square}); }
    void mark(Square square) const { play->make({Move::Kind::mark, square}); }
    // An unassisted game of two clicks: the first shows a 2.
    void win_in(base::Milliseconds time) const {
        play->choose_level({2, 2, 2});
        uncover({0, 0});
        run->loop.pass(time);
        for (const Square square : {Square{1, 0}, {0, 1}, {1, 1}}) {
            if (!play->field().board().is_mine(square)) uncover(square);
        }
    }

    std::vector<PastGame> games() const {
        run->settle();
        return play->scorekeeper().history().games();
    }
    // As another program would. `kind` is IMMEDIATE, which lets others read, or EXCLUSIVE.
    Database lock_history(const std::string& kind) const {
        run->settle();
        base::make_folders(home / "data");
        Database other(home / "data/mined-history.sqlite", 5000);
        other.execute("BEGIN " + kind);
        return other;
    }

    test::TempFolder home;
    std::vector<std::optional<int>> endings;  // the places by time
    Places places;                            // of the last game
    std::unique_ptr<test::GameRun> run;
    std::unique_ptr<Play> play;

private:
    std::uint64_t starts_ = 0;
};

}  // namespace mined
