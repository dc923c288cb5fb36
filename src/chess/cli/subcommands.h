#pragma once

#include "desk/command_line.h"

namespace chess {

// The commands that need no display: perft, fen, pgn, uci and unpack.
void add_encoding_option(desk::Options& options, std::string& encoding);
void add_subcommands(desk::CommandLine& line);
// Speaks UCI on standard input and output until "quit" or the end of the input.
void serve_uci();

}  // namespace chess
