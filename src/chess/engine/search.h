#pragma once

#include <atomic>
#include <functional>
#include <limits>
#include <vector>

#include "chess/rules/clocks.h"
#include "chess/rules/game.h"

namespace chess {

constexpr int max_search_depth = 64;
constexpr Milliseconds no_time_limit = std::numeric_limits<Milliseconds>::max() / 4;

// A search ends at the first limit that it reaches.
struct Limits {
    int depth = max_search_depth;
    std::uint64_t nodes = std::numeric_limits<std::uint64_t>::max();
    Milliseconds last_start = no_time_limit;  // of a deeper pass
    Milliseconds time = no_time_limit;
    std::vector<Move> only_moves;  // empty for all
    // In play, any repetition counts as a draw, so that a winner makes progress. To judge a position, one
    // from before the search counts only if it is the third.
    bool judges = false;

    // Handicaps: each position is misjudged by up to `noise`, and a careless search sees no reply.
    int noise = 0;
    bool careless = false;
    std::uint64_t seed = 0;
};

struct SearchResult {
    // The best line. It is empty only if there is no legal move.
    std::vector<Move> line;
    int score = 0;  // for the side to move, in hundredths of a pawn
    int depth = 0;
    std::uint64_t nodes = 0;
    Milliseconds time = 0;

    Move best() const { return line.empty() ? Move{} : line.front(); }
    // In moves; negative if the side to move is the one mated.
    std::optional<int> mate_in() const;
};

// The score whose mate_in() is that. At 0 the side to move is mated already.
int score_of_mate(int moves);

// What searches have learnt about positions, kept from move to move.
class SearchTable {
public:
    enum class Bound : std::uint8_t { none, upper, lower, exact };
    struct Entry {
        std::uint64_t key = 0;
        Move move{};
        std::int16_t score = 0;
        std::int8_t depth = 0;
        Bound bound = Bound::none;
    };

    explicit SearchTable(int mebibytes);

    void clear() { entries_.assign(entries_.size(), {}); }
    Entry& slot(std::uint64_t key) { return entries_[(key >> 32) * entries_.size() >> 32]; }

private:
    std::vector<Entry> entries_;
};

// Searches the game's shown position. Once `stop` is set it soon returns the best move so far.
SearchResult search(const Game& game, const Limits& limits, SearchTable& table, const std::atomic<bool>& stop,
                    const std::function<void(const SearchResult&)>& after_each_pass = {});

}  // namespace chess
