#include "pm/core/font.h"

#include <algorithm>
#include <map>

#include "base/error.h"
#include "base/text.h"
#include "pm/core/look.h"
#include "pm/core/program.h"

namespace pm {
namespace {

constexpr int face_size = 13;
constexpr int face_line = 16;
constexpr int face_capitals = 10;
constexpr int small_face_capitals = 7;

// 0 if the font is too small for the face. Sizes near the usual one all take the window's scale, so that
// their pixels are as large as its others.
int zoom_of(const Font& font) {
    if (font.size < px(11)) return (font.size + 2) / face_size;
    return px((font.size / scale() + 4) / face_size);
}

// With no face, the text is for a system font.
struct Lettering {
    const desk::Face* face = nullptr;
    int zoom = 1;
};

Lettering lettering_for(std::string_view text, const Font& font) {
    if (!scheme().bitmap_type) return {};
    const int zoom = zoom_of(font);
    if (zoom == 0) {
        static const desk::Face& small = face_named("common/small");
        if (small.has_all(text)) return {&small};
    }
    static const desk::Face& usual = face_named("common/system");
    return {usual.has_all(text) ? &usual : nullptr, std::max(1, zoom)};
}

// Our face grows only by whole factors, so its line can be too low for a system font of the size asked for.
SystemFont system_font(const Font& font) {
    const int largest = font.line_height() * (face_line - 2) / face_line;
    return {scheme().bitmap_type ? std::min(font.size, largest) : font.size, font.bold, font.italic};
}

}  // namespace

int Font::line_height() const {
    if (scheme().bitmap_type) return face_line * std::max(1, zoom_of(*this));
    return (size * face_line + face_size / 2) / face_size;
}

int Font::baseline_in(const Rect& area) const {
    const int capitals = scheme().bitmap_type ? std::max(small_face_capitals, face_capitals * zoom_of(*this))
                                              : (size * 7 + 5) / 10;
    return area.y + (area.h + capitals) / 2;
}

bool can_draw(std::string_view text) {
    return face_named("common/system").has_all(text) || system_font_has(text);
}

int text_width(std::string_view text, const Font& font) {
    const auto [face, zoom] = lettering_for(text, font);
    return face != nullptr ? zoom * face->width_of(text, font.bold)
                           : system_text_width(text, system_font(font));
}

std::vector<LetterPlace> letter_places(std::string_view text, const Font& font) {
    const auto [face, zoom] = lettering_for(text, font);
    if (face == nullptr) return system_letter_places(text, system_font(font));
    std::vector<LetterPlace> places;
    for (int pen = 0; !text.empty(); pen = places.back().end) {
        const char* letter = text.data();
        base::take_character(text);
        places.push_back({pen, pen + zoom * face->width_of({letter, text.data()}, font.bold)});
    }
    return places;
}

void draw_text(std::string_view text, Point baseline, const Font& font, Colour colour) {
    const auto [face, zoom] = lettering_for(text, font);
    if (face == nullptr) return draw_system_text(text, baseline, system_font(font), colour);
    draw_ink(face->ink_of(text, font.bold, font.italic), baseline, zoom, colour);
}

const desk::Face& face_named(const std::string& name) {
    static std::map<std::string, desk::Face> faces;
    const auto [found, is_new] = faces.try_emplace(name);
    try {
        if (is_new) found->second = desk::Face::read(shipped_bitmap(name + ".face"));
    } catch (const base::Error& error) {
        program().storage.tell_once(error.what());
    }
    return found->second;
}

void draw_ink(const std::vector<desk::Ink>& ink, Point baseline, int zoom, Colour colour) {
    std::vector<Rect> areas;
    areas.reserve(ink.size());
    for (const auto& [x, y, w, h] : ink)
        areas.push_back({baseline.x + zoom * x, baseline.y + zoom * y, zoom * w, zoom * h});
    fill_all(areas, colour);
}

}  // namespace pm
