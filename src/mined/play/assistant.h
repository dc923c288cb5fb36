#pragma once

#include "mined/play/live_odds.h"
#include "mined/solver/hint.h"

namespace mined {

class Play;

// The solver's part in a game: hints, odds, Watch it play, and the verdict on a loss. The first three mark
// the game assisted. Nothing waits for an answer.
class Assistant {
public:
    explicit Assistant(Play& play);

    void ask_for_hint();
    void explain(Square square);
    bool is_asked() const { return asking_.running(); }
    // Null if there is none to show.
    const Hint* hint() const { return hint_ ? &*hint_ : nullptr; }
    void drop_hint();
    // hint() has changed.
    std::function<void()> on_hint = [] {};

    void judge_loss();
    const std::optional<Verdict>& verdict() const { return verdict_; }
    // Makes the verdict's proof the hint.
    void show_proof();
    // While that proof shows, the field as it stood before the fatal move.
    const Field& shown_field() const;

    const LiveOdds& odds() const { return odds_; }
    void toggle_odds();

    bool is_playing() const { return playing_; }
    void set_playing(bool playing);

    void game_started();
    void field_changed();

private:
    void ask(std::function<Hint(const Position&, const base::Budget&)> question);
    void think();

    Play& play_;
    std::optional<Hint> hint_;
    std::optional<Verdict> verdict_;
    std::optional<Field> before_loss_;
    base::Task asking_;  // for a hint or a verdict
    LiveOdds odds_;

    bool playing_ = false;
    Square last_move_;
    base::Task thinking_;
    base::Timer next_move_;
};

}  // namespace mined
