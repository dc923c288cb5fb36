// Random input to the real programs. docs/stress.md says how to make it long.
#include <fmt/ranges.h>
#include <gtest/gtest.h>

#include <csignal>
#include <filesystem>
#include <regex>
#include <thread>

#include "base/clock.h"
#include "base/files.h"
#include "base/text.h"
#include "reader/reader.h"
#include "soak/fence.h"
#include "soak/game.h"
#include "soak/monkey.h"
#include "soak/variables.h"
#include "support/sound_capture.h"

namespace soak {
namespace {

// Openbox without bindings: it starts no program, and no click has to wait for it.
test::Desktop& bare_desktop() {
    static const test::TempFolder config;
    config.write("openbox/rc.xml", "<openbox_config><keyboard/><mouse/></openbox_config>");
    ::setenv("XDG_CONFIG_DIRS", config.path().c_str(), 1);
    static test::Desktop desktop;
    desktop.hurried = true;
    return desktop;
}

class Soak : public testing::TestWithParam<Game> {
protected:
    void SetUp() override {
        const char* folder = std::getenv("SOAK_PROGRAMS");
        path = folder != nullptr ? std::filesystem::absolute(folder).string() + "/" + GetParam().program
                                 : test::built_program(GetParam().program);
        if (!base::exists(path)) GTEST_SKIP() << path << " is not built";
        if (!Fence::is_possible()) GTEST_SKIP() << "needs Landlock, to keep the program in its folder";
        const std::string beside_program = base::folder_of(base::folder_of(path));
        fence = std::make_unique<Fence>(
            home.path(), path,
            std::vector{test::source_file("help"), test::source_file("bitmaps"), test::source_file("sounds"),
                        test::source_file("tests/soak"), beside_program + "/lib", beside_program + "/share"});
        if (has_reader) test::switch_accessibility(true);
        home.write("game.pgn",
                   "1. e4 {A note} e5 (1... c5) 2. Nf3 *\n\n[Event \"b\"]\n1. f3 e5 2. g4 Qh4# 0-1");
        home.write("board.txt", "*...\n....\n..*.\n");
        home.write("picture.png", test::read(test::source_file("bitmaps/mined/icon-32.png")));
        home.write("sound.wav", test::read(test::source_file("sounds/chess/move.wav")));
        start();
    }

    // Random input may choose another language, and the main window is found by its English title.
    void forget_language() const {
        const std::string file = config_folder + GetParam().settings_file;
        if (!base::exists(home / file)) return;
        const std::regex language(R"(<setting key="language"[^>]*/>)");
        home.write(file, std::regex_replace(test::read(home / file), language, ""));
    }

    void start() {
        desktop.forget_dead_windows();
        forget_language();
        test::Environment environment = desktop.environment(home.path());
        environment.merge(test::no_sound_device());
        environment["PATH"] = home / "no-programs";
        environment["XDG_RUNTIME_DIR"] = environment["XDG_CACHE_HOME"] = home.path();
        // A small quarantine, so that freed memory does not look like growth.
        environment["ASAN_OPTIONS"] = "quarantine_size_mb=16:handle_abort=1:malloc_context_size=12";
        environment["LSAN_OPTIONS"] =
            "print_suppressions=0:suppressions=" + test::source_file("tests/soak/known-leaks.txt");
        environment["UBSAN_OPTIONS"] = "print_stacktrace=1";
        environment["TSAN_OPTIONS"] = "halt_on_error=1";
        environment["ASAN_SYMBOLIZER_PATH"] = environment["TSAN_SYMBOLIZER_PATH"] = symbolizer;
        process =
            std::make_unique<test::Process>(std::vector{path}, environment, "", [&] { fence->enter(); });
        ++starts;
        test::eventually([&] { return !process->running() || desktop.is_open(GetParam().title); }, 60);
        ASSERT_TRUE(process->running()) << process->errors();
        wait_for_program();
        ASSERT_EQ(process->errors(), "") << "it complains at start " << starts;
    }

    void wait_for_program() {
        if (test::eventually([&] { return !process->running() || monkey.is_answered(); }, 60)) return;
        const std::string windows = fmt::format("{}", fmt::join(desktop.titles(), "; "));
        process->signal(SIGABRT);  // A sanitizer then prints where it was.
        process->wait();
        FAIL() << "it hangs, with the windows '" << windows << "', after\n"
               << monkey.diary() << process->errors();
    }

    void check_exit() {
        ASSERT_EQ(process->wait(), 0) << "after\n" << monkey.diary() << process->errors();
        ASSERT_EQ(process->errors().find("X server"), std::string::npos)
            << monkey.diary() << process->errors();
    }

    void play() {
        monkey.act();
        ASSERT_NO_FATAL_FAILURE(wait_for_program());
        if (process->running()) return;
        ASSERT_NO_FATAL_FAILURE(check_exit());
        start();
    }

    void close() {
        // Openbox ignores a close request while it moves a window. So any move that the program has asked for
        // is left to begin, and then ended with Esc.
        ASSERT_NO_FATAL_FAILURE(wait_for_program());
        desktop.wait_for_manager();
        desktop.keys("Escape");
        desktop.wait_for_manager();
        monkey.close_program();
        ASSERT_TRUE(test::eventually([&] { return !process->running(); }, 60)) << "it does not close after\n"
                                                                               << monkey.diary();
        check_exit();
    }

    // Asks about all that is on the screen, as a screen reader would. Returns the length of the answers.
    std::size_t read_windows() const {
        test::listen_until([] { return true; });
        std::size_t length = 0;
        for (const test::Element& each : test::application_of(process->id()).all(12))
            length += each.name().size() + each.description().size() + each.text().size();
        return length;
    }

    long kibibytes() const {
        const std::string status = test::read(fmt::format("/proc/{}/status", process->id()));
        const auto place = status.find("RssAnon:");
        return place == std::string::npos ? 0 : std::stol(status.substr(place + 8));
    }

    test::Desktop& desktop = bare_desktop();
    const int seed = number_from("SOAK_SEED", 1);
    const bool has_reader = number_from("SOAK_READER", 0) != 0;
    Monkey monkey{desktop, GetParam().title, static_cast<std::uint64_t>(seed)};
    const test::TempFolder home;
    std::string path;
    std::unique_ptr<Fence> fence;
    std::unique_ptr<test::Process> process;
    int starts = 0;
};

TEST_P(Soak, SurvivesRandomInput) {
    constexpr long most_growth = 256 * 1024;
    // However slow the machine is.
    constexpr int least_events = 1000;
    const int wanted = number_from("SOAK_EVENTS", 2000);
    const base::Milliseconds deadline = base::steady_ms() + 1000LL * number_from("SOAK_SECONDS", 4);
    const long at_start = kibibytes();
    long peak = 0;
    std::size_t read_aloud = 0;
    int sent = 0;
    for (; sent < wanted && (sent < least_events || base::steady_ms() < deadline); sent += Monkey::burst) {
        ASSERT_NO_FATAL_FAILURE(play()) << "at event " << sent << " of seed " << seed;
        if (has_reader && sent % 500 == 0) read_aloud += read_windows();
        peak = std::max(peak, kibibytes());
        ASSERT_LT(peak - at_start, most_growth) << "after\n" << monkey.diary();
        if (sent % 5000 == 0 && sent > 0) fmt::print(stderr, "{} events, {} KiB\n", sent, kibibytes());
    }
    close();
    EXPECT_EQ(read_aloud > 0, has_reader);
    fmt::print("{} events, {} starts; {} KiB at first, {} at most\n", sent, starts, at_start, peak);
    fmt::print("Windows: {}\n", fmt::join(monkey.windows_met(), "; "));
}

// Random input ends the program too often to show a slow leak, so this repeats one round in one process.
TEST_P(Soak, DoesNotGrow) {
    const int rounds = number_from("SOAK_ROUNDS", 4);
    const std::string title = GetParam().title;
    desktop.wait_until_active(title);
    long halfway = 0;
    for (int round = 0; round < rounds; ++round) {
        if (round == rounds / 2) halfway = kibibytes();
        desktop.keys("F10 Down Right Right Escape Escape space Right space ctrl+z F1");
        desktop.wait_for_title(title + " Help - ");
        desktop.keys("F3");
        desktop.wait_until_active(title);
        ASSERT_NO_FATAL_FAILURE(wait_for_program());
    }
    const long at_end = kibibytes();
    EXPECT_LT(at_end - halfway, 2048);
    close();
    fmt::print("{} rounds; {} KiB halfway, {} at the end\n", rounds, halfway, at_end);
}

// A file that was cut short would be set aside at the next start, with a complaint that start() fails on.
TEST_P(Soak, LeavesWholeFilesWhenKilled) {
    base::Rng rng(static_cast<std::uint64_t>(seed));
    for (int kills = number_from("SOAK_KILLS", 2); kills > 0; --kills) {
        for (int bursts = rng.below(6); bursts > 0; --bursts) ASSERT_NO_FATAL_FAILURE(play());
        monkey.act();
        std::this_thread::sleep_for(std::chrono::microseconds(rng.below(5000)));
        process->signal(SIGKILL);
        const int status = process->wait();
        ASSERT_TRUE(status == 0 || status == 128 + SIGKILL) << monkey.diary() << process->errors();
        desktop.wait_until_closed(GetParam().title);
        ASSERT_NO_FATAL_FAILURE(start());
    }
    close();
}

INSTANTIATE_TEST_SUITE_P(Each, Soak, testing::ValuesIn(games()), testing::PrintToStringParamName());

TEST(Fence, KeepsAProgramInItsHome) {
    if (!Fence::is_possible()) GTEST_SKIP() << "needs Landlock";
    const test::TempFolder home;
    const test::TempFolder outside;
    const Fence fence(home.path(), "/bin/sh", {});
    test::Process shell({"/bin/sh", "-c", "echo >inside; echo >\"$0\"; /bin/true", outside / "file"}, {}, "",
                        [&] { fence.enter(); });
    EXPECT_NE(shell.wait(), 0);
    EXPECT_TRUE(base::exists(home / "inside"));
    EXPECT_FALSE(base::exists(outside / "file"));
}

}  // namespace
}  // namespace soak
