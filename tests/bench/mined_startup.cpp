// Mined's start beside sgt-mines, from Debian's sgt-puzzles.
#include <fmt/core.h>

#include "support/startup.h"

int main() {
    const std::vector<test::Contender> contenders{{.command = {test::built_program("mined")},
                                                   .painted_colour = test::colour::board_outline,
                                                   .has_help = true},
                                                  {{"/usr/games/sgt-mines"}}};
    const std::vector<test::Startup> results = test::compare_startups(contenders, 41);
    test::print_startups(contenders, results);
    const test::Startup& mined = results.front();
    fmt::print("Mined painted / sgt-mines mapped: {:.2f}\n", mined.painted_ms / results.back().mapped_ms);
    fmt::print("The first F1 to a painted topic: {:.1f} ms, {:.2f} of Mined's start\n", mined.first_help_ms,
               mined.first_help_ms / mined.painted_ms);
}
