// Mined's start beside sgt-mines, from Debian's sgt-puzzles.
#include "support/startup.h"

int main() {
    const std::vector<test::Contender> contenders{
        {{test::built_program("mined")}, test::colour::board_outline}, {{"/usr/games/sgt-mines"}}};
    test::print_startups(contenders, test::compare_startups(contenders, 41));
}
