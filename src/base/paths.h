#pragma once

#include <string>

namespace base {

// Our folders under the XDG directories. They may not exist yet.
std::string config_folder();  // settings
std::string data_folder();    // scores, history, the player's own pictures and sounds
std::string state_folder();   // games in progress
std::string home_folder();

// A file that we ship, such as "help/mined.xml". The program's own folder is resolved at the first
// call, so an install over a running game does not move it.
std::string shipped_file(const std::string& name);

// The full path of a program on the PATH, or "".
std::string find_program(const std::string& name);

}  // namespace base
