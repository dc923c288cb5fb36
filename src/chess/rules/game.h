#pragma once

#include <functional>
#include <map>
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

struct Tag {
    std::string name;
    std::string value;

    bool operator==(const Tag&) const = default;
};

// A move in the tree of a game. Nodes are known by their numbers, which never change. Node 0 is the start.
struct Node {
    Move move{};
    // It is no move, but the rest of a file's variation that cannot be played, which `remarks` holds.
    bool is_words = false;
    int parent = 0;
    int next = 0;                   // what goes on with the line, or 0
    std::vector<int> variations{};  // what starts the other lines from here
    std::string remarks{};          // as PGN text: "$1 {The only move.}"

    // `next` and then the variations.
    std::vector<int> choices() const;
};

// A move of the line that is followed.
struct Ply {
    Move move;
    int node;
    bool off_main_line;
    Position position;  // after the move
};

// A piece of a game's record, in the order of reading: a move, and then the side lines in its place.
struct Passage {
    enum class Type { move, words, line_start, line_end };

    Type type;
    int node;
    int depth;  // 0 on the main line
    const Position& before;
    const Position& after;
};

// A start position and a tree of moves. One line through it is followed, and the first shown() plies of that
// stand on the board.
class Game {
public:
    // More than the longest game that the rules allow.
    static constexpr int max_plies = 20'000;
    static constexpr int max_depth = 100;

    Game() = default;
    explicit Game(const Position& start);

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
    int node_after(int plies) const { return plies == 0 ? 0 : plies_[plies - 1].node; }
    int shown_node() const { return node_after(shown_); }
    bool follows_main_line() const { return plies_.empty() || !plies_.back().off_main_line; }
    bool shows_side_line() const { return shown_ > 0 && plies_[shown_ - 1].off_main_line; }
    // How many of the shown plies are the main line's.
    int shown_of_main_line() const;

    // Steps along the line.
    void show(int plies);
    // Shows that move, and follows its own line from there.
    void go_to(int node);
    // Plays a legal move on the shown position. Unless it is the line's next, it enters or starts a side
    // line. `Move{}` passes the turn, as a study may.
    void play(Move move);
    // Ends the main line, for a cause that the board does not show. A recorded `open` says that nobody has
    // claimed a draw; it holds until the next move.
    void end(Outcome outcome);

    const Node& node(int number) const { return nodes_[number]; }
    // The next move of its line, or 0.
    int successor(int node) const;
    // The node of that move after `parent`, or 0.
    int find(int parent, Move move) const;
    // These two leave the followed line as it is, so `parent` must not be its end.
    int add(int parent, Move move);
    void add_words(int parent, std::string words);
    std::string& edit_remarks(int node);
    // Remarks that stand before the first move of a side line.
    std::string preface(int node) const;
    void set_preface(int node, std::string text) { prefaces_[node] = std::move(text); }
    // Makes the followed line the main one. A result stays with its line, as a last comment.
    void promote();
    // Takes out the side line that has this move, with all that branches from it.
    void remove_line(int node);
    // Whether one more side line could nest deeper than PGN is read.
    bool is_full() const;
    // Another number after each change of the tree, its notes, the tags or the result.
    int revision() const { return revision_; }
    void walk(const std::function<void(const Passage&)>& visit) const;
    // The moves and the ending alone, shown at the end.
    Game main_line() const;

    // Of the followed line, wherever it is shown; and of the game itself.
    Outcome outcome() const;
    Outcome main_outcome() const { return follows_main_line() ? outcome() : main_line().outcome(); }
    Outcome declared_outcome() const { return declared_; }
    Kind captured_in(int ply) const;
    // The pieces that `side` has lost up to the shown position, most valuable first.
    std::vector<Kind> losses(Side side) const;
    // The move that led to the shown position, as in "12... Nf6"; "" at the start.
    std::string last_move_text() const;
    // All the moves, as PGN text with their notes and side lines.
    std::string movetext() const;

    std::string tag(std::string_view name) const;
    // "" too for "?" and "????.??.??", which stand for "unknown".
    std::string known_tag(std::string_view name) const;
    void set_tag(const std::string& name, const std::string& value);
    void replace_tags(std::vector<Tag> others);

    std::vector<Tag> tags;

private:
    int end_of_line(int node) const;
    void set_choices(int node, const std::vector<int>& choices);
    // These lengthen the followed line.
    void follow(int node);
    void follow_to_end();
    void walk_line(int node, Position before, int ply, int depth,
                   const std::function<void(const Passage&)>& visit) const;
    int repetitions() const;

    Position start_;
    std::vector<Node> nodes_ = std::vector<Node>(1);
    std::map<int, std::string> prefaces_;
    std::vector<Ply> plies_;
    int shown_ = 0;
    Outcome declared_;
    int revision_ = 0;
};

// Puts a space before it, except at the start and on the inner side of a bracket.
void append_word(std::string& text, std::string_view word);

}  // namespace chess
