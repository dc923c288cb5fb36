#pragma once

#include <array>

#include "base/words.h"
#include "desk/colours.h"

namespace desk {

// Which of their sets of colours the boards take. On black, outlines also take the place of faint bevels.
enum class Tone { light, dark, black };

// How the windows look: a table of values, so that no drawing code knows which one is chosen.
struct Scheme {
    const char* name;  // with its mnemonic
    bool bitmap_type;  // our own face, or else the system's smoothed sans
    bool underlines_links;
    Tone tone;

    // How bright pictures are drawn, from 0 to 1: a game's table, and the cards or the chess board on it.
    float table_brightness = 1;
    float game_brightness = 1;

    // Surfaces, and the two sides of a bevel.
    Colour face;
    Colour light;
    Colour shadow;
    Colour track;  // of a scroll bar
    Colour sheet;  // a notebook's page
    Colour field;  // also lists and charts

    // Text on any of those, and signs and outlines.
    Colour text;
    Colour label;
    Colour faint;  // what is greyed, and an idle window's title
    Colour aside;  // what matters less, such as a move's number

    Colour chosen;
    Colour chosen_text;
    Colour title;
    Colour title_text;
    Colour active_frame;
    Colour note;  // behind a remark on the table
    Colour hit;   // behind a word that was searched for, or a notice

    // The help.
    Colour page;
    Colour page_text;
    Colour link;

    // Charts, and marks on a slider.
    Colour grid;
    Colour plot;
    Colour alert;

    constexpr bool is_dark() const { return tone != Tone::light; }
};

constexpr Scheme scheme_of_1993{
    .name = tr_later("1~993"),
    .bitmap_type = true,
    .underlines_links = false,
    .tone = Tone::light,
    .face = 0xCCCCCC,
    .light = 0xFFFFFF,
    .shadow = 0x808080,
    .track = 0xA6A6A6,
    .sheet = 0xCCCCCC,
    .field = 0xFFFFCC,
    .text = 0x000000,
    .label = 0x000080,
    .faint = 0x808080,
    .aside = 0x555555,
    .chosen = 0x808080,
    .chosen_text = 0xFFFFFF,
    .title = 0x408080,
    .title_text = 0xFFFFFF,
    .active_frame = 0xFFFF80,
    .note = 0xFFFFCC,
    .hit = 0xFFF070,
    .page = 0xFFFFFF,
    .page_text = 0x000080,
    .link = 0x008080,
    .grid = 0xCCCCCC,
    .plot = 0x0000C8,
    .alert = 0xD00000,
};

// Paper takes this one too.
constexpr Scheme smooth_scheme{
    .name = tr_later("Smoo~th"),
    .bitmap_type = false,
    .underlines_links = true,
    .tone = Tone::light,
    .face = 0xCCCCCC,
    .light = 0xFFFFFF,
    .shadow = 0x808080,
    .track = 0xB8B8B8,
    .sheet = 0xFFFFFF,
    .field = 0xFFFFFF,
    .text = 0x000000,
    .label = 0x000080,
    .faint = 0x808080,
    .aside = 0x555555,
    .chosen = 0x555555,
    .chosen_text = 0xFFFFFF,
    .title = 0x0000A0,
    .title_text = 0xFFFFFF,
    .active_frame = 0xFFFF9C,
    .note = 0xFFFF9C,
    .hit = 0xFFF070,
    .page = 0xFFFFFF,
    .page_text = 0x000000,
    .link = 0x007C7C,
    .grid = 0xDDDDDD,
    .plot = 0x0000C8,
    .alert = 0xD00000,
};

constexpr Scheme high_contrast_scheme{
    .name = tr_later("H~igh contrast"),
    .bitmap_type = true,
    .underlines_links = true,
    .tone = Tone::black,
    .face = 0x000000,
    .light = 0xFFFFFF,
    .shadow = 0x909090,
    .track = 0x484848,
    .sheet = 0x000000,
    .field = 0x000000,
    .text = 0xFFFFFF,
    .label = 0xFFFF60,
    .faint = 0x9C9C9C,
    .aside = 0xD0D0D0,
    .chosen = 0xFFFFFF,
    .chosen_text = 0x000000,
    .title = 0x0030C0,
    .title_text = 0xFFFFFF,
    .active_frame = 0xFFFF00,
    .note = 0x000000,
    .hit = 0x503800,
    .page = 0x000000,
    .page_text = 0xFFFFFF,
    .link = 0x60FFFF,
    .grid = 0x484848,
    .plot = 0x80C0FF,
    .alert = 0xFF9090,
};

constexpr Scheme dark_scheme{
    .name = tr_later("Da~rk"),
    .bitmap_type = true,
    .underlines_links = false,
    .tone = Tone::dark,
    .table_brightness = 0.45F,
    .game_brightness = 0.84F,
    .face = 0x343638,
    .light = 0x686C70,
    .shadow = 0x121314,
    .track = 0x232527,
    .sheet = 0x343638,
    .field = 0x202224,
    .text = 0xE4E4E0,
    .label = 0xB4C8F0,
    .faint = 0x9EA0A2,
    .aside = 0xB8B8B4,
    .chosen = 0x50585E,
    .chosen_text = 0xFFFFFF,
    .title = 0x2C5858,
    .title_text = 0xF0F0EC,
    .active_frame = 0x8C8850,
    .note = 0x3C3A28,
    .hit = 0x54481C,
    .page = 0x202224,
    .page_text = 0xD4D8E0,
    .link = 0x6CD0C8,
    .grid = 0x44484C,
    .plot = 0x84B4F4,
    .alert = 0xF49088,
};

// The setting "scheme" counts in this order.
inline constexpr std::array schemes{scheme_of_1993, smooth_scheme, high_contrast_scheme, dark_scheme};

}  // namespace desk
