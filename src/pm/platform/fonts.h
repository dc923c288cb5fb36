#pragma once

#include <string_view>

#include "pm/platform/canvas.h"

namespace pm {

struct Font {
    int size = 13;  // in pixels
    bool bold = false;
    bool italic = false;

    int line_height() const { return (size * 16 + 6) / 13; }
    // The baseline that centres capitals and digits in an area.
    int baseline_in(const Rect& area) const { return area.y + (area.h + (size * 7 + 5) / 10) / 2; }
};

int text_width(std::string_view text, const Font& font);
void draw_text(std::string_view text, Point baseline, const Font& font, Colour colour);

}  // namespace pm
