#pragma once

#include <cstdint>
#include <functional>
#include <string>

#include "base/scope.h"
#include "base/settings.h"
#include "base/storage.h"

namespace desk {

// All that a game in progress needs of the world. The main window hands it one, and so does a test.
struct Host {
    base::Scope scope;  // the clock, timers and tasks
    base::Settings& settings;
    base::Storage& storage;
    std::string state_folder;  // games in progress
    std::string data_folder;   // history and statistics
    std::function<std::uint64_t()> fresh_seed;
    // By name, such as "illegal". Mined has none.
    std::function<void(const std::string&)> play_sound = [](const std::string&) {};
    // For dates.
    std::function<base::Milliseconds()> unix_ms = base::unix_ms;
    std::int64_t unix_time() const { return unix_ms() / 1000; }
};

}  // namespace desk
