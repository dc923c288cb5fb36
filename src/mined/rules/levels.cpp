#include "mined/rules/levels.h"

#include "base/error.h"
#include "base/text.h"
#include "base/words.h"

namespace mined {

const Level& level_named(std::string_view id) {
    std::string known;
    for (const Level& level : levels) {
        if (level.id == base::lower(id)) return level;
        known += (known.empty() ? "" : ", ") + std::string(level.id);
    }
    throw base::Error(tr("{text} is not a level; the levels are {levels}",
                         {{"text", base::quoted(id)}, {"levels", known}}));
}

const Level* level_of(Size size) {
    const auto* found = std::ranges::find(levels, size, &Level::size);
    return found == levels.end() ? nullptr : found;
}

bool is_classic(Size size) {
    return level_of(size) != nullptr && level_of(size)->classic;
}

std::string level_title(Size size) {
    const char* title =
        size == common_beginner_size ? tr_later("Common Beginner {size}") : tr_later("Custom {size}");
    if (const Level* level = level_of(size)) title = level->title;
    return tr(title, {{"size", to_text(size)}});
}

std::string rules_text(const Mode& mode) {
    // In the order of Grade.
    constexpr std::array no_guess{tr_later("No-guess boards"), tr_later("No-guess boards, Easy"),
                                  tr_later("No-guess boards, Medium"), tr_later("No-guess boards, Hard")};
    const char* rules = no_guess.at(static_cast<std::size_t>(mode.grade));
    if (mode.first_square == FirstSquare::safe) rules = tr_later("Safe first square");
    if (mode.first_square == FirstSquare::opens_area) rules = tr_later("First square opens an area");
    // Translators: {rules} is a whole name, such as "Safe first square".
    return mode.win_needs_marks ? tr("{rules}, all mines flagged", {{"rules", tr(rules)}}) : tr(rules);
}

int fair_mines(int width, int height) {
    return std::max(1, (width * height * 5 + 16) / 32);
}

}  // namespace mined
