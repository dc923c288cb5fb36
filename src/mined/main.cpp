#include "mined/cli/subcommands.h"

int main(int argc, char** argv) {
    desk::CommandLine line("mined", "The Mined Game: uncover every square that hides no mine.");
    mined::add_solver_commands(line);
    mined::add_replay_commands(line);
    return line.run(argc, argv, []() -> int { throw base::Error("give a subcommand"); });
}
