#pragma once

#include <gtest/gtest.h>

#include <deque>

#include "base/rng.h"
#include "desk/play/host.h"

namespace test {

// A loop whose time passes, and whose tasks run, only when the test says so.
class ManualLoop : public base::Loop {
public:
    ManualLoop() {
        on_error = [this](const std::string& message) { errors.push_back(message); };
    }
    ~ManualLoop() override { EXPECT_EQ(errors, std::vector<std::string>()) << "clear those that are meant"; }

    base::Milliseconds now() const override { return now_; }
    void launch(Action work) override { work_.push_back(std::move(work)); }

    // Does the work of the tasks that wait. Their answers come with the next run_due().
    bool do_work() {
        std::deque<Action> batch = std::exchange(work_, {});
        for (const Action& work : batch) work();
        return !batch.empty();
    }
    // Each timer fires at its own moment. Tasks go on waiting.
    void pass(base::Milliseconds time) {
        const base::Milliseconds until = now_ + time;
        do {
            now_ = std::min(until, now_ + time_to_next_timer().value_or(time));
        } while (run_due() || now_ < until);
    }

    std::vector<std::string> errors;

private:
    base::Milliseconds now_ = 1'000'000;
    std::deque<Action> work_;
};

// One run of a game with no display, on the files under `home`. To kill it, destroy its Play and then this
// without a last save(); to resume, make another on the same home.
class GameRun {
public:
    explicit GameRun(const std::string& home, std::uint64_t seed = 1)
        : storage([this](const std::string& trouble) {
              scope.post([this, trouble] { told.push_back(trouble); });
          }),
          settings(storage, home + "/config/settings.xml"),
          home_(home),
          seeds_(seed) {}

    desk::Host host() {
        return {scope,
                settings,
                storage,
                home_ + "/state",
                home_ + "/data",
                [this] { return seeds_.next(); },
                [this](const std::string& name) { sounds.push_back(name); },
                [] {
                    // No two moves of a test fall on the same millisecond.
                    static base::Milliseconds last = 0;
                    return last = std::max(last + 1, base::unix_ms());
                }};
    }
    // Until every write and task is done and answered. No time passes.
    void settle() {
        do {
            storage.flush();
        } while (loop.do_work() || loop.run_due());
    }

    std::vector<std::string> told;  // troubles with files
    std::vector<std::string> sounds;
    ManualLoop loop;
    base::Scope scope{loop};
    base::Storage storage;
    base::Settings settings;

private:
    std::string home_;
    base::Rng seeds_;
};

}  // namespace test
