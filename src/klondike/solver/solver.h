#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <vector>

#include "base/budget.h"
#include "klondike/rules/position.h"

// The solver sees every card, the face-down ones too.
namespace klondike {

enum class Verdict : std::uint8_t { winnable, unwinnable, undecided };
const char* verdict_text(Verdict verdict);

struct Solution {
    Verdict verdict = Verdict::undecided;
    // For a win: every move up to the last card home, flips included.
    std::vector<Move> moves;
};

// Says "unwinnable" only after a complete search, of this game or an easier one. The same steps give the same
// answer. `out_of_time` is asked about once a millisecond.
Solution solve(const Position& position, const base::Budget& budget,
               const std::function<bool()>& out_of_time = {});

// Without searching, or looking at a face-down column card: the first move on the way to turning a card,
// emptying a column, playing from the stock or sending a card home. Nothing means that no move is left.
std::optional<Move> useful_move(const Position& position);

}  // namespace klondike
