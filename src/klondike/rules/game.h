#pragma once

#include <vector>

#include "base/clock.h"
#include "klondike/rules/position.h"

namespace klondike {

enum class Scoring : std::uint8_t { standard, vegas, none };

struct Rules {
    StockRules stock;
    Scoring scoring = Scoring::standard;
    // Shows the clock, which then counts in a standard score.
    bool timed = true;
    bool operator==(const Rules&) const = default;
};

struct TimedMove {
    Move move;
    base::Milliseconds time = 0;
    // Made by the program after the player's move, and undone together with that.
    bool automatic = false;
    bool operator==(const TimedMove&) const = default;
};

// A layout and the moves made on it. Those past `played()` have been undone and can be redone.
class Game {
public:
    Game(int deal, const Rules& rules) : Game(deal, shuffled_pack(deal), rules) {}
    Game(int deal, const Pack& pack, const Rules& rules);

    int deal() const { return deal_; }
    const Pack& pack() const { return pack_; }
    const Rules& rules() const { return rules_; }
    const Position& position() const { return position_; }
    const std::vector<TimedMove>& moves() const { return moves_; }
    int played() const { return played_; }
    // The moves that the player sees counted: every one but turning a card.
    int move_count() const;
    int score(base::Milliseconds time) const;

    // False, with nothing changed, if the move is not allowed.
    bool play(const TimedMove& move);

    // The aces of a fresh deal may go home by themselves. That begins no game, and is nothing to undo.
    bool is_begun() const { return opening_moves() < base::count(moves_); }
    bool can_undo() const { return played_ > opening_moves(); }
    bool can_redo() const { return played_ < base::count(moves_); }
    void undo();
    void redo();
    // Goes to the position after that many moves.
    void go_to(int played);
    // Whether one of the moves played has sent it there.
    bool has_been_home(Card card) const;
    // Where undo can stop, with the position there: from the deal up to now.
    std::vector<std::pair<int, Position>> history() const;

private:
    int opening_moves() const;
    void step();
    int points_at(base::Milliseconds time) const;

    int deal_;
    Pack pack_;
    Rules rules_;
    std::vector<TimedMove> moves_;
    int played_ = 0;
    Position position_;
    int points_ = 0;
    base::Milliseconds charged_until_ = 0;
};

// The moves that bring every card home, once all column cards are face up and nothing but drawing and
// sending home is needed; otherwise none.
std::vector<Move> moves_straight_home(Position position);
// Whether there are such moves, and none costs points. Turning the waste can, and a player may know a
// cheaper way.
bool finish_is_free(const Game& game);

}  // namespace klondike
