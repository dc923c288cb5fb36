#pragma once

#include <gmock/gmock.h>

#include <filesystem>
#include <regex>
#include <sstream>

#include "support/process.h"

// What freeze.sh kept of a release. These tests know only the programs, and none of their C++ names.
namespace released {

// A test of one release, whose version is its parameter.
class Release : public testing::TestWithParam<std::string> {};

inline std::string frozen_path(const std::string& name) {
    return test::source_file("tests/released/" + Release::GetParam() + "/" + name);
}

inline std::string frozen(const std::string& name) {
    return test::read(frozen_path(name));
}

inline std::vector<std::string> pieces_of(const std::string& text, char separator = '\n') {
    std::vector<std::string> pieces;
    std::istringstream stream(text);
    for (std::string piece; std::getline(stream, piece, separator);) pieces.push_back(piece);
    return pieces;
}

// The first group of every match.
inline std::vector<std::string> matches_in(const std::string& text, const std::string& pattern) {
    const std::regex expression(pattern);
    return {std::sregex_token_iterator(text.begin(), text.end(), expression, 1), {}};
}

// Puts the frozen home in place of whatever the folder holds.
inline void thaw_home(const test::TempFolder& home) {
    std::filesystem::remove_all(home.path());
    std::filesystem::copy(frozen_path("home"), home.path(), std::filesystem::copy_options::recursive);
    const std::string chess_game = ".local/state/mined-game/chess-1.xml";
    home.write(chess_game,
               std::regex_replace(frozen("home/" + chess_game), std::regex("@HOME@"), home.path()));
}

}  // namespace released
