#include "klondike/ui/note.h"

#include "pm/core/text.h"

namespace klondike {

using pm::px;

Note::Note(const std::string& text, const TableLayout& layout) {
    if (text.empty()) return;
    const pm::Font font = pm::control_font();
    lines_ = pm::wrap_text(text, font, layout.table().w - px(40));
    pm::Extent size{0, base::count(lines_) * font.line_height() + px(12)};
    for (const std::string& line : lines_) size.w = std::max(size.w, pm::text_width(line, font) + px(24));
    area_ = layout.note(size, px(8));
}

void Note::paint() const {
    if (lines_.empty()) return;
    pm::fill(area_, pm::scheme().note);
    pm::outline(area_, pm::scheme().text);
    pm::draw_lines(lines_, area_.below(px(6)), pm::control_font(), pm::scheme().text, pm::Align::centre);
}

}  // namespace klondike
