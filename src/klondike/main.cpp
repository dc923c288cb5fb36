#include "desk/media/unpack.h"
#include "klondike/cli/subcommands.h"
#include "klondike/rules/position.h"
#include "klondike/ui/main_window.h"
#include "pm/application.h"

int main(int argc, char** argv) {
    desk::CommandLine line("klondike", "Klondike solitaire: build each suit up from its ace.");
    std::optional<int> deal;
    int scale = 0;
    desk::Options options = line.options();
    options.number("--deal", "Play this deal, from 1 to 2147483647", deal, 1, klondike::max_deal);
    pm::add_scale_option(options, scale);
    klondike::add_subcommands(line);
    desk::add_unpack_command(line);
    return line.run(argc, argv, [&] { return klondike::play(deal, scale); });
}
