#pragma once

#include "base/clock.h"
#include "base/xml.h"
#include "mined/rules/replay.h"

namespace mined {

constexpr int saved_game_version = 2;

// Version 2 adds only the grade, so other games are still saved in a form that 1.1.0 can resume.
constexpr int least_saved_version(const Mode& mode) {
    return mode.grade == Grade::any ? 1 : 2;
}

struct SavedGame {
    Replay replay;  // Its board has no mines until they are laid.
    Size size;
    std::uint64_t seed = 0;
    base::Milliseconds time_ms = 0;
    bool assisted = false;
};

void write_saved_game(tinyxml2::XMLPrinter& printer, const SavedGame& saved);
// Throws a base::Error that names the line.
SavedGame read_saved_game(const base::XmlElement& root);

}  // namespace mined
