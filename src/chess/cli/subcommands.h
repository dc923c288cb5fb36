#pragma once

#include "chess/rules/game.h"
#include "desk/command_line.h"

namespace chess {

// The commands that need no display: perft, fen, pgn, review, uci and unpack.
void add_subcommands(desk::CommandLine& line);
void add_review_command(desk::CommandLine& line);
void add_encoding_option(desk::Options& options, std::string& encoding);
// Games count from 1. A bad one is reported, and the rest are still used. Returns the exit status.
int for_each_game(const std::string& path, const std::string& encoding,
                  const std::function<void(const Game&, int number)>& use);
// Speaks UCI on standard input and output until "quit" or the end of the input.
void serve_uci();

}  // namespace chess
