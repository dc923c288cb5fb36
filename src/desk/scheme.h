#pragma once

#include <array>

#include "desk/colours.h"

namespace desk {

// How the windows look: a table of values, so that no drawing code knows which one is chosen.
struct Scheme {
    const char* name;  // with its mnemonic
    bool bitmap_type;  // our own face, or else the system's smoothed sans
    bool underlines_links;
    bool dark;  // boards then take their light-on-black colours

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
};

constexpr Scheme scheme_of_1993{
    .name = "1~993",
    .bitmap_type = true,
    .underlines_links = false,
    .dark = false,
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
    .name = "Smoo~th",
    .bitmap_type = false,
    .underlines_links = true,
    .dark = false,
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
    .name = "H~igh contrast",
    .bitmap_type = true,
    .underlines_links = true,
    .dark = true,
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

// The setting "scheme" counts in this order.
inline constexpr std::array schemes{scheme_of_1993, smooth_scheme, high_contrast_scheme};

}  // namespace desk
