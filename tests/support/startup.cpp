#include "support/startup.h"

#include <fmt/core.h>
#include <unistd.h>

#include <algorithm>
#include <chrono>
#include <ctime>
#include <deque>
#include <stdexcept>

#include "base/files.h"

namespace test {
namespace {

double number_after(const std::string& text, const std::string& label) {
    return std::stod(text.substr(text.find(label) + label.size()));
}

double wakeups_of(int process) {
    const std::string threads = fmt::format("/proc/{}/task/", process);
    double total = 0;
    for (const std::string& thread : base::list_folder(threads)) {
        total += number_after(read(threads + thread + "/status"), "\nvoluntary_ctxt_switches:");
    }
    return total;
}

// Finer than eventually().
double ms_until(double start, const std::function<bool()>& condition) {
    while (!condition()) {
        if (precise_ms() - start > 30'000) throw std::runtime_error("the window never came");
        ::usleep(250);
    }
    return precise_ms() - start;
}

double first_help_ms(const Desktop& desktop) {
    const double start = precise_ms();
    desktop.keys("F1");
    std::vector<std::string> titles;
    ms_until(start,
             [&] { return (titles = desktop.titles()).size() == 2 && desktop.is_visible(titles.back()); });
    const Rect window = desktop.area(titles.back());
    const Rect upright{window.x + window.w / 4, window.y, 4, window.h};
    return ms_until(start, [&] { return desktop.screenshot(upright).has(colour::usual.page_text); });
}

Startup start_once(const Desktop& desktop, const Contender& contender, const TempFolder& home, bool idle) {
    Environment environment = desktop.environment(home.path());
    environment["NO_AT_BRIDGE"] = "1";  // Else GTK waits for an accessibility bus that is not there.
    Startup result;
    const double start = precise_ms();
    const Process process(contender.command, environment);
    std::string title;
    result.mapped_ms = ms_until(start, [&] {
        const auto titles = desktop.titles();
        return !titles.empty() && desktop.is_visible(title = titles.front());
    });
    if (contender.painted_colour != 0) {
        const Rect window = desktop.area(title);
        const Rect middle{window.x, window.y + window.h / 2, window.w, 1};
        result.painted_ms =
            ms_until(start, [&] { return desktop.screenshot(middle).has(contender.painted_colour); });
    }
    ::usleep(idle ? 1'500'000 : 250'000);  // Until it has settled.
    result.pss_kib = number_after(read(fmt::format("/proc/{}/smaps_rollup", process.id())), "\nPss:");
    if (idle) {
        const double before = wakeups_of(process.id());
        ::sleep(1);
        result.idle_wakeups = wakeups_of(process.id()) - before;
    }
    if (contender.has_help) result.first_help_ms = first_help_ms(desktop);
    return result;
}

}  // namespace

double median(std::vector<double> values) {
    std::sort(values.begin(), values.end());
    return values[values.size() / 2];
}

double cpu_microseconds(int process) {
    clockid_t clock{};
    timespec time{};
    ::clock_getcpuclockid(process, &clock);
    ::clock_gettime(clock, &time);
    return static_cast<double>(time.tv_sec) * 1e6 + static_cast<double>(time.tv_nsec) / 1e3;
}

double precise_ms() {
    return std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now().time_since_epoch())
        .count();
}

std::vector<Startup> compare_startups(const std::vector<Contender>& contenders, int rounds) {
    const Desktop desktop;
    const std::deque<TempFolder> homes(contenders.size());
    std::vector<std::vector<Startup>> runs(contenders.size());
    for (int round = 0; round <= rounds; ++round) {
        for (std::size_t index = 0; index < contenders.size(); ++index) {
            if (round == 0 && contenders[index].prepare) contenders[index].prepare(homes[index]);
            const Startup run = start_once(desktop, contenders[index], homes[index], round == rounds);
            if (round > 0) runs[index].push_back(run);
            eventually([&] { return desktop.titles().empty(); });
        }
    }
    std::vector<Startup> results;
    for (const auto& each : runs) {
        const auto middle = [&](double Startup::*figure) {
            std::vector<double> values(each.size());
            std::transform(each.begin(), each.end(), values.begin(), std::mem_fn(figure));
            return median(values);
        };
        results.push_back({middle(&Startup::mapped_ms), middle(&Startup::painted_ms),
                           middle(&Startup::first_help_ms), middle(&Startup::pss_kib),
                           each.back().idle_wakeups});
    }
    return results;
}

void print_startups(const std::vector<Contender>& contenders, const std::vector<Startup>& results) {
    fmt::print("{:12} {:>10} {:>6} {:>11} {:>8} {:>6} {:>16}\n", "", "mapped ms", "ratio", "painted ms",
               "PSS KiB", "ratio", "idle wake-ups/s");
    for (std::size_t index = 0; index < results.size(); ++index) {
        const Startup& result = results[index];
        fmt::print("{:12} {:10.1f} {:6.2f} {:>11} {:8.0f} {:6.2f} {:16.0f}\n",
                   base::file_name(contenders[index].command.front()), result.mapped_ms,
                   result.mapped_ms / results.back().mapped_ms,
                   result.painted_ms > 0 ? fmt::format("{:.1f}", result.painted_ms) : "-", result.pss_kib,
                   result.pss_kib / results.back().pss_kib, result.idle_wakeups);
    }
}

}  // namespace test
