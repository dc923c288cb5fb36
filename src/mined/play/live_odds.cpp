#include "mined/play/live_odds.h"

namespace mined {

void LiveOdds::set_on(bool on, const Field& field) {
    on_ = on;
    follow(field);
}

void LiveOdds::follow(const Field& field) {
    if (!on_ || field.result() != Result::unfinished) {
        reckoning_.cancel();
        asked_for_ = {};
        return odds_.reset();
    }
    if (field.position() == asked_for_) return;
    asked_for_ = field.position();
    // The old odds stay for a moment, so that the board does not flicker at every move.
    constexpr int stale_ms = 100;
    if (!expiry_.running()) expiry_.start(stale_ms);
    reckoning_.start(
        [position = asked_for_](const std::stop_token& stop) { return odds_of(position, {stop}); },
        [this](Odds odds) {
            expiry_.stop();
            odds_ = std::move(odds);
        });
}

}  // namespace mined
