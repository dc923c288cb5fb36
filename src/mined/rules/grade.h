#pragma once

#include <array>
#include <cstdint>

namespace mined {

// What it takes to clear a no-guess board. "No mine is left" is free in each. The values are stored.
enum class Grade : std::uint8_t {
    any = 0,     // one number or two; or the board is not a no-guess one
    easy = 1,    // numbers taken one at a time
    medium = 2,  // two numbers together at least once, and no more
    hard = 3,    // a chain or the count of mines at least once
};

// As on the command line.
constexpr const char* grade_id(Grade grade) {
    return std::array{"any", "easy", "medium", "hard"}.at(static_cast<std::size_t>(grade));
}

}  // namespace mined
