#pragma once

#include <sys/resource.h>

#include <array>
#include <csignal>
#include <map>
#include <set>

#include "base/index.h"
#include "desk/play/play.h"
#include "support/files.h"
#include "support/host.h"
#include "support/property.h"

namespace test {

// No file can grow while it lives, as on a full disk.
class FullDisk {
public:
    FullDisk() {
        std::signal(SIGXFSZ, SIG_IGN);
        ::getrlimit(RLIMIT_FSIZE, &before_);
        const rlimit none{0, before_.rlim_max};
        ::setrlimit(RLIMIT_FSIZE, &none);
    }
    FullDisk(const FullDisk&) = delete;
    FullDisk& operator=(const FullDisk&) = delete;
    ~FullDisk() { ::setrlimit(RLIMIT_FSIZE, &before_); }

private:
    rlimit before_{};
};

inline std::vector<desk::Record> unfinished(GameRun& run, const desk::Play& play) {
    std::vector<desk::Record> found;
    base::Task task(run.scope);
    play.list_unfinished(task, [&](std::vector<desk::Record> games) { found = std::move(games); });
    run.settle();
    return found;
}

// What a player can see of the game that is shown.
struct Shown {
    std::string name;  // No two games have the same.
    std::string work;  // Its moves and words, or "" if it is untouched.
    bool over = false;
    bool counts = true;  // The statistics or the archive must have it, as it stands now.
};

// The promise of all three games, tried with random play in two copies that share a home: every game can
// still be reached as it was left, and is counted once. Destroying a Copy is a kill. It has
//
//   Copy(home, seed), run and play
//   act(rng)      a random move or edit, which may end the game
//   replace(rng)  New game, a level, Open and the like
//   shown()
//   counted()     the number of games in the statistics or the archive
template <typename Copy>
void check_that_no_game_is_lost() {
    check_property([] {
        const TempFolder home;
        base::Rng rng = pick_rng();
        std::optional<FullDisk> full;
        std::array<std::optional<Copy>, 2> copies;
        std::map<std::string, Shown> owed;
        const auto free_the_disk = [&] {
            full.reset();
            for (auto& copy : copies) {
                if (copy) copy->run.settle();
            }
        };
        const auto take_note = [&](Copy& copy) {
            copy.run.settle();
            if (const Shown shown = copy.shown(); !shown.work.empty()) owed[shown.name] = shown;
        };
        // Whatever comes back must be as it was left.
        const auto check_shown = [&](Copy& copy) {
            copy.run.settle();
            const Shown shown = copy.shown();
            if (!shown.work.empty()) RC_ASSERT(owed[shown.name].work == shown.work);
        };

        for (int steps = pick(0, 30); steps > 0; --steps) {
            auto& place = base::nth(copies, rng.below(4) / 3);
            if (!place) {
                free_the_disk();
                check_shown(place.emplace(home.path(), rng.next()));
            }
            Copy& copy = *place;
            const int step = rng.below(14);
            if (step < 6) {
                copy.act(rng);
                take_note(copy);
            } else if (step < 9) {
                copy.replace(rng);
                take_note(copy);
            } else if (step == 9) {
                copy.play.bring_back();
                check_shown(copy);
            } else if (step == 10) {
                // A game is taken from the disk or from memory, never from what another copy could not save.
                if (copies[0] && copies[1]) free_the_disk();
                const auto games = unfinished(copy.run, copy.play);
                if (!games.empty()) copy.play.take_up(base::nth(games, rng.below(base::count(games))).id);
                check_shown(copy);
            } else if (step == 11 && !full) {
                full.emplace();
            } else if (step == 11) {
                // Save as and exit; then start again and add that file.
                copy.run.settle();
                full.reset();
                copy.play.records().rescue_to(home / "rescue.xml");
                auto& next = place.emplace(home.path(), rng.next()).play;
                next.add_rescued(next.records().read_rescued(home / "rescue.xml"));
                free_the_disk();
                check_shown(*place);
            } else {
                free_the_disk();
                if (step == 13) place.reset();
            }
        }
        free_the_disk();
        for (auto& copy : copies) copy.reset();

        Copy last(home.path(), rng.next());
        last.run.settle();
        std::multiset<std::string> reached;
        const auto reach = [&] {
            check_shown(last);
            if (!last.shown().work.empty()) reached.insert(last.shown().name);
        };
        reach();
        for (const desk::Record& game : unfinished(last.run, last.play)) {
            last.play.take_up(game.id);
            reach();
        }
        last.play.new_game();
        std::multiset<std::string> waiting;
        int to_count = 0;
        for (const auto& [name, game] : owed) {
            if (!game.over) waiting.insert(name);
            if (game.counts) ++to_count;
        }
        RC_ASSERT(reached == waiting);
        RC_ASSERT(last.counted() == to_count);
        for (const desk::Record& game : unfinished(last.run, last.play)) last.play.discard(game.id);
        RC_ASSERT(unfinished(last.run, last.play).empty());
        RC_ASSERT(last.counted() == to_count);
    });
}

}  // namespace test
