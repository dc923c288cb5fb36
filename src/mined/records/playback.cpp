#include "mined/records/playback.h"

#include "mined/rules/zini.h"

namespace mined {
namespace {

// A long wait before the first uncover is not worth watching.
constexpr base::Milliseconds longest_lead_in = 2000;

}  // namespace

Playback::Playback(Replay replay)
    : replay_(std::move(replay)), game_(replay_), zini_(zini_of(replay_.board)) {
    Game ahead = game_;
    std::size_t end = 0;
    for (std::size_t index = 0; index < replay_.events.size(); ++index) {
        const Event& event = replay_.events[index];
        const bool running = ahead.field().result() == Result::unfinished;
        const bool clicked = ahead.move_of(event).has_value();
        const bool changed = ahead.handle(event);
        if (clicked || changed) clicks_.push_back(index + 1);
        if (running || changed) end = index + 1;
    }
    zero_ms_ = ahead.start_ms().value_or(end == 0 ? 0 : replay_.events[end - 1].time_ms);
    base::Milliseconds latest = -longest_lead_in;
    for (std::size_t index = 0; index < end; ++index) {
        latest = std::max(latest, replay_.events[index].time_ms - zero_ms_);
        times_.push_back(latest);
    }
    now_ms_ = first_ms();
}

Figures Playback::figures() const {
    Figures figures = figures_of(game_, zini_);
    if (game_.started() && figures.result == Result::unfinished)
        figures.time_ms = std::max(figures.time_ms, now_ms_);
    return figures;
}

void Playback::seek(base::Milliseconds time) {
    time = std::clamp(time, first_ms(), last_ms());
    go_to(static_cast<std::size_t>(std::upper_bound(times_.begin(), times_.end(), time) - times_.begin()));
    now_ms_ = time;
}

void Playback::step_forward() {
    const auto next = std::upper_bound(clicks_.begin(), clicks_.end(), played_);
    go_to(next == clicks_.end() ? times_.size() : *next);
}

void Playback::step_back() {
    const auto later = std::lower_bound(clicks_.begin(), clicks_.end(), played_);
    go_to(later == clicks_.begin() ? 0 : *std::prev(later));
}

base::Milliseconds Playback::time_of(std::size_t event) const {
    return event < times_.size() ? times_[event] : last_ms();
}

std::span<const Event> Playback::trail(base::Milliseconds length) const {
    std::size_t first = played_ == 0 ? 0 : played_ - 1;
    while (first > 0 && times_[first - 1] >= now_ms_ - length) --first;
    return std::span(replay_.events).subspan(first, played_ - first);
}

Replay Playback::game_so_far() const {
    Replay part = replay_;
    part.events.resize(played_);
    const auto now = static_cast<std::int32_t>(zero_ms_ + now_ms_);
    if (played_ > 0) part.events.push_back({Event::Kind::cancel, now, -1, -1});
    return part;
}

// Playing from the start again is fast enough that no earlier states are kept.
void Playback::go_to(std::size_t played) {
    if (played < played_) {
        game_ = Game(replay_);
        played_ = 0;
    }
    while (played_ < played) game_.handle(replay_.events[played_++]);
    now_ms_ = played_ == 0 ? first_ms() : times_[played_ - 1];
}

}  // namespace mined
