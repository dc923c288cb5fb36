#pragma once

#include <array>
#include <string>
#include <string_view>

#include "mined/rules/replay.h"

namespace mined {

struct Level {
    std::string_view id;  // as on the command line
    std::string_view name;
    Size size;
    bool classic;  // from the Mined Game, not from MineHunt
};

constexpr std::array<Level, 9> levels{{
    {"learn", "Learn", {10, 10, 3}, true},
    {"beginner", "Beginner", {10, 10, 12}, true},
    {"intermediate", "Intermediate", {20, 15, 50}, true},
    {"advanced", "Advanced", {30, 15, 99}, true},
    {"hunt-beginner", "Beginner", {8, 8, 10}, false},
    {"hunt-better", "Better", {16, 8, 20}, false},
    {"hunt-intermediate", "Intermediate", {16, 16, 40}, false},
    {"hunt-good", "Good", {24, 16, 60}, false},
    {"hunt-expert", "Expert", {30, 16, 99}, false},
}};

constexpr Size default_size = levels[1].size;

// The Beginner, Intermediate and Expert of the programs that players compete with.
constexpr std::array<Size, 3> standard_sizes{{{8, 8, 10}, {16, 16, 40}, {30, 16, 99}}};

// Throws a base::Error that lists the levels.
const Level& level_named(std::string_view id);
// Null for a custom size.
const Level* level_of(Size size);
bool is_classic(Size size);
// "Advanced 30x15x99", "Custom 9x9x10".
std::string level_title(Size size);

// "Safe first square", "No-guess boards, Hard, all mines marked".
std::string rules_text(const Mode& mode);

// As dense as every MineHunt level but Expert.
int fair_mines(int width, int height);

}  // namespace mined
