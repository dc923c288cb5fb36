#include "pm/core/text.h"

#include "base/text.h"
#include "desk/line_break.h"

namespace pm {
namespace {

int left_edge(int width, const Rect& area, Align align) {
    return area.x + (align == Align::left ? 0 : (area.w - width) / (align == Align::centre ? 2 : 1));
}

}  // namespace

void draw_text(std::string_view text, const Rect& area, const Font& font, Colour colour, Align align) {
    std::string shown(text);
    if (text_width(text, font) > area.w) {
        shown.resize(fitting_length(text, font, area.w - text_width("...", font)));
        shown += "...";
    }
    draw_text(shown, Point{left_edge(text_width(shown, font), area, align), font.baseline_in(area)}, font,
              colour);
}

void draw_caption(const desk::Caption& caption, const Rect& area, const Font& font, Colour colour,
                  Align align) {
    draw_text(caption.text, area, font, colour, align);
    if (caption.mnemonic >= caption.text.size()) return;
    const auto before = std::count_if(caption.text.data(), caption.text.data() + caption.mnemonic,
                                      [](char byte) { return (byte & 0xC0) != 0x80; });
    const std::vector<LetterPlace> places = letter_places(caption.text, font);
    const auto [start, end] = places.at(static_cast<std::size_t>(before));
    const int width = text_width(caption.text, font);
    if (width > area.w && end + text_width("...", font) > area.w) return;
    fill({left_edge(std::min(width, area.w), area, align) + start, font.baseline_in(area) + px(1),
          end - start, px(1)},
         colour);
}

std::size_t fitting_length(std::string_view text, const Font& font, int width) {
    std::size_t fitting = 0;
    for (std::string_view rest = text; !rest.empty() && fitting < 4096;) {
        base::take_character(rest);
        const std::size_t length = text.size() - rest.size();
        if (fitting > 0 && text_width(text.substr(0, length), font) > width) break;
        fitting = length;
    }
    return fitting;
}

std::vector<std::string> wrap_text(std::string_view text, const Font& font, int width) {
    std::vector<std::string> lines;
    for (std::string_view rest : base::split(text, '\n')) {
        do {
            std::size_t length = fitting_length(rest, font, width);
            const std::string_view words =
                desk::first_line_of(rest, [length](std::string_view line) { return line.size() <= length; });
            if (length < rest.size() && !words.empty()) length = words.size();
            lines.emplace_back(rest.substr(0, length));
            rest = base::trim(rest.substr(length));
        } while (!rest.empty());
    }
    return lines;
}

}  // namespace pm
