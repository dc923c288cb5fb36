#pragma once

#include <string>

#include "desk/command_line.h"

namespace desk {

// Writes an LX file's bitmaps, or one picture, into a folder as PNG files, and returns the set's name.
// Nothing is written unless all of it can be read.
std::string unpack(const std::string& file, const std::string& folder);

// The subcommand `unpack FILE DIR`.
void add_unpack_command(CommandLine& command_line);

}  // namespace desk
