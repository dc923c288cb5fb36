#pragma once

#include <string>
#include <vector>

#include "support/desktop.h"

// For benchmarks: how a program starts, beside another in the same run.
namespace test {

struct Contender {
    std::vector<std::string> command;
    // If not 0, the time until a pixel of this colour shows in its window is taken too.
    std::uint32_t painted_colour = 0;
    // Fills the home folder that all its starts share.
    std::function<void(const TempFolder& home)> prepare{};
    // One of our games: then F1 is timed too, from the key to the topic's text.
    bool has_help = false;
};

// Medians.
struct Startup {
    double mapped_ms = 0;
    double painted_ms = 0;
    double first_help_ms = 0;
    double pss_kib = 0;
    double idle_wakeups = 0;  // in one second
};

// Starts each in turn under Openbox, `rounds` times after one start to warm up.
std::vector<Startup> compare_startups(const std::vector<Contender>& contenders, int rounds = 21);
// A table of them, with each one's ratios to the last.
void print_startups(const std::vector<Contender>& contenders, const std::vector<Startup>& results);

double median(std::vector<double> values);
double precise_ms();
double cpu_microseconds(int process);

}  // namespace test
