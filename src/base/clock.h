#pragma once

#include <cstdint>
#include <optional>
#include <string>

namespace base {

using Milliseconds = std::int64_t;

// Stands still during a suspend, and ignores changes of the system clock.
Milliseconds steady_ms();

// The calendar, since 1970.
Milliseconds unix_ms();
// Seconds since 1970, and their local form "2026-12-25" or "2026-12-25 14:05".
std::int64_t unix_time();
std::string local_date(std::int64_t seconds);
std::string local_date_and_time(std::int64_t seconds);

// "47.21": cut to hundredths, never rounded up.
std::string seconds_text(Milliseconds time);
// "4:07" or "1:02:03": cut to seconds.
std::string clock_text(Milliseconds time);

// Adds up the spans between start() and stop(). It is told the time, so tests can drive it.
class Stopwatch {
public:
    explicit Stopwatch(Milliseconds elapsed = 0) : banked_(elapsed) {}

    void start(Milliseconds now) { since_ = since_.value_or(now); }
    void stop(Milliseconds now) { *this = Stopwatch(elapsed(now)); }
    bool running() const { return since_.has_value(); }
    Milliseconds elapsed(Milliseconds now) const { return banked_ + now - since_.value_or(now); }

private:
    Milliseconds banked_;
    std::optional<Milliseconds> since_;
};

}  // namespace base
