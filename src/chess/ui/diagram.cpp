#include "chess/ui/diagram.h"

#include "base/index.h"
#include "base/text.h"
#include "pm/core/look.h"

namespace chess {

std::string diagram_rows(const Position& position, Side near) {
    std::string rows;
    for (int rank = 7; rank >= 0; --rank) {
        for (int file = 0; file < 8; ++file) rows += letter_of(position.at(square_at(file, rank)));
        if (rank > 0) rows += '\n';
    }
    return near == white ? rows : std::string(rows.rbegin(), rows.rend());
}

// On paper it is three times as fine as on the screen.
void paint_diagram(PieceImages& pieces, const std::string& rows, pm::Point corner, int square_size) {
    const int fineness = pm::is_printing() ? 3 : 1;
    const desk::Image image = desk::dimmed(diagram(pieces, base::split(rows, '\n'), fineness * square_size),
                                           pm::scheme().game_brightness);
    pm::draw_pixels(image, corner, fineness);
    const pm::Rect place{corner.x, corner.y, image.width() / fineness, image.height() / fineness};
    pm::outline(place.inset(-1), pm::scheme().text, 1);
}

pm::DiagramPainter diagram_painter(PieceImages& pieces) {
    constexpr int square_size = 30;
    const auto size = [](const std::string& rows) {
        const auto lines = base::split(rows, '\n');
        return pm::Extent{base::count(lines.front()) * pm::px(square_size) + 2,
                          base::count(lines) * pm::px(square_size) + 2};
    };
    return {size, [&pieces](const std::string& rows, pm::Point corner) {
                paint_diagram(pieces, rows, {corner.x + 1, corner.y + 1}, pm::px(square_size));
            }};
}

}  // namespace chess
