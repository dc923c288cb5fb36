#pragma once

#include <gtest/gtest.h>

#include "base/rng.h"
#include "base/text.h"
#include "klondike/rules/game.h"
#include "klondike/rules/notation.h"
#include "klondike/solver/solver.h"

namespace klondike {

inline Card card(std::string_view text) {
    return parse_card(text).value();
}

inline Position dealt(int deal, StockRules rules = {}) {
    return lay_out(shuffled_pack(deal), rules);
}

// Plays moves as `klondike solve` prints them, with Autoflip. False at the first that is not allowed.
inline bool play_text(Game& game, std::string_view moves) {
    for (const std::string_view text : base::split(moves, ' ')) {
        const auto move = parse_move(game.position(), text);
        if (!move) return false;
        game.play({*move});
        while (const auto flip = game.position().next_flip()) game.play({*flip, 0, true});
    }
    return true;
}

inline bool wins(Position position, const std::vector<Move>& moves) {
    for (const Move& move : moves) {
        if (!position.allows(move)) return false;
        position.apply(move);
    }
    return position.won();
}

inline void play_at_random(Game& game, int count, base::Rng& rng) {
    for (int made = 0; made < count; ++made) {
        const std::vector<Move> moves = game.position().legal_moves();
        if (moves.empty()) return;
        game.play(
            {base::nth(moves, rng.below(base::count(moves))), made * 700, made > 0 && rng.below(5) == 0});
    }
}

inline StockRules any_stock_rules(base::Rng& rng) {
    constexpr std::array passes{unlimited_passes, 1, 3};
    return {rng.below(2) * 2 + 1, base::nth(passes, rng.below(3))};
}

inline Game won_game(int deal, const Rules& rules) {
    Game game(deal, rules);
    for (const Move& move : solve(game.position(), {}).moves) game.play({move});
    return game;
}

}  // namespace klondike
