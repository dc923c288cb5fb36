#include "mined/ui/tile.h"

#include "base/index.h"
#include "mined/ui/tile_colours.h"
#include "pm/core/sprite.h"
#include "pm/core/text.h"

namespace mined {
namespace {

using pm::Colour;
using pm::Rect;

const TileColours& tile_colours() {
    return tiles_for(pm::scheme().tone);
}

// Of the grid. Bevels and outlines go by it too. The smallest digits are 5 pixels high, so squares of that
// size have no room for a grid.
int line_width(const Rect& square) {
    return square.w <= 5 ? 0 : std::max(1, square.w / 24);
}

bool is_raised(const Tile& tile) {
    using enum Picture;
    return !tile.pressed && (tile.picture == covered || tile.picture == marked || tile.picture == question ||
                             tile.picture == right_mark || tile.picture == wrong_mark);
}

Colour face_of(const Tile& tile) {
    const TileColours& colours = tile_colours();
    if (tile.light == Tile::Light::subject) return colours.subject;
    if (tile.light == Tile::Light::safe) return colours.safe;
    if (tile.light == Tile::Light::mine) return colours.mine;
    if (tile.light == Tile::Light::reason) return colours.reason;
    if (tile.coloured && tile.picture == Picture::exploded) return colours.exploded;
    if (tile.coloured && tile.picture == Picture::right_mark) return colours.right_mark;
    if (!is_raised(tile)) return colours.ground;
    return tile.percent >= 0 && tile.picture != Picture::marked ? colours.shade_of(tile.percent)
                                                                : colours.covered;
}

// Pictures and numbers come in two sizes. Both take the one that fills more of the square at a whole zoom,
// so that all the pixels on a board are as large.
struct ArtSize {
    explicit ArtSize(const Rect& square) {
        const int room = square.w * 5 / 6;
        const int side = room / 19 * 19 >= room / 13 * 13 ? 19 : 13;
        suffix = "-" + std::to_string(side);
        zoom = std::max(1, room / side);
    }

    std::string suffix;
    int zoom;
};

void draw_art(const std::string& name, const Rect& square, Colour face) {
    const ArtSize art(square);
    const bool dark = pm::scheme().is_dark() && name != "explosion";  // That one is bright already.
    pm::Sprite::named("mined/" + name + art.suffix + (dark ? "-dark.png" : ".png"))
        .draw(square, art.zoom, face);
}

// A sign in one of our faces, and the room that it takes.
struct BitmapSign {
    BitmapSign(const std::string& face, const std::string& sign, int factor)
        : ink(pm::face_named(face).ink_of(sign)), zoom(factor) {
        for (const desk::Ink& part : ink) {
            size.w = std::max(size.w, zoom * (part.x + part.w));
            size.h = std::max(size.h, zoom * -part.y);
        }
    }

    std::vector<desk::Ink> ink;
    int zoom;
    pm::Extent size;
};

// The Smooth scheme, paper and a missing face get a font, so many hundredths of the square high. On the
// smallest squares a font would only be a blur.
void draw_sign(const std::string& sign, const BitmapSign& art, const Rect& square, int hundredths, Colour ink,
               bool bold = true) {
    if ((!pm::scheme().bitmap_type && square.w > 10) || art.ink.empty())
        return pm::draw_text(sign, square.inset(-square.w, 0), {square.w * hundredths / 100, bold}, ink,
                             pm::Align::centre);
    const Rect place = square.centred(art.size);
    pm::draw_ink(art.ink, {place.x, place.bottom()}, art.zoom, ink);
}

BitmapSign numeral(const std::string& sign, const Rect& square) {
    const ArtSize art(square);
    BitmapSign best("mined/numbers" + art.suffix, sign, art.zoom);
    // A large board on a small screen has squares that are too small for those.
    for (const char* face : {"common/small", "mined/numbers-5"}) {
        if (best.size.h > square.h - 2 * line_width(square)) best = BitmapSign(face, sign, 1);
    }
    return best;
}

// The tallest that stays clear of the bevel, and smaller than a number.
BitmapSign figures(const std::string& sign, const Rect& square) {
    BitmapSign tallest("common/small", sign, 1);
    for (int zoom = 1; zoom <= square.w / 14; ++zoom) {
        for (const char* face : {"common/small", "common/system"}) {
            const BitmapSign other(face, sign, zoom);
            const bool fits =
                other.size.w < square.w - 4 * line_width(square) && other.size.h <= square.h * 45 / 100;
            if (fits && other.size.h > tallest.size.h) tallest = other;
        }
    }
    return tallest;
}

void draw_number(int number, const Rect& square) {
    const std::string sign = std::to_string(number);
    const int line = line_width(square);
    draw_sign(sign, numeral(sign, square),
              {square.x + line, square.y + line, square.w - line, square.h - line}, 79,
              base::nth(tile_colours().numbers, number - 1));
}

bool is_proved(const Tile& tile) {
    return tile.light == Tile::Light::safe || tile.light == Tile::Light::mine;
}

// A tick or a cross would hide a letter, a number or a flag.
bool shows_proof(const Tile& tile) {
    return is_proved(tile) && tile.letter == 0 &&
           (tile.picture == Picture::covered || tile.picture == Picture::question);
}

// A tick or a cross, so that the two read without colour.
void draw_proof(const Tile& tile, const Rect& square) {
    const auto at = [&](int x, int y) {
        return pm::Point{square.x + square.w * x / 24, square.y + square.h * y / 24};
    };
    const int width = std::max(2, square.w / 8);
    if (tile.light == Tile::Light::safe)
        return pm::draw_line({at(7, 13), at(10, 17), at(17, 7)}, width, tile_colours().ink);
    pm::draw_line({at(7, 7), at(17, 17)}, width, tile_colours().ink);
    pm::draw_line({at(17, 7), at(7, 17)}, width, tile_colours().ink);
}

void draw_content(const Tile& tile, const Rect& square, Colour face) {
    switch (tile.picture) {
        case Picture::number: return draw_number(tile.number, square);
        case Picture::marked:
        case Picture::right_mark: return draw_art("flag", square, face);
        case Picture::wrong_mark: return draw_art("wrong", square, face);
        case Picture::mine: return draw_art("mine", square, face);
        case Picture::exploded: return draw_art("explosion", square, face);
        case Picture::blank: return;
        case Picture::question:
        case Picture::covered: break;
    }
    const Colour ink =
        tile.percent > 55 && tile.light == Tile::Light::none ? pm::colour::white : tile_colours().ink;
    if (shows_proof(tile)) return;
    if (tile.picture == Picture::question) {
        draw_sign("?", numeral("?", square), square, 72, ink);
    } else if (tile.letter != 0) {
        draw_sign({tile.letter}, figures({tile.letter}, square), square, 62, ink);
    } else if (tile.percent >= 0 && square.w >= 22 && !tile.pressed) {
        const std::string odds = (tile.estimated ? "~" : "") + std::to_string(tile.percent);
        draw_sign(odds, figures(odds, square), square, tile.estimated || tile.percent == 100 ? 42 : 50, ink,
                  false);
    }
}

}  // namespace

void draw_tile(const Tile& tile, const Rect& square) {
    const TileColours& colours = tile_colours();
    const int line = line_width(square);
    const int edge = square.w < 14 ? 1 : 2 * line;
    const Colour face = face_of(tile);
    pm::fill(square, face);
    draw_content(tile, square, face);
    if (tile.picture == Picture::marked && tile.percent >= 0) {
        // A red flag would be lost on the shade, and a dark shade as a thin border.
        pm::outline(square, light_tiles.shade_of(tile.percent), edge);
    } else if (is_raised(tile)) {
        pm::raised(square, edge);
    } else {
        pm::fill({square.x, square.y, square.w, line}, colours.grid);
        pm::fill({square.x, square.y, line, square.h}, colours.grid);
    }
    if (shows_proof(tile)) draw_proof(tile, square);
    if (is_proved(tile)) pm::outline(square, colours.ink, edge);
    if (tile.light == Tile::Light::subject) pm::outline(square, colours.subject_edge, edge);
    if (tile.light == Tile::Light::reason) pm::outline(square, colours.reason_edge, line);
    if (tile.cursor) {
        pm::outline(square, colours.cursor, edge);
        pm::outline(square.inset(edge), colours.inside_cursor, line);
    }
}

}  // namespace mined
