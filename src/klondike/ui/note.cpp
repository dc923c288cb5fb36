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
    const pm::Font font = pm::control_font();
    pm::fill(area_, pm::scheme().note);
    pm::outline(area_, pm::scheme().text);
    pm::Rect row{area_.x, area_.y + px(6), area_.w, font.line_height()};
    for (const std::string& line : lines_) {
        pm::draw_text(line, row, font, pm::scheme().text, pm::Align::centre);
        row.y += row.h;
    }
}

}  // namespace klondike
