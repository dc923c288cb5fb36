#pragma once

#include "desk/command_line.h"

// The commands that need no display.
namespace mined {

// solve, generate, drill, autoplay
void add_solver_commands(desk::CommandLine& line);
// replay, convert, import, history
void add_replay_commands(desk::CommandLine& line);
void add_encoding_option(desk::Options& options, std::string& encoding);

}  // namespace mined
