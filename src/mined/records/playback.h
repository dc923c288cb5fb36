#pragma once

#include <span>
#include <vector>

#include "mined/rules/figures.h"

namespace mined {

// A replay and a moment in it. Times are the game's clock: 0 at the first uncover, negative before.
class Playback {
public:
    explicit Playback(Replay replay);

    const Replay& replay() const { return replay_; }
    const Game& game() const { return game_; }
    // As they stood, with the clock running between events too.
    Figures figures() const;

    base::Milliseconds first_ms() const { return times_.empty() ? 0 : times_.front(); }
    base::Milliseconds last_ms() const { return times_.empty() ? 0 : times_.back(); }
    base::Milliseconds now_ms() const { return now_ms_; }
    bool at_start() const { return played_ == 0; }
    bool at_end() const { return played_ == times_.size(); }

    // After every event up to that time.
    void seek(base::Milliseconds time);
    void rewind() { go_to(0); }
    void go_to_end() { go_to(times_.size()); }
    // To just after the next click, or the one before. Past the last there is the end, or the start.
    void step_forward();
    void step_back();

    // By an event's index in the replay. Events past the end of the game count as the end.
    base::Milliseconds time_of(std::size_t event) const;
    void go_before(std::size_t event) { go_to(std::min(event, times_.size())); }
    std::size_t events_played() const { return played_; }

    // The events of the last `length`, oldest first, and at least the latest one.
    std::span<const Event> trail(base::Milliseconds length) const;

    // The game up to now, with no button down.
    Replay game_so_far() const;

private:
    void go_to(std::size_t played);

    Replay replay_;
    base::Milliseconds zero_ms_ = 0;  // in the events' own times
    // For each event up to the game's end. They never fall, even if the file's do.
    std::vector<base::Milliseconds> times_;
    // The numbers of events played just after each click.
    std::vector<std::size_t> clicks_;
    Game game_;
    int zini_;
    std::size_t played_ = 0;
    base::Milliseconds now_ms_ = 0;
};

}  // namespace mined
