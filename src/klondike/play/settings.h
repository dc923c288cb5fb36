#pragma once

#include "base/settings.h"
#include "klondike/rules/game.h"

// Klondike's own settings. A number is the place of a choice in its menu or on the Play page.
namespace klondike {

constexpr base::NumberSetting draw_setting{"draw-three", 1, 0, 1};
constexpr base::NumberSetting passes_setting{"passes", 0, 0, 2};
constexpr base::NumberSetting scoring_setting{"scoring", 0, 0, 2};
constexpr base::FlagSetting clock_setting{"clock", true};
constexpr base::FlagSetting autoflip_setting{"autoflip", true};
constexpr base::FlagSetting auto_home_setting{"auto-home"};
constexpr base::FlagSetting auto_finish_setting{"auto-finish", true};
constexpr base::FlagSetting winnable_only_setting{"winnable-only"};
constexpr base::FlagSetting always_answer_setting{"solver-watches"};
constexpr base::FlagSetting animation_setting{"animation", true};
constexpr base::TextSetting card_set_setting{"card-set"};
constexpr base::FlagSetting large_index_setting{"large-index"};
constexpr base::FlagSetting four_colours_setting{"four-colors"};
constexpr base::NumberSetting back_setting{"back", 1, 1, 9};
constexpr base::TextSetting own_back_setting{"back-bitmap"};

inline Rules chosen_rules(const base::Settings& settings) {
    constexpr std::array passes{unlimited_passes, 3, 1};
    return {{settings.get(draw_setting) == 0 ? 1 : 3, base::nth(passes, settings.get(passes_setting))},
            static_cast<Scoring>(settings.get(scoring_setting)),
            settings.get(clock_setting)};
}

}  // namespace klondike
