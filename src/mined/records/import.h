#pragma once

#include <stop_token>

#include "mined/records/history.h"

// Other programs' replays on their way into the history.
namespace mined {

inline constexpr std::array replay_endings{".avf", ".mvf", ".rmv", ".evf", ".rawvf"};

struct ImportCounts {
    int files = 0;  // in all
    int files_read = 0;
    int imported = 0;
    int skipped = 0;  // as they are in the history already
    int failed = 0;
    // In a folder, and neither a replay nor named like one.
    int other_files = 0;
};

struct Import {
    // Games are stored a few at a time, each few whole or not at all, and a stop keeps those read so far.
    // Throws a base::Error if the history cannot take them.
    ImportCounts run(const History& history, const std::stop_token& stop = {}) const;

    std::vector<std::string> paths;  // files, and folders to search with their subfolders
    std::string encoding{};
    // At most 10 times a second.
    std::function<void(const ImportCounts&)> on_progress = [](const ImportCounts&) {};
    // For each failure or warning. It starts with the file's path.
    std::function<void(const std::string&)> on_trouble = [](const std::string&) {};
};

}  // namespace mined
