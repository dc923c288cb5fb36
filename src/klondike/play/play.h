#pragma once

#include <deque>
#include <optional>

#include "base/rng.h"
#include "desk/play/play.h"
#include "klondike/records/statistics.h"
#include "klondike/solver/advice.h"

namespace klondike {

// The game in progress, with its clock, its sounds and its place on the disk.
class Play : public desk::Play {
public:
    // Starts that deal; with none, resumes the saved game or deals a new one.
    Play(const desk::Host& host, std::optional<int> deal);

    const Game& game() const { return saved_.game; }
    const Position& position() const { return game().position(); }
    base::Milliseconds time() const { return clock_.elapsed(now()); }
    bool clock_runs() const { return clock_.running(); }
    bool assisted() const { return saved_.assisted; }
    StatisticsFile statistics() const;
    // How many deals have begun since the start.
    int deals() const { return deals_; }

    void new_game();
    // For the deal under way, this is a restart.
    void start_deal(int deal);
    void restart();

    // Whether the player may move now.
    bool takes_moves() const { return !paused() && finish_.empty() && !position().won(); }
    // A move that is not allowed makes its sound, and returns false.
    bool play(const Move& move);
    void refuse() { host().play_sound("illegal"); }
    // Before the first move, it returns to the game before.
    bool can_undo() const { return can_bring_back() || (game().can_undo() && !paused()); }
    void undo();
    void redo();
    void go_back_to(int played);
    bool can_finish() const { return takes_moves() && !finishing_moves(position()).empty(); }
    void finish() { start_finish(Mover::player); }
    void mark_assisted();

    std::function<void()> on_change = [] {};
    std::function<void()> on_win = [] {};
    // The chosen rules differ from those of a game under way.
    std::function<void()> on_rules_deferred = [] {};

private:
    enum class Mover { player, program };

    void resume(const base::XmlElement& root) override;
    void follow_resume() override;
    base::StoredFile::Writer saved_form() const override;
    Stage stage() const override;
    bool is_brief() const override { return time() < 60'000; }
    bool is_new_game() const override { return !keeps_deal_; }
    void follow_pause() override;

    void begin(SavedGame fresh);
    void lay_on_table(SavedGame next);
    void follow_setting(const std::string& key);
    bool wants_winnable_deal() const;
    void follow_rules();
    std::optional<Move> automatic_move_home() const;
    void play_automatic_moves();
    void play_sound_of(const Move& move);
    void start_finish(Mover mover);
    void step_finish(Mover mover);
    void complete_finish();
    void changed();

    base::Rng rng_{host().fresh_seed()};
    // Not a fresh random deal, which "Winnable deals only" replaces when it is ticked or the rules change.
    bool keeps_deal_ = true;
    SavedGame saved_{Game(1, Rules{})};
    base::Stopwatch clock_;
    bool ran_before_pause_ = false;
    int deals_ = 0;
    std::deque<Move> finish_;
    base::Timer finish_timer_{host().scope, [this] { step_finish(Mover::program); }};
    base::Timer rules_timer_{host().scope, [this] { follow_rules(); }};
    base::Task dealer_{host().scope};
};

}  // namespace klondike
