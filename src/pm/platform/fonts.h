#pragma once

#include <cstddef>
#include <string_view>
#include <vector>

#include "pm/platform/canvas.h"

// The system's fonts. None is read until one of these is called.
namespace pm {

struct SystemFont {
    int size = 0;  // in pixels
    bool bold = false;
    bool italic = false;
};

// Where a character begins and ends, from the left of its text. One that reads leftward ends left of its
// start.
struct LetterPlace {
    int start = 0;
    int end = 0;
};

bool system_font_has(std::string_view text);
int system_text_width(std::string_view text, const SystemFont& font);
// One for each character, in the order typed.
std::vector<LetterPlace> system_letter_places(std::string_view text, const SystemFont& font);
void draw_system_text(std::string_view text, Point baseline, const SystemFont& font, Colour colour);

}  // namespace pm
