#pragma once

#include "base/xml.h"
#include "klondike/rules/game.h"

namespace klondike {

constexpr int saved_game_version = 2;

// A game, with what stands outside undo.
struct SavedGame {
    Game game;
    base::Milliseconds time = 0;
    // A hint, the solver or a restart has helped: a win sets no record.
    bool assisted = false;
    // It is in the statistics already, as it is after a win that was undone.
    bool counted = false;

    // Whether the statistics are still to count it.
    bool at_stake() const { return !counted && game.is_begun(); }
};

// The element's `draw` attribute: 1 or 3.
int read_draw(const base::XmlElement& element);

// Writes what stands inside the root.
void write_saved_game(tinyxml2::XMLPrinter& xml, const SavedGame& saved);
// Replays every move, and throws a base::Error at the first that the rules forbid.
SavedGame read_saved_game(const base::XmlElement& root);

}  // namespace klondike
