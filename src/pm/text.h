#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "desk/command.h"
#include "pm/look.h"

// Text is drawn as it is: nothing in it is markup.
namespace pm {

struct Font {
    int size = 13;  // in pixels
    bool bold = false;
    bool italic = false;

    int line_height() const { return (size * 16 + 6) / 13; }
    // The baseline that centres capitals and digits in an area.
    int baseline_in(const Rect& area) const { return area.y + (area.h + (size * 7 + 5) / 10) / 2; }
};

inline Font plain_font() {
    return {px(13)};
}
inline Font bold_font() {
    return {px(13), true};
}

enum class Align { left, centre, right };

// The slow part of the first text. Any thread may do it beforehand.
void read_font_list();
void load_fonts();
// Our face, or another if the text has letters that ours lacks.
Fl_Font face_for(std::string_view text, const Font& font);

int text_width(std::string_view text, const Font& font);
void draw_text(std::string_view text, Point baseline, const Font& font, Colour colour);
// One line, centred from top to bottom. What does not fit ends in "...".
void draw_text(std::string_view text, const Rect& area, const Font& font, Colour colour,
               Align align = Align::left);
// The same, with its mnemonic underlined.
void draw_caption(const desk::Caption& caption, const Rect& area, const Font& font, Colour colour,
                  Align align = Align::left);

// The length in bytes of the longest start that fits, and at least one character.
std::size_t fitting_length(std::string_view text, const Font& font, int width);
// Breaks at line ends and spaces, and inside a word that is too long by itself.
std::vector<std::string> wrap_text(std::string_view text, const Font& font, int width);

}  // namespace pm
