#pragma once

#include "desk/command_line.h"

namespace chess {

// The commands that need no display: perft, fen, pgn, uci and unpack.
void add_subcommands(desk::CommandLine& line);

}  // namespace chess
