#pragma once

#include "base/clock.h"
#include "base/xml.h"
#include "mined/rules/replay.h"

namespace mined {

constexpr int saved_game_version = 3;

struct SavedGame {
    Replay replay;  // Its board has no mines until they are laid.
    Size size;
    std::uint64_t seed = 0;
    base::Milliseconds time_ms = 0;
    bool assisted = false;
    // It is in the history already, as it is after a loss that was undone.
    bool counted = false;
    // Its moves came with a pasted position or a replay, and the player has made none yet.
    bool set_up = false;
};

void write_saved_game(tinyxml2::XMLPrinter& printer, const SavedGame& saved);
// Throws a base::Error that names the line.
SavedGame read_saved_game(const base::XmlElement& root);
// For desk::RecordFormat.
std::string work_in(const base::XmlElement& root);

}  // namespace mined
