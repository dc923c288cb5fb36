// The start of os2chess beside XBoard. That starts no engine, and paints plain squares without lines between
// them, so that any row of pixels shows whether its board is there.
#include "chess/play/settings.h"
#include "support/startup.h"

int main() {
    constexpr std::uint32_t xboard_light_square = 0xC8C365;
    const std::vector<test::Contender> contenders{
        {{test::built_program("os2chess")}, chess::light_squares_setting.initial},
        {{"/usr/games/xboard", "-ncp", "-useBoardTexture", "false", "-overrideLineGap", "0",
          "-lightSquareColor", "#C8C365"},
         xboard_light_square}};
    test::print_startups(contenders, test::compare_startups(contenders));
}
