// The start of os2chess beside XBoard, which is told to start no engine.
#include "chess/ui/settings.h"
#include "support/startup.h"

int main() {
    const std::vector<test::Contender> contenders{
        {{test::built_program("os2chess")}, chess::light_squares_setting.initial},
        {{"/usr/games/xboard", "-ncp"}}};
    test::print_startups(contenders, test::compare_startups(contenders));
}
