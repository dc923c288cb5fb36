#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "desk/face.h"
#include "pm/platform/fonts.h"

// Type: our bitmap face where the scheme asks for it and it has the letters, and else a system font.
namespace pm {

struct Font {
    // In pixels. Our face is of size 13, and is enlarged by the whole factor that comes nearest.
    int size = 13;
    bool bold = false;
    bool italic = false;

    int line_height() const;
    // The baseline that centres capitals and digits in an area.
    int baseline_in(const Rect& area) const;
};

// Whether our face or any system font has its letters.
bool can_draw(std::string_view text);
int text_width(std::string_view text, const Font& font);
// One for each character.
std::vector<LetterPlace> letter_places(std::string_view text, const Font& font);
void draw_text(std::string_view text, Point baseline, const Font& font, Colour colour);

// From bitmaps/, such as "common/small". It is read once. A missing or damaged file gives a face with no
// letters, and one message.
const desk::Face& face_named(const std::string& name);
void draw_ink(const std::vector<desk::Ink>& ink, Point baseline, int zoom, Colour colour);

}  // namespace pm
