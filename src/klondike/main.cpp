#include "base/language.h"
#include "base/words.h"
#include "desk/help/help_command.h"
#include "desk/media/unpack.h"
#include "klondike/cli/subcommands.h"
#include "klondike/rules/position.h"
#include "klondike/ui/game_window.h"
#include "pm/app/application.h"

namespace {

int play(std::optional<int> deal, int scale) {
    pm::Application application(
        {"klondike", "klondike", tr_later("Klondike"),
         tr_later("An independent remake of the solitaire game in OS/2 Warp. Its code, cards, "
                  "sounds and help are our own.")},
        scale);
    pm::create<klondike::GameWindow>(deal).open_remembered();
    return application.run();
}

}  // namespace

int main(int argc, char** argv) {
    base::use_language();
    desk::CommandLine line("klondike", tr("Klondike solitaire: stack each suit in order, from ace to king."));
    std::optional<int> deal;
    int scale = 0;
    desk::Options options = line.options();
    options.number("--deal", tr("Play this deal, from 1 to 2147483647"), deal, 1, klondike::max_deal);
    pm::add_scale_option(options, scale);
    klondike::add_subcommands(line);
    desk::add_unpack_command(line);
    desk::add_help_command(line, "klondike");
    return line.run(argc, argv, [&] { return play(deal, scale); });
}
