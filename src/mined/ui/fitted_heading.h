#pragma once

#include <algorithm>
#include <string>
#include <vector>

#include "base/words.h"
#include "mined/rules/levels.h"
#include "pm/controls/list_box.h"
#include "pm/core/text.h"

namespace mined {

// Widens a column, if its title or one of these cells is longer in the player's language than in English.
inline pm::ListBox::Heading fitted(pm::ListBox::Heading heading, const std::vector<std::string>& cells = {}) {
    int pixels = pm::text_width(heading.title, pm::control_font());
    for (const std::string& cell : cells) pixels = std::max(pixels, pm::text_width(cell, pm::plain_font()));
    constexpr int margins = 10;
    heading.width = std::max(heading.width, pixels * 100 / pm::px(100) + margins);
    return heading;
}

inline pm::ListBox::Heading level_heading() {
    return fitted({tr("Level"), 180},
                  {level_title(level_named("intermediate").size), level_title(common_beginner_size)});
}

}  // namespace mined
