#include "chess/ui/diagram.h"

#include <FL/fl_draw.H>

#include <FL/Fl_Image.H>
#include <FL/Fl_PostScript.H>

#include "base/index.h"
#include "base/text.h"
#include "pm/look.h"

namespace chess {

// On paper it is three times as fine as on the screen.
void paint_diagram(PieceImages& pieces, const std::string& rows, pm::Point corner, int square_size) {
    auto* paper = dynamic_cast<Fl_PostScript_Graphics_Driver*>(fl_graphics_driver);
    const int fineness = paper != nullptr ? 3 : 1;
    const desk::Image image = diagram(pieces, base::split(rows, '\n'), fineness * square_size);
    std::vector<uchar> rgb;
    for (const desk::Rgba pixel : image.pixels()) rgb.insert(rgb.end(), {pixel.red, pixel.green, pixel.blue});

    const pm::Rect place{corner.x, corner.y, image.width() / fineness, image.height() / fineness};
    if (paper != nullptr) {
        Fl_RGB_Image fine(rgb.data(), image.width(), image.height());
        paper->draw_scaled(&fine, place.x, place.y, place.w, place.h);
    } else {
        fl_draw_image(rgb.data(), place.x, place.y, place.w, place.h);
    }
    pm::outline(place.inset(-1), pm::colour::black, 1);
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
