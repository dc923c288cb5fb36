#include "base/clock.h"

#include <fmt/core.h>

#include <array>
#include <chrono>
#include <ctime>

namespace base {

Milliseconds steady_ms() {
    return std::chrono::steady_clock::now().time_since_epoch() / std::chrono::milliseconds(1);
}

Milliseconds unix_ms() {
    return std::chrono::system_clock::now().time_since_epoch() / std::chrono::milliseconds(1);
}

std::int64_t unix_time() {
    return std::time(nullptr);
}

std::string local_date_and_time(std::int64_t seconds) {
    const std::time_t time = seconds;
    std::tm parts{};
    ::localtime_r(&time, &parts);
    std::array<char, 40> text{};
    return {text.data(), std::strftime(text.data(), text.size(), "%Y-%m-%d %H:%M", &parts)};
}

std::string local_date(std::int64_t seconds) {
    const std::string text = local_date_and_time(seconds);
    return text.substr(0, text.find(' '));
}

std::string seconds_text(Milliseconds time) {
    return fmt::format("{}.{:02}", time / 1000, time % 1000 / 10);
}

std::string clock_text(Milliseconds time) {
    const Milliseconds seconds = time / 1000;
    if (seconds < 3600) return fmt::format("{}:{:02}", seconds / 60, seconds % 60);
    return fmt::format("{}:{:02}:{:02}", seconds / 3600, seconds / 60 % 60, seconds % 60);
}

}  // namespace base
