#pragma once

#include "base/error.h"
#include "base/settings.h"
#include "mined/rules/levels.h"
#include "mined/rules/replay.h"

// Mined's settings. The toolkit has those for the scale, the frame and the window's place.
namespace mined::setting {

constexpr base::TextSetting level{"level"};  // as a size
constexpr base::TextSetting custom_size{"custom-size", "20x20x60"};
constexpr base::TextSetting player{"player"};
constexpr base::TextSetting encoding{"encoding"};  // of names in other programs' replays

constexpr base::FlagSetting question_marks{"question-marks"};
constexpr base::FlagSetting no_guess{"no-guess"};
constexpr base::NumberSetting grade{"no-guess-grade", 0, 0, 3};       // a Grade
constexpr base::NumberSetting first_square{"first-square", 0, 0, 1};  // a FirstSquare
constexpr base::FlagSetting win_needs_marks{"win-needs-marks"};
// Whether a plain click on a number clears around it: 2 is no, and anything else is yes.
constexpr base::NumberSetting click_clears{"click-clears", 1, 1, 2};
constexpr base::FlagSetting long_press_flags{"long-press-flags"};
constexpr base::FlagSetting has_finished_a_game{"has-finished-a-game"};
constexpr base::FlagSetting end_boxes{"end-boxes", true};
constexpr base::FlagSetting figures_window{"figures-window"};
constexpr base::NumberSetting watch_speed{"watch-speed", 4, 1, 100};  // moves a second

constexpr base::NumberSetting square_size{"square-size", 24, 16, 96};
constexpr base::FlagSetting classic_counters{"classic-counters"};
constexpr base::FlagSetting other_counters{"other-counters", true};
constexpr base::NumberSetting digit_colour{"digit-colour", 0, 0, 3};

inline Mode mode(const base::Settings& settings) {
    if (settings.get(no_guess))
        return {FirstSquare::no_guess, settings.get(win_needs_marks),
                static_cast<Grade>(settings.get(grade))};
    return {static_cast<FirstSquare>(settings.get(first_square)), settings.get(win_needs_marks)};
}

inline Size remembered(const base::Settings& settings, const base::TextSetting& size) {
    try {
        return settings.get(size).empty() ? default_size : parse_custom_size(settings.get(size));
    } catch (const base::Error&) {
        return default_size;
    }
}

// The four classic levels had no timer and mine counter in 1993, so they have a setting of their own.
inline const base::FlagSetting& counters_at(Size size) {
    return is_classic(size) ? classic_counters : other_counters;
}

inline bool shows_counters(const base::Settings& settings, Size size) {
    return settings.get(counters_at(size));
}

inline bool plain_click_clears(const base::Settings& settings) {
    return settings.get(click_clears) == 1;
}

}  // namespace mined::setting
