#pragma once

#include "desk/command_line.h"

namespace klondike {

// deal, solve: the commands that need no display.
void add_subcommands(desk::CommandLine& line);

}  // namespace klondike
