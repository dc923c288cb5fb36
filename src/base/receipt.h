#pragma once

#include <string>

namespace base {

// Names a saved game. The record of its end keeps this, the latest for each slot, so that the game is not
// resumed and counted again if the program was killed before it could remove the file.
struct Receipt {
    std::string slot;  // the file's name, or "" if the game was never saved
    std::string id;
};

}  // namespace base
