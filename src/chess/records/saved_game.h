#pragma once

#include <optional>

#include "base/xml.h"
#include "chess/formats/pgn_file.h"
#include "chess/rules/clocks.h"

namespace chess {

enum class Phase {
    playing,   // The clocks run and the computer answers. A move at an earlier position is a take-back.
    finished,  // It has ended here, and is exactly as the archive gets it. Any change makes it a study.
    studying,  // The player moves both sides. A move at an earlier position starts a variation.
};

// What the player has put into the game.
enum class Work {
    none,
    set_up,   // only its starting position
    unsaved,  // moves, notes or names that no PGN file has
    saved,
    reviewed,  // only the notes of a review, which can be made again
};

// The game at the board, with who plays it and their clocks. Taking back does not turn the clocks back.
struct SavedGame {
    Game game;
    Phase phase = Phase::playing;
    Work work = Work::none;
    std::optional<Side> computer{};  // nothing when two people play
    int level = 0;                   // 0 in a file of version 1
    std::optional<Clocks> clocks{};
    // The present is the position after this many plies of the main line. Any later ones were taken back.
    int played = 0;
    std::optional<GameSource> source{};  // where it was opened from, or last saved
    std::string archive_id{};            // only of a game that release 1.2.0 has finished

    bool is_playing() const { return phase == Phase::playing; }
    int present_node() const;
    Side side_to_move() const { return played % 2 == 0 ? game.start().turn() : other(game.start().turn()); }
    bool is_computers_turn() const { return is_playing() && computer == side_to_move(); }
    // It is still being played, but the present position has a result.
    bool has_just_ended() const;

    // These are about the position that is shown.
    bool is_looking_back() const {
        return is_playing() && (game.shown() != played || game.shows_side_line());
    }
    bool shows_ending() const { return game.at_end() && game.outcome().over(); }
    bool player_may_move() const;

    // Plays a legal move on the shown position. In play, the game goes on from there, and the moves that
    // followed become a variation.
    void play(Move move);
    void go_to(int node);
    void promote();
    // One ply, or two where one would stop at the computer's turn.
    bool can_take_back() const { return game.shown() > (is_computer_at(0) ? 1 : 0); }
    void take_back();
    void redo();

    // Runs the clock of the side to move, from the first move on, and ends the game if time is up.
    void run_clock(Milliseconds now);
    void stop_clock(Milliseconds now);

private:
    bool is_computer_at(int plies) const {
        return is_playing() && computer == game.position_after(plies).turn();
    }
};

constexpr int saved_game_version = 2;

void write_saved_game(tinyxml2::XMLPrinter& xml, const SavedGame& saved, Milliseconds now);
// Of either version. Its clocks stand still.
SavedGame read_saved_game(const base::XmlElement& root);

}  // namespace chess
