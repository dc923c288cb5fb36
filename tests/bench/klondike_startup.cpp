// Klondike's start beside AisleRiot, from Debian's package aisleriot.
#include <fmt/core.h>

#include "support/startup.h"

int main() {
    // Deal 8 shows three court cards, whose pictures must be read; a random deal shows 1.6 on average.
    const std::vector<test::Contender> contenders{
        {{test::built_program("klondike"), "--deal", "8"}, test::colour::felt}, {{"/usr/games/sol"}}};
    const std::vector<test::Startup> results = test::compare_startups(contenders);
    test::print_startups(contenders, results);
    fmt::print("Klondike painted / AisleRiot mapped: {:.2f}\n",
               results.front().painted_ms / results.back().mapped_ms);
}
