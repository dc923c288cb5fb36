#include "desk/media/unpack.h"
#include "klondike/cli/subcommands.h"

int main(int argc, char** argv) {
    desk::CommandLine line("klondike", "Klondike solitaire.");
    klondike::add_subcommands(line);
    desk::add_unpack_command(line);
    return line.run(argc, argv, []() -> int { throw base::Error("give a subcommand"); });
}
