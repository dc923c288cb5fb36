// Mined's start beside sgt-mines, from Debian's sgt-puzzles.
#include "support/startup.h"

int main() {
    constexpr std::uint32_t board_outline = 0x404040;
    const std::vector<test::Contender> contenders{{{test::built_program("mined")}, board_outline},
                                                  {{"/usr/games/sgt-mines"}}};
    test::print_startups(contenders, test::compare_startups(contenders, 41));
}
