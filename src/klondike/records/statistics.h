#pragma once

#include <cstdint>
#include <map>
#include <string>

#include "base/save_slot.h"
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
    std::int64_t played() const { return draw_one.played + draw_three.played; }
    bool operator==(const Statistics&) const = default;

    Tally draw_one;
    Tally draw_three;
    std::map<std::string, std::string> receipts;  // ids by slot
};

// The statistics on disk. Each change is made to the file as it is then, so running copies lose none.
class StatisticsFile {
public:
    StatisticsFile(base::Storage& storage, std::string path) : storage_(storage), path_(std::move(path)) {}

    // To see the changes that still wait, call it on the storage thread.
    Statistics read() const;
    bool has(const base::Receipt& receipt) const;

    // Throws a base::Error if it cannot save.
    void add(const SavedGame& ended, const base::Receipt& receipt = {}) const;
    // These two return at once, and write on the storage thread. The game leaves `slot` when it is counted.
    void add_later(base::SaveSlot& slot, const SavedGame& ended) const;
    // The totals before stay beside the file, in old_path().
    void reset() const;
    std::string old_path() const { return path_ + ".old"; }

private:
    void change(const std::function<void(Statistics&)>& edit) const;

    base::Storage& storage_;
    std::string path_;
};

}  // namespace klondike
