// How long the first search of the help holds up the interface, in each language. The figure for a key is all
// the processor time that the interface thread spends until it is idle again, so no stall is longer.
#include <fmt/core.h>
#include <unistd.h>

#include <algorithm>
#include <utility>

#include "support/desktop.h"

namespace {

double interface_ms(const test::Process& game) {
    return std::stod(test::read(fmt::format("/proc/{0}/task/{0}/schedstat", game.id()))) / 1e6;
}

// The game is idle once no thread has run for a while.
void wait_until_idle(const test::Process& game) {
    const auto spent = [&] {
        clockid_t clock = 0;
        timespec time{};
        ::clock_getcpuclockid(game.id(), &clock);
        ::clock_gettime(clock, &time);
        return std::pair(time.tv_sec, time.tv_nsec);
    };
    for (std::pair<time_t, long> before; std::exchange(before, spent()) != before;) ::usleep(300'000);
}

}  // namespace

int main() {
    const test::Desktop desktop;
    fmt::print("In ms; a 60 Hz frame has 16.7\n");
    for (const char* language : {"en", "de", "es", "ru", "zh_CN"}) {
        const test::TempFolder home;
        test::Environment environment = desktop.environment(home.path());
        environment["LANGUAGE"] = language;
        const test::Process game({test::built_program("mined")}, environment);
        test::eventually([&] { return !desktop.active_title().empty(); });
        const auto cost_of = [&](const char* key) {
            wait_until_idle(game);
            const double before = interface_ms(game);
            desktop.keys(key);
            wait_until_idle(game);
            return interface_ms(game) - before;
        };
        cost_of("F1");
        const double opening = cost_of("ctrl+s");
        double typing = 0;
        for (const char* key : {"3", "b", "v"}) typing = std::max(typing, cost_of(key));
        fmt::print("{:6} opening the search {:5.1f}, slowest letter {:5.1f}\n", language, opening, typing);
    }
}
