#pragma once

#include "base/words.h"
#include "chess/engine/search.h"

namespace chess {

struct Level {
    const char* name;  // in English, as PGN tags have it; windows show tr(name)
    // Of our own engine. Apart from the top one, a level plays alike on fast and slow machines.
    int depth;
    std::uint64_t nodes;
    int noise;
    // Of an outside engine: its "Skill Level" from 0 to 20, if it has one.
    int skill;
    // The longest that either thinks.
    Milliseconds time;
};

constexpr Level levels[] = {
    {tr_later("Beginner"), 1, 0, 260, 0, 50},
    {tr_later("Novice"), 1, 0, 130, 2, 100},
    {tr_later("Casual"), 2, 0, 60, 5, 200},
    // Translators: A level of the computer's play: that of a player in a chess club.
    {tr_later("Club"), 4, 0, 40, 8, 400},
    {tr_later("Strong"), max_search_depth, 8'000, 20, 12, 800},
    {tr_later("Expert"), max_search_depth, 60'000, 6, 16, 1500},
    {tr_later("Master"), max_search_depth, 0, 0, 20, 3000},
};
constexpr int top_level = static_cast<int>(std::size(levels));

// Levels count from 1.
constexpr const Level& level_of(int number) {
    return levels[number - 1];
}

// The handicaps of a level, without its time.
inline Limits limits_of(int number, std::uint64_t seed) {
    const Level& level = level_of(number);
    Limits limits;
    limits.depth = level.depth;
    if (level.nodes != 0) limits.nodes = level.nodes;
    limits.noise = level.noise;
    limits.careless = number == 1;
    limits.seed = seed;
    return limits;
}

// One side's clock. `moves` are to be made before more time is given; 0 means the whole game.
struct TimeLeft {
    Milliseconds time = 0;
    Milliseconds increment = 0;
    int moves = 0;

    // What this move should take, on average and at most.
    Milliseconds share() const {
        return std::min(most(), time / (moves > 0 ? moves + 1 : 28) + increment * 3 / 4);
    }
    Milliseconds most() const { return std::max<Milliseconds>(1, time / 2 - 10); }
};

inline void keep_within(Limits& limits, const TimeLeft& left) {
    limits.last_start = std::min(limits.last_start, left.share() * 2 / 3);
    limits.time = std::min({limits.time, left.share() * 3, left.most()});
}

}  // namespace chess
