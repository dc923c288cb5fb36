#pragma once

#include <string>

#include "desk/command_line.h"

namespace desk {

// The subcommand `help`, which searches help/GAME.xml or prints one of its topics.
void add_help_command(CommandLine& command_line, const std::string& game);

}  // namespace desk
