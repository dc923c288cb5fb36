#pragma once

#include <optional>

#include "base/xml.h"
#include "chess/formats/pgn_file.h"
#include "chess/rules/clocks.h"

namespace chess {

// The game at the board, with who plays it and their clocks. The clocks stand outside taking back.
struct SavedGame {
    Game game;
    std::optional<Side> computer;  // nothing when two people play
    std::optional<Clocks> clocks;
    std::optional<GameSource> source;  // where it was opened from, or last saved
    bool unsaved = false;              // it has moves or a result that no file has

    bool is_over() const { return game.at_end() && game.outcome().over(); }
    bool is_players_turn() const { return !is_over() && computer != game.position().turn(); }
    // The computer waits while an earlier position is shown.
    bool is_computers_turn() const { return game.at_end() && !is_over() && !is_players_turn(); }

    // Begun and not over; or a file's game, with changes that the file lacks.
    bool is_under_way() const { return (unsaved && source) || (game.length() > 0 && !game.outcome().over()); }

    // Plays a legal move on the shown position. A line from a file, or one with notes, stays as a variation.
    void play(Move move);
    void end(Outcome outcome);
    // One ply, or two where one would stop at the computer's turn.
    bool can_take_back() const;
    void take_back();
    void redo();

    // Runs the clock of whoever is to move, from the first move on, and ends the game if time is up.
    void keep_time(Milliseconds now, bool paused);
};

constexpr int saved_game_version = 1;

void write_saved_game(tinyxml2::XMLPrinter& xml, const SavedGame& saved, Milliseconds now);
// Its clocks stand still.
SavedGame read_saved_game(const base::XmlElement& root);

}  // namespace chess
