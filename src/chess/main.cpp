#include "chess/cli/subcommands.h"
#include "chess/ui/game_window.h"
#include "pm/application.h"

int main(int argc, char** argv) {
    std::string path;
    int scale = 0;
    desk::CommandLine line("os2chess", "Chess, against the computer or another player.");
    desk::Options options = line.options();
    options.text("FILE", "A PGN file to open in the window", path);
    pm::add_scale_option(options, scale);
    chess::add_subcommands(line);
    return line.run(argc, argv, [&] { return chess::run_window(path, scale); });
}
