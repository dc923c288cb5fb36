#include "mined/rules/levels.h"

#include "base/error.h"
#include "base/text.h"

namespace mined {

const Level& level_named(std::string_view id) {
    std::string known;
    for (const Level& level : levels) {
        if (level.id == base::lower(id)) return level;
        known += (known.empty() ? "" : ", ") + std::string(level.id);
    }
    throw base::Error(base::quoted(id) + " is not a level; the levels are " + known);
}

const Level* level_of(Size size) {
    const auto* found = std::ranges::find(levels, size, &Level::size);
    return found == levels.end() ? nullptr : found;
}

bool is_classic(Size size) {
    return level_of(size) != nullptr && level_of(size)->classic;
}

std::string level_title(Size size) {
    const Level* level = level_of(size);
    return std::string(level != nullptr ? level->name : "Custom") + " " + to_text(size);
}

std::string rules_text(const Mode& mode) {
    const char* first = mode.first_square == FirstSquare::safe         ? "Safe first square"
                        : mode.first_square == FirstSquare::opens_area ? "First square opens an area"
                                                                       : "No-guess boards";
    const std::string grade = mode.grade == Grade::any ? "" : std::string(", ") + grade_name(mode.grade);
    return first + grade + (mode.win_needs_marks ? ", all mines marked" : "");
}

int fair_mines(int width, int height) {
    return std::max(1, (width * height * 5 + 16) / 32);
}

}  // namespace mined
