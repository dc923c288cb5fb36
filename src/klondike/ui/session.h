#pragma once

#include <deque>
#include <functional>
#include <optional>

#include "base/rng.h"
#include "base/save_slot.h"
#include "desk/media/sounds.h"
#include "klondike/records/statistics.h"
#include "pm/core/program.h"

namespace klondike {

// The game in progress, with its clock, its sounds and its place on the disk.
class Session {
public:
    // Starts that deal; with none, resumes the saved game or deals a new one.
    Session(desk::Sounds& sounds, std::optional<int> deal);

    const Game& game() const { return saved_.game; }
    const Position& position() const { return game().position(); }
    base::Milliseconds time() const { return clock_.elapsed(base::steady_ms()); }
    bool clock_runs() const { return clock_.running(); }
    bool assisted() const { return saved_.assisted; }
    StatisticsFile& statistics() { return statistics_; }
    // How many deals have begun since the start.
    int deals() const { return deals_; }

    void new_game();
    // For the deal under way, this is a restart.
    void start_deal(int deal);
    void restart();

    // Whether the player may move now.
    bool takes_moves() const { return !paused_ && finish_.empty() && !position().won(); }
    // A move that is not allowed makes its sound, and returns false.
    bool play(const Move& move);
    void refuse() { sounds_.play("illegal"); }
    void undo();
    void redo();
    void go_back_to(int played);
    bool can_finish() const { return takes_moves() && !finishing_moves(position()).empty(); }
    void finish() { start_finish(false); }

    bool paused() const { return paused_; }
    void set_paused(bool paused);
    void mark_assisted();
    void save();

    std::function<void()> on_change;
    std::function<void()> on_win;
    // The chosen rules differ from those of a game under way.
    std::function<void()> on_rules_deferred;

private:
    SavedGame first_game(std::optional<int> deal);

    void begin(SavedGame fresh);
    void follow_setting(const std::string& key);
    void follow_rules();
    void play_automatic_moves();
    void play_sound_of(const Move& move);
    void start_finish(bool automatic);
    void step_finish(bool automatic);
    void changed();

    desk::Sounds& sounds_;
    base::Rng rng_{base::fresh_seed()};
    StatisticsFile statistics_;
    // What `slot_` has read, until the first game is chosen.
    std::optional<SavedGame> left_over_;
    base::SaveSlot slot_;
    // Not a fresh random deal, which "Winnable deals only" replaces when the rules change.
    bool keeps_deal_;
    SavedGame saved_;
    base::Stopwatch clock_;
    bool paused_ = false;
    bool ran_before_pause_ = false;
    int deals_ = 0;
    std::deque<Move> finish_;
    base::Timer finish_timer_{base::Scope(pm::program().loop), [this] { step_finish(true); }};
    base::Timer rules_timer_{base::Scope(pm::program().loop), [this] { follow_rules(); }};
    base::Task dealer_{base::Scope(pm::program().loop)};
};

}  // namespace klondike
