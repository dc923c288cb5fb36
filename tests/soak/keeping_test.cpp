// No finished game and no setting is lost, whatever happens to the program or its disk.
#include <fcntl.h>
#include <fmt/core.h>
#include <gtest/gtest.h>
#include <linux/capability.h>
#include <sched.h>
#include <sys/inotify.h>
#include <sys/mount.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <unistd.h>

#include <algorithm>
#include <csignal>
#include <fstream>
#include <thread>

#include "base/files.h"
#include "base/index.h"
#include "base/rng.h"
#include "soak/game.h"
#include "soak/variables.h"

namespace soak {
namespace {

// The kernel kills the process within the very call that makes such a change in that folder. A kill by the
// clock would hardly ever fall between two steps of saving.
class Tripwire {
public:
    Tripwire(int process, const std::string& folder, std::uint32_t changes) {
        EXPECT_TRUE(::fcntl(watch_, F_SETFL, O_ASYNC) == 0 && ::fcntl(watch_, F_SETOWN, process) == 0 &&
                    ::fcntl(watch_, F_SETSIG, SIGKILL) == 0 &&
                    ::inotify_add_watch(watch_, folder.c_str(), changes) >= 0);
    }
    Tripwire(const Tripwire&) = delete;
    Tripwire& operator=(const Tripwire&) = delete;
    ~Tripwire() { ::close(watch_); }

private:
    int watch_ = ::inotify_init1(IN_CLOEXEC);
};

// A file is replaced, or SQLite removes its journal.
constexpr std::uint32_t commits = IN_MOVED_TO | IN_DELETE;

template <int number>
test::Desktop& hurried_desktop() {
    static test::Desktop desktop;
    desktop.hurried = true;
    return desktop;
}

class Keeping : public testing::TestWithParam<Game> {
protected:
    void SetUp() override {
        if (!base::exists(test::built_program(game.program))) GTEST_SKIP() << game.program << " is not built";
        copy = std::make_unique<Copy>(game, hurried_desktop<1>());
        settings = copy->settings();
    }

    void expect_turned(const Switch& turned) {
        settings[turned.setting] = settings[turned.setting] == "yes" ? "no" : "yes";
    }

    void check_what_is_stored() const {
        ASSERT_EQ(copy->recorded(), finished);
        ASSERT_EQ(copy->settings(), settings);
    }

    // If the program resumes the game, it is ended now. Either way it must then be recorded once.
    void finish_in_a_new_start() {
        copy->restart();
        ASSERT_EQ(copy->exit_after(game.resuming + " " + to_the_record), "");
        ++finished;
        check_what_is_stored();
    }

    // Returns whether the kill came before the program had left by itself.
    bool kill_around_the_end(bool at_the_record, base::Rng& rng) {
        const std::array folders{data_folder, game.records_folder(), config_folder};
        const std::array<std::uint32_t, 3> changes{commits, IN_CREATE, IN_MODIFY};
        const int step = at_the_record ? 0 : rng.below(18);
        std::optional<Tripwire> wire;
        if (step < 9)
            wire.emplace(copy->process().id(), copy->in_home(base::nth(folders, step % 3)),
                         base::nth(changes, step / 3));
        copy->press(game.second.keys + " " + to_the_record);
        if (wire) {
            // The keys have done their work once the game is recorded, unless the wire has tripped first.
            test::eventually([&] { return !copy->process().running() || copy->recorded() > finished; });
            copy->process().signal(SIGTERM);
        } else {
            std::this_thread::sleep_for(std::chrono::microseconds(rng.below(40'000)));
            copy->process().signal(SIGKILL);
        }
        const int status = copy->process().wait(20);
        EXPECT_TRUE(status == 128 + SIGKILL || (status == 0 && !at_the_record)) << status;
        return status != 0;
    }

    bool says_not_saved() const {
        return std::ranges::any_of(copy->desktop.titles(),
                                   [](const std::string& title) { return title.ends_with("(not saved)"); });
    }

    void finish_without_saving() const {
        copy->press(game.first.keys);
        copy->desktop.wait_until_active(game.title + " Message");
        copy->press("Return");
        copy->desktop.wait_until_closed(game.title + " Message");
        ASSERT_TRUE(test::eventually([&] { return !copy->desktop.active_title().empty(); }));
        copy->press(game.ending);
        ASSERT_TRUE(test::eventually([&] { return says_not_saved(); }));
    }

    int status_after_sigterm() const {
        copy->process().signal(SIGTERM);
        return copy->process().wait(20);
    }

    void outlast(const std::function<void(bool)>& set_trouble) {
        copy->begin_game();
        ASSERT_EQ(copy->exit_after(to_the_record), "");
        ++finished;

        // The trouble lasts beyond this run and the next. The game can then be resumed.
        copy->begin_game();
        set_trouble(true);
        finish_without_saving();
        EXPECT_EQ(status_after_sigterm(), 1);
        EXPECT_EQ(count_in(copy->process().errors(), "cannot save"), 1);
        ASSERT_TRUE(test::eventually([&] { return copy->desktop.titles().empty(); }));
        test::Process next({test::built_program(game.program)}, copy->environment);
        ASSERT_TRUE(test::eventually([&] { return !copy->desktop.titles().empty(); }));
        next.signal(SIGTERM);
        EXPECT_LE(next.wait(), 1);
        set_trouble(false);
        ASSERT_NO_FATAL_FAILURE(check_what_is_stored());
        ASSERT_NO_FATAL_FAILURE(finish_in_a_new_start());

        // The trouble ends first. The game and the setting are then saved after all.
        copy->begin_game();
        set_trouble(true);
        finish_without_saving();
        set_trouble(false);
        ASSERT_TRUE(test::eventually([&] { return !says_not_saved(); }));
        EXPECT_EQ(status_after_sigterm(), 0);
        copy->restart();
        ASSERT_EQ(copy->exit_after(game.recording), "");
        ++finished;
        expect_turned(game.first);
        check_what_is_stored();
    }

    const Game& game = GetParam();
    const std::string to_the_record = game.ending + " " + game.recording;
    std::unique_ptr<Copy> copy;
    // What must be stored.
    int finished = 0;
    SettingValues settings;
};

TEST_P(Keeping, OutlastsKills) {
    base::Rng rng(static_cast<std::uint64_t>(number_from("SOAK_SEED", 1)));
    const int wanted = number_from("SOAK_KILLS", 2);
    int after_the_record = 0;
    int after_the_setting = 0;
    for (int kills = 0; kills < wanted;) {
        SCOPED_TRACE(fmt::format("after {} games", finished));
        copy->begin_game();
        copy->press(game.first.keys);
        expect_turned(game.first);
        ASSERT_TRUE(test::eventually([&] { return copy->settings() == settings; }));

        const bool killed = kill_around_the_end(finished == 0, rng);
        const bool turned = !killed || copy->settings() != settings;
        if (turned) expect_turned(game.second);
        if (killed) {
            ++kills;
            after_the_setting += turned ? 1 : 0;
            after_the_record += copy->recorded() - finished;
        }
        ASSERT_NO_FATAL_FAILURE(finish_in_a_new_start());
    }
    fmt::print("{} games, {} kills; {} after the setting was saved, {} after the game was recorded\n",
               finished, wanted, after_the_setting, after_the_record);
}

TEST_P(Keeping, OutlastsAFullDisk) {
    const test::TempFolder disk;
    // No other process sees the mount.
    if (::unshare(CLONE_NEWNS) != 0 || ::mount(nullptr, "/", nullptr, MS_REC | MS_PRIVATE, nullptr) != 0 ||
        ::mount("tmpfs", disk.path().c_str(), "tmpfs", 0, "size=1m") != 0) {
        GTEST_SKIP() << "needs the right to mount a tmpfs, as under `unshare -r`";
    }
    copy->move_into(disk.path());
    outlast(
        [&](bool full) { std::ofstream(disk / "ballast") << std::string(full ? base::mebibyte : 0, 'x'); });
    ::umount2(disk.path().c_str(), MNT_DETACH);
}

TEST_P(Keeping, OutlastsWritesThatAreCutShort) {
    outlast([&](bool limited) {
        rlimit size{};
        ::getrlimit(RLIMIT_FSIZE, &size);
        if (limited) size.rlim_cur = 100;
        if (copy->process().running()) ::prlimit(copy->process().id(), RLIMIT_FSIZE, &size, nullptr);
    });
}

TEST_P(Keeping, OutlastsAReadOnlyHome) {
    // Without this right, the programs that root starts obey the modes too.
    if (::geteuid() == 0 && ::prctl(PR_CAPBSET_DROP, CAP_DAC_OVERRIDE) != 0)
        GTEST_SKIP() << "root ignores modes";
    outlast([&](bool read_only) {
        EXPECT_EQ(test::run({"chmod", "-R", read_only ? "a-w" : "u+w", copy->home.path()}).status, 0);
    });
}

TEST_P(Keeping, OutlastsASecondCopy) {
    Copy other(game, hurried_desktop<2>());
    other.move_into(copy->home.path());
    for (int rounds = number_from("SOAK_ROUNDS", 2); rounds > 0; --rounds) {
        copy->begin_game();
        other.begin_game();
        // Both wait with their keys before them, and set off together.
        for (Copy* each : {copy.get(), &other}) each->process().signal(SIGSTOP);
        copy->press(game.first.keys + " " + to_the_record);
        other.press(game.second.keys + " " + to_the_record);
        for (Copy* each : {copy.get(), &other}) each->process().signal(SIGCONT);
        ASSERT_EQ(copy->exit_after("") + other.exit_after(""), "");
        finished += 2;
        expect_turned(game.first);
        expect_turned(game.second);
        ASSERT_NO_FATAL_FAILURE(check_what_is_stored());
    }
}

INSTANTIATE_TEST_SUITE_P(Each, Keeping, testing::ValuesIn(games()), testing::PrintToStringParamName());

}  // namespace
}  // namespace soak
