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
// 0 where the counter panel shows, 1 always, 2 never.
constexpr base::NumberSetting click_clears{"click-clears", 0, 0, 2};
constexpr base::FlagSetting end_boxes{"end-boxes", true};
constexpr base::FlagSetting figures_window{"figures-window"};
constexpr base::FlagSetting count_imported{"count-imported", true};   // in the statistics
constexpr base::NumberSetting watch_speed{"watch-speed", 4, 1, 100};  // moves a second

constexpr base::NumberSetting square_size{"square-size", 24, 16, 96};
constexpr base::FlagSetting classic_counters{"classic-counters"};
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

inline bool shows_counters(const base::Settings& settings, Size size) {
    return !is_classic(size) || settings.get(classic_counters);
}

inline bool plain_click_clears(const base::Settings& settings, Size size) {
    const int choice = settings.get(click_clears);
    return choice == 0 ? shows_counters(settings, size) : choice == 1;
}

}  // namespace mined::setting
