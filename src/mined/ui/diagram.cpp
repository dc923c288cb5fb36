#include "mined/ui/diagram.h"

#include "base/index.h"
#include "base/sentences.h"
#include "base/text.h"
#include "base/words.h"
#include "mined/play/speech.h"
#include "mined/ui/tile.h"
#include "pm/core/look.h"

namespace mined {
namespace {

std::optional<Tile> tile_of(char sign) {
    if (sign >= '1' && sign <= '8')
        return Tile{.picture = Picture::number, .number = static_cast<std::uint8_t>(sign - '0')};
    if (sign >= 'a' && sign <= 'z') return Tile{.letter = static_cast<char>(sign - 'a' + 'A')};
    constexpr std::string_view signs = "H0 F?X*WR";  // in the order of Picture
    const std::size_t place = signs.find(sign);
    if (place == std::string_view::npos) return std::nullopt;
    return Tile{.picture = static_cast<Picture>(place), .coloured = sign == 'R'};
}

using Diagram = std::vector<std::vector<std::optional<Tile>>>;

Diagram parse_diagram(const std::string& rows) {
    constexpr std::string_view lights = "!=^+";  // in the order of Tile::Light
    Diagram diagram;
    for (const std::string_view row : base::split(rows, '\n')) {
        auto& tiles = diagram.emplace_back();
        for (const char sign : row) {
            const std::size_t light = lights.find(sign);
            if (light == std::string_view::npos) {
                if (sign != ' ') tiles.push_back(tile_of(sign));
            } else if (!tiles.empty()) {
                if (auto& last = tiles.back()) last->light = static_cast<Tile::Light>(light + 1);
            }
        }
    }
    return diagram;
}

std::string diagram_words(const std::string& rows) {
    const Diagram diagram = parse_diagram(rows);
    const auto words = [&](Square square) {
        const auto& tile = base::nth(base::nth(diagram, square.y), square.x);
        return tile ? tile_words(*tile) : tr_in("in a diagram: no square here", "gap");
    };
    if (diagram.size() == 1 && diagram.front().size() == 1) return words({});
    std::string text;
    for (int y = 0; y < base::count(diagram); ++y)
        text = base::sentences({text, row_words(y, base::count(base::nth(diagram, y)), words)});
    return text;
}

}  // namespace

pm::DiagramPainter diagram_painter() {
    constexpr int side = 24;
    const auto size = [](const std::string& rows) {
        const Diagram diagram = parse_diagram(rows);
        int columns = 0;
        for (const auto& row : diagram) columns = std::max(columns, base::count(row));
        return pm::Extent{pm::px(columns * side + 2), pm::px(base::count(diagram) * side + 2)};
    };
    const auto draw = [](const std::string& rows, pm::Point corner) {
        std::vector<std::pair<Tile, pm::Rect>> squares;
        pm::Rect place{0, corner.y + pm::px(1), pm::px(side), pm::px(side)};
        for (const auto& row : parse_diagram(rows)) {
            place.x = corner.x + pm::px(1);
            for (const auto& tile : row) {
                if (tile) squares.emplace_back(*tile, place);
                place.x += place.w;
            }
            place.y += place.h;
        }
        // Outlines first, so that only their outer edges stay.
        for (const auto& [tile, area] : squares) pm::fill(area.inset(-pm::px(1)), pm::scheme().shadow);
        for (const auto& [tile, area] : squares) draw_tile(tile, area);
    };
    return {size, draw, diagram_words};
}

}  // namespace mined
