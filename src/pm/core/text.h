#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "desk/command.h"
#include "pm/core/font.h"
#include "pm/core/look.h"

// Text is drawn as it is: nothing in it is markup.
namespace pm {

inline Font plain_font() {
    return {px(13)};
}
// For labels, menus and buttons. Our own face is heavy enough as it is.
inline Font control_font() {
    return {px(13), !scheme().bitmap_type};
}

enum class Align { left, centre, right };

// One line, centred from top to bottom. What does not fit ends in "...".
void draw_text(std::string_view text, const Rect& area, const Font& font, Colour colour,
               Align align = Align::left);
// One under another from the top of the area, which does not limit them.
inline void draw_lines(const std::vector<std::string>& lines, Rect area, const Font& font, Colour colour,
                       Align align = Align::left) {
    area.h = font.line_height();
    for (const std::string& line : lines) {
        draw_text(line, area, font, colour, align);
        area.y += area.h;
    }
}
// One line, with its mnemonic underlined.
void draw_caption(const desk::Caption& caption, const Rect& area, const Font& font, Colour colour,
                  Align align = Align::left);

// The length in bytes of the longest start that fits, and at least one character.
std::size_t fitting_length(std::string_view text, const Font& font, int width);
// Breaks at line ends, where desk/line_break.h allows, and inside a word that is too long by itself.
std::vector<std::string> wrap_text(std::string_view text, const Font& font, int width);

}  // namespace pm
