#include "chess/cli/subcommands.h"

int main(int argc, char** argv) {
    desk::CommandLine line("os2chess", "Chess, against the computer or another player.");
    chess::add_subcommands(line);
    return line.run(argc, argv, []() -> int { throw base::Error("give a subcommand"); });
}
