#pragma once

#include <functional>
#include <string>

#include "desk/command_line.h"
#include "desk/help/book.h"

namespace desk {

// What an exercise asks for. It throws a base::Error if the exercise cannot be played.
using TaskOf = std::function<std::string(const Span& exercise)>;

// The subcommand `help`, which searches help/GAME.xml or prints one of its topics.
void add_help_command(CommandLine& command_line, const std::string& game, const TaskOf& task_of = {});

}  // namespace desk
