#pragma once

#include <filesystem>
#include <fstream>
#include <iterator>
#include <string>

namespace test {

// The text of the game that a running program shows, or "" if that has no record. `folder` is the program's
// own in the state folder. Until the first move of a new game, it is the text of the game before.
inline std::string shown_game(const std::string& folder) {
    std::string text;
    auto newest = std::filesystem::file_time_type::min();
    std::error_code gone;
    for (const auto& entry : std::filesystem::directory_iterator(folder, gone)) {
        const std::string name = entry.path().filename();
        if (!name.starts_with("shown-") || !name.ends_with(".xml")) continue;
        std::ifstream file(entry.path());
        const auto written = entry.last_write_time(gone);
        if (!file || gone || written < newest) continue;
        newest = written;
        text.assign(std::istreambuf_iterator<char>(file), {});
    }
    return text;
}

}  // namespace test
