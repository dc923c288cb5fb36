#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <vector>

#include "desk/records/game_records.h"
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
    base::Milliseconds last_win = 0;  // since 1970

    // A game that has been won, or left unfinished, and when.
    void add(const SavedGame& saved, base::Milliseconds last_played);
    bool operator==(const Tally&) const = default;
};

// How a game has been counted.
struct Receipt {
    bool won = false;
    std::int64_t dollars = 0;  // in a Vegas game
    bool operator==(const Receipt&) const = default;
};

struct Statistics {
    Tally& for_draw(int draw) { return draw == 1 ? draw_one : draw_three; }
    std::int64_t played() const { return draw_one.played + draw_three.played; }
    bool operator==(const Statistics&) const = default;

    Tally draw_one{};
    Tally draw_three{};
    // Games that were last played before the statistics were reset stay out of them.
    base::Milliseconds reset_at = 0;
    // So that no game counts again, if its file outlives a kill or it has another branch.
    std::map<desk::GameKey, Receipt> receipts{};
};

// The statistics on disk. Each change is made to the file as it is then, so running copies lose none.
class StatisticsFile {
public:
    StatisticsFile(base::Storage& storage, std::string path) : storage_(storage), path_(std::move(path)) {}

    // These are for the storage thread. The file holds only games that are won or deleted, so read() adds
    // those that are `unfinished`.
    Statistics read(const std::vector<desk::Record>& unfinished = {}) const;
    // Throws a base::Error if it cannot save.
    void add(const desk::Record& game, const std::vector<desk::Record>& unfinished = {}) const;

    // It returns at once. The totals before stay beside the file, in old_path().
    void reset(base::Milliseconds now) const;
    std::string old_path() const { return path_ + ".old"; }

private:
    void change(const std::function<void(Statistics&)>& edit) const;

    base::Storage& storage_;
    std::string path_;
};

desk::RecordFormat record_format(const StatisticsFile& statistics);

}  // namespace klondike
