#pragma once

#include <optional>
#include <string>
#include <vector>

#include "chess/rules/position.h"

namespace chess {

enum class Result { open, white_wins, black_wins, draw };
enum class Cause {
    none,
    checkmate,
    stalemate,
    repetition,
    fifty_moves,
    insufficient_material,
    resignation,
    agreement,
    time,
    recorded,  // a file gives the result and no reason
};

struct Outcome {
    Result result = Result::open;
    Cause cause = Cause::none;

    bool over() const { return result != Result::open; }
    bool operator==(const Outcome&) const = default;
};

constexpr Result win_for(Side side) {
    return side == white ? Result::white_wins : Result::black_wins;
}
// "1-0", "0-1", "1/2-1/2" or "*".
const char* result_text(Result result);
// "Checkmate. White wins."
std::string describe(Outcome outcome);

// What an annotator wrote about a move, as PGN text.
struct Notes {
    std::string remarks;                  // "$1 {The only move.}"
    std::vector<std::string> variations;  // "2. d4 d5", without brackets

    bool empty() const { return remarks.empty() && variations.empty(); }
    bool operator==(const Notes&) const = default;
};

struct Ply {
    Move move;
    Notes notes;
    Position position;  // after the move
};

struct Tag {
    std::string name;
    std::string value;

    bool operator==(const Tag&) const = default;
};

// A start position and a list of moves, of which the first shown() stand on the board.
class Game {
public:
    // More than the longest game that the rules allow.
    static constexpr int max_plies = 20'000;

    Game() = default;
    explicit Game(const Position& start) : start_(start) {}

    const Position& start() const { return start_; }
    const std::vector<Ply>& plies() const { return plies_; }
    int length() const { return static_cast<int>(plies_.size()); }
    int shown() const { return shown_; }
    bool at_end() const { return shown_ == length(); }
    const Position& position_after(int plies) const {
        return plies == 0 ? start_ : plies_[plies - 1].position;
    }
    const Position& position() const { return position_after(shown_); }
    Move last_move() const { return shown_ == 0 ? Move{} : plies_[shown_ - 1].move; }

    // Steps through the game, and forgets nothing.
    void show(int plies);
    // Plays a legal move on the shown position. One that is not the next in the list replaces the rest.
    // `Move{}` passes the turn, as a study may.
    void play(Move move);
    // Like play(), but what it replaces lives on as a variation, with all its notes and its result.
    void play_keeping_line(Move move);
    // Ends the game after its last move, for a cause that the board does not show. A recorded `open` says
    // that nobody has claimed a draw; it holds until the next move.
    void end(Outcome outcome);

    // Of the whole game, wherever it is shown.
    Outcome outcome() const;
    Outcome declared_outcome() const { return declared_; }
    Kind captured_in(int ply) const;
    // The pieces that `side` has lost up to the shown position, most valuable first.
    std::vector<Kind> losses(Side side) const;
    // The move that led to the shown position, as in "12... Nf6"; "" at the start.
    std::string last_move_text() const;
    // The moves from a ply on, as PGN text with their notes.
    std::string line_text(int from_ply) const;

    std::string tag(std::string_view name) const;
    void set_tag(const std::string& name, const std::string& value);
    // Of the last move, or of the game if it has none.
    Notes& last_notes() { return plies_.empty() ? introduction : plies_.back().notes; }

    std::vector<Tag> tags;
    Notes introduction;

private:
    int repetitions() const;

    Position start_;
    std::vector<Ply> plies_;
    int shown_ = 0;
    Outcome declared_;
};

}  // namespace chess
