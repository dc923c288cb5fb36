#include "base/scope.h"

#include <gmock/gmock.h>

#include <atomic>

#include "base/error.h"
#include "base/file_lock.h"
#include "base/files.h"
#include "support/files.h"
#include "support/host.h"
#include "support/process.h"

namespace {

using testing::ElementsAre;
using testing::HasSubstr;

TEST(Scope, NothingHappensAfterItsEnd) {
    const test::TempFolder home;
    test::GameRun run(home.path());
    int calls = 0;
    base::Timer timer(run.scope, [&] { ++calls; });
    base::Task task(run.scope);
    const auto start_all = [&](int value) {
        timer.start(10);
        task.start([](const std::stop_token&) { return 1; }, [&](int) { ++calls; });
        run.scope.post([&] { ++calls; });
        run.loop.do_work();  // The answer is on its way now.
        if (value == 2) run.scope.end();
        run.settings.set(base::NumberSetting{"number", 0, 0, 9}, value);
        run.loop.pass(10);
    };
    run.settings.on_change(run.scope, [&](const std::string&) { ++calls; });
    start_all(1);
    EXPECT_EQ(calls, 4);
    start_all(2);
    start_all(3);
    EXPECT_EQ(calls, 4);
    EXPECT_FALSE(timer.running() || task.running());
}

TEST(Scope, ItsEndStopsWorkUnderWay) {
    base::Loop loop;
    base::Scope scope(loop);
    base::Task task(scope);
    std::atomic<bool> started = false;
    const auto spin = [&](const std::stop_token& stop) {
        started = true;
        while (!stop.stop_requested()) std::this_thread::yield();
        return 0;
    };
    task.start(spin, [](int) { ADD_FAILURE(); });
    while (!started) std::this_thread::yield();
    EXPECT_FALSE(loop.wait_for_threads(0));
    scope.end();
    EXPECT_TRUE(loop.wait_for_threads(60'000));
    loop.run_due();
}

TEST(Scope, OnlyTheLatestQuestionIsAnswered) {
    test::ManualLoop loop;
    base::Task task{base::Scope(loop)};
    std::vector<int> answers;
    for (const int question : {1, 2}) {
        task.start([question](const std::stop_token&) { return question; },
                   [&](int answer) { answers.push_back(answer); });
        loop.do_work();
    }
    loop.run_due();
    EXPECT_THAT(answers, ElementsAre(2));
}

TEST(Scope, TimersFireInOrderAndMayDestroyEachOther) {
    test::ManualLoop loop;
    const base::Scope scope(loop);
    std::string fired;
    auto doomed = std::make_unique<base::Timer>(scope, [&] { fired += 'x'; });
    base::Timer late(scope, [&] { fired += 'b'; });
    base::Timer early(scope, [&] {
        fired += 'a';
        doomed.reset();
    });
    late.start(5);
    late.start(20);
    early.start(10);
    doomed->start(10);
    loop.pass(19);
    EXPECT_EQ(fired, "a");
    loop.pass(1);
    EXPECT_EQ(fired, "ab");
    EXPECT_EQ(loop.time_to_next_timer(), std::nullopt);
}

TEST(Scope, AnyExceptionBecomesAMessage) {
    test::ManualLoop loop;
    const base::Scope scope(loop);
    base::Task task(scope);
    scope.post([] { throw base::Error("plain"); });
    scope.post([] { throw std::out_of_range("odd"); });
    scope.post([] { throw 3; });
    task.start([](const std::stop_token&) -> int { throw std::bad_alloc(); }, [](int) { ADD_FAILURE(); });
    loop.do_work();
    loop.run_due();
    EXPECT_THAT(std::exchange(loop.errors, {}),
                ElementsAre("plain", HasSubstr("odd"), HasSubstr("bug"), HasSubstr("not enough memory")));
    EXPECT_FALSE(task.running());
}

TEST(Storage, AFileInUseHoldsUpNoOtherWriteAndIsSavedOnceFree) {
    const test::TempFolder home;
    test::GameRun run(home.path());
    const std::string path = home.path() + "/config/settings.xml";
    base::make_folders(base::folder_of(path));
    std::optional<base::FileLock> other(std::in_place, path + ".lock");
    run.settings.set(base::FlagSetting{"flag"}, true);
    bool behind = false;
    run.storage.later("", [&] { behind = true; });
    run.storage.flush();
    EXPECT_TRUE(behind);
    EXPECT_FALSE(base::exists(path));
    other.reset();
    EXPECT_TRUE(test::eventually([&] { return base::exists(path); }));
}

}  // namespace
