#pragma once

#include <array>
#include <cstdint>
#include <string>

#include "base/storage.h"
#include "klondike/records/saved_game.h"

namespace klondike {

// The totals for one way of drawing. A record of 0 means that there is none yet.
struct Tally {
    std::int64_t played = 0;
    std::int64_t won = 0;
    std::int64_t won_with_help = 0;
    std::int64_t streak = 0;
    std::int64_t longest_streak = 0;
    std::int64_t best_time = 0;
    std::int64_t fewest_moves = 0;
    std::int64_t best_score = 0;
    std::int64_t vegas_balance = 0;

    // A game that has been won or given up.
    void add(const SavedGame& ended);
    bool operator==(const Tally&) const = default;
};

struct Statistics {
    Tally& for_draw(int draw) { return draw == 1 ? draw_one : draw_three; }
    bool operator==(const Statistics&) const = default;

    Tally draw_one;
    Tally draw_three;
};

// The statistics on disk. Each change is made to the file as it is then, so running copies lose none.
class StatisticsFile {
public:
    StatisticsFile(base::Storage& storage, std::string path) : storage_(storage), path_(std::move(path)) {}

    // Waits for the changes before it.
    Statistics read() const;
    void add(const SavedGame& ended);
    void reset();

private:
    void change(std::function<void(Statistics&)> edit);

    base::Storage& storage_;
    std::string path_;
};

}  // namespace klondike
