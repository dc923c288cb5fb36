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
    bool unsaved = false;              // it has moves, notes or a result that no file has
    bool studied = false;              // It was opened, and nobody has played on from its last move.
    bool taken_back = false;           // Take back has led to the shown position, and not a step.
    bool answers = false;              // The shown position has been played, and not stepped to.
    std::string archive_id{};          // of a game that is played here

    bool is_over() const { return game.at_end() && game.outcome().over(); }
    bool is_finished() const { return game.main_outcome().over(); }
    // Outside live play, the player may also try moves for the computer.
    bool is_players_turn() const;
    // The computer waits while an earlier position is shown, or a side line is only looked at.
    bool is_computers_turn() const;

    // From a position that the player has made, and that no file has.
    bool is_set_up() const { return !studied && !source && game.start().setup() != Setup::standard(); }
    // Begun, set up or written in, and not over; or a file's game, with changes that the file lacks.
    bool is_under_way() const;

    // Plays a legal move on the shown position. Another than the line's next goes into a side line, except
    // after Take back in live play. The moves taken back then become the side line, unless they are few and
    // bare.
    void play(Move move);
    void end(Outcome outcome);
    void go_to(int node);
    void promote();
    // One ply, or two where one would stop at the computer's turn.
    bool can_take_back() const;
    void take_back();
    void redo();

    // Runs the clock of whoever is to move on the main line, from the first move on, and ends the game if
    // time is up.
    void keep_time(Milliseconds now, bool paused);
};

constexpr int saved_game_version = 1;

void write_saved_game(tinyxml2::XMLPrinter& xml, const SavedGame& saved, Milliseconds now);
// Its clocks stand still.
SavedGame read_saved_game(const base::XmlElement& root);

}  // namespace chess
