#pragma once

#include <array>
#include <string>
#include <string_view>

#include "base/words.h"
#include "mined/rules/replay.h"

namespace mined {

struct Level {
    std::string_view id;  // as on the command line
    const char* title;
    Size size;
    bool classic;  // from the Mined Game, not from MineHunt
};

// Translators: the name of a level, then its width, height and mines, such as 10x10x3.
constexpr std::array<Level, 9> levels{{
    {"learn", tr_later("Learn {size}"), {10, 10, 3}, true},
    {"beginner", tr_later("Beginner {size}"), {10, 10, 12}, true},
    {"intermediate", tr_later("Intermediate {size}"), {20, 15, 50}, true},
    {"advanced", tr_later("Advanced {size}"), {30, 15, 99}, true},
    {"hunt-beginner", tr_later("Beginner {size}"), {8, 8, 10}, false},
    {"hunt-better", tr_later("Better {size}"), {16, 8, 20}, false},
    {"hunt-intermediate", tr_later("Intermediate {size}"), {16, 16, 40}, false},
    {"hunt-good", tr_later("Good {size}"), {24, 16, 60}, false},
    {"hunt-expert", tr_later("Expert {size}"), {30, 16, 99}, false},
}};

constexpr Size default_size = levels[1].size;
// The Beginner of most of today's programs.
constexpr Size common_beginner_size{9, 9, 10};

// The Beginner, Intermediate and Expert of the programs that players compete with.
constexpr std::array<Size, 3> standard_sizes{{{8, 8, 10}, {16, 16, 40}, {30, 16, 99}}};

// Throws a base::Error that lists the levels.
const Level& level_named(std::string_view id);
// Null for a custom size.
const Level* level_of(Size size);
bool is_classic(Size size);
// "Advanced 30x15x99", "Custom 20x20x60".
std::string level_title(Size size);

// "Safe first square", "No-guess boards, Hard, all mines flagged".
std::string rules_text(const Mode& mode);

// As dense as every MineHunt level but Expert.
int fair_mines(int width, int height);

}  // namespace mined
