#include "mined/ui/tile.h"

#include <array>

#include "base/index.h"
#include "pm/core/sprite.h"
#include "pm/core/text.h"

namespace mined {
namespace {

using pm::Colour;
using pm::Rect;

constexpr Colour ground = 0xDEDEDA;
constexpr Colour grid_line = 0x989898;
constexpr std::array number_colours{0x0000F0, 0x007800, 0xE00000, 0x000078,
                                    0x800000, 0x007878, 0x000000, 0x686868};

bool is_raised(const Tile& tile) {
    using enum Picture;
    return !tile.pressed && (tile.picture == covered || tile.picture == marked || tile.picture == question ||
                             tile.picture == right_mark || tile.picture == wrong_mark);
}

// Darker as well as redder, so that it reads without colour.
Colour shade_of(int percent) {
    if (percent == 0) return 0xB8F8B8;
    return desk::blend(0xA01818, 0xECE0B8, static_cast<float>(percent) / 100);
}

Colour face_of(const Tile& tile) {
    if (tile.light == Tile::Light::subject) return 0xFFEC50;
    if (tile.light == Tile::Light::safe) return 0x90F090;
    if (tile.light == Tile::Light::mine) return 0xFF9080;
    if (tile.light == Tile::Light::reason) return 0xC0ECFF;
    if (tile.coloured && tile.picture == Picture::exploded) return 0xF00000;
    if (tile.coloured && tile.picture == Picture::right_mark) return 0x48D048;
    if (!is_raised(tile)) return ground;
    return tile.percent >= 0 && tile.picture != Picture::marked ? shade_of(tile.percent) : pm::scheme().face;
}

// The art comes in two sizes; take whichever fills more of the square at a whole zoom.
void draw_art(const std::string& name, const Rect& square, Colour face) {
    const int room = square.w * 5 / 6;
    const int side = room / 19 * 19 >= room / 13 * 13 ? 19 : 13;
    pm::Sprite::named("mined/" + name + "-" + std::to_string(side) + ".png")
        .draw(square, std::max(1, room / side), face);
}

void draw_sign(const std::string& sign, const Rect& square, int hundredths, Colour ink, bool bold = true) {
    pm::draw_text(sign, square.inset(-square.w, 0), {square.w * hundredths / 100, bold}, ink,
                  pm::Align::centre);
}

bool is_proved(const Tile& tile) {
    return tile.light == Tile::Light::safe || tile.light == Tile::Light::mine;
}

// A tick or a cross, so that the two read without colour.
void draw_proof(const Tile& tile, const Rect& square) {
    const auto at = [&](int x, int y) {
        return pm::Point{square.x + square.w * x / 24, square.y + square.h * y / 24};
    };
    const int width = std::max(2, square.w / 8);
    if (tile.light == Tile::Light::safe)
        return pm::draw_line({at(7, 13), at(10, 17), at(17, 7)}, width, pm::colour::black);
    pm::draw_line({at(7, 7), at(17, 17)}, width, pm::colour::black);
    pm::draw_line({at(17, 7), at(7, 17)}, width, pm::colour::black);
}

void draw_content(const Tile& tile, const Rect& square, Colour face) {
    switch (tile.picture) {
        case Picture::number:
            return draw_sign(std::to_string(tile.number), square, 76,
                             base::nth(number_colours, tile.number - 1));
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
        tile.percent > 55 && tile.light == Tile::Light::none ? pm::colour::white : pm::colour::black;
    if (is_proved(tile)) return;
    if (tile.picture == Picture::question) {
        draw_sign("?", square, 72, ink);
    } else if (tile.letter != 0) {
        draw_sign({tile.letter}, square, 62, ink);
    } else if (tile.percent >= 0 && square.w >= 22 && !tile.pressed) {
        draw_sign((tile.estimated ? "~" : "") + std::to_string(tile.percent), square,
                  tile.estimated || tile.percent == 100 ? 42 : 50, ink, false);
    }
}

}  // namespace

void draw_tile(const Tile& tile, const Rect& square) {
    const int line = std::max(1, square.w / 24);
    const Colour face = face_of(tile);
    pm::fill(square, face);
    draw_content(tile, square, face);
    if (tile.picture == Picture::marked && tile.percent >= 0) {
        pm::outline(square, shade_of(tile.percent), 2 * line);  // A red flag would be lost on the shade.
    } else if (is_raised(tile)) {
        pm::raised(square, 2 * line);
    } else {
        pm::fill({square.x, square.y, square.w, line}, grid_line);
        pm::fill({square.x, square.y, line, square.h}, grid_line);
    }
    if (is_proved(tile)) draw_proof(tile, square);
    if (tile.light == Tile::Light::subject || is_proved(tile))
        pm::outline(square, pm::colour::black, 2 * line);
    if (tile.light == Tile::Light::reason) pm::outline(square, 0x0060C0, line);
    if (tile.cursor) {
        pm::outline(square, 0x0000A0, 2 * line);
        pm::outline(square.inset(2 * line), pm::colour::white, line);
    }
}

}  // namespace mined
