#include "chess/view/piece_images.h"

#include <algorithm>
#include <cmath>

#include "base/index.h"

namespace chess {
namespace {

int brightness_of(desk::Rgba pixel) {
    return (77 * pixel.red + 150 * pixel.green + 29 * pixel.blue) >> 8;
}

bool is_grey(desk::Rgba pixel) {
    const auto [least, most] = std::minmax({pixel.red, pixel.green, pixel.blue});
    return most - least <= 12;
}

bool is_mostly_grey(const desk::Image& picture) {
    long lead = 0;
    for (const desk::Rgba pixel : picture.pixels()) {
        // Black outlines say nothing about a piece's colour.
        if (pixel.alpha > 200 && (!is_grey(pixel) || pixel.red > 24)) lead += is_grey(pixel) ? 1 : -1;
    }
    return lead >= 0;
}

// The median, leaving out what is darker than `darkest`.
int usual_brightness(const desk::Image& picture, int darkest) {
    std::array<int, 256> pixels{};
    int total = 0;
    for (const desk::Rgba pixel : picture.pixels()) {
        if (pixel.alpha <= 200 || brightness_of(pixel) < darkest) continue;
        ++pixels[brightness_of(pixel)];
        ++total;
    }
    int brightness = 0;
    for (int seen = pixels[0]; 2 * seen < total;) seen += pixels[++brightness];
    return brightness;
}

// Shadows darken the colour, and highlights add white to it.
std::uint8_t shade(int colour, int brightness, int body, int gloss_percent) {
    if (brightness < body) return static_cast<std::uint8_t>(colour * brightness / body);
    const int room = std::max(1, 255 - body);
    return static_cast<std::uint8_t>(colour + (brightness - body) * std::min(room, 255 - colour) *
                                                  gloss_percent / (100 * room));
}

void draw_dot(desk::Image& image, int left, int top, int square_size) {
    for (int y = 0; y < square_size; ++y) {
        for (int x = 0; x < square_size; ++x) {
            const double radius = std::hypot(x + 0.5 - square_size / 2.0, y + 0.5 - square_size / 2.0);
            const auto alpha =
                static_cast<std::uint8_t>(255 * std::clamp(square_size * 0.17 - radius + 0.5, 0.0, 1.0));
            image.at(left + x, top + y) = desk::over({0, 0, 128, alpha}, image.at(left + x, top + y));
        }
    }
}

}  // namespace

const PieceImages::Source& PieceImages::source(View view, Piece piece, int width) {
    const int id = picture_id(view, piece);
    const std::string folder = width <= usual_picture_width ? "chess/pieces" : "chess/large-pieces";
    if (const auto known = sources_.find({id, folder}); known != sources_.end()) return known->second;

    const int white_id = picture_id(view, {white, piece.kind});
    Source source;
    source.from_white = set_ && set_->find({id}) == nullptr && set_->find({white_id}) != nullptr;
    source.picture = desk::picture_or_default(set_, {id, white_id}, folder);
    // In place of a damaged picture, the other side's will do: it takes this side's colour.
    if (source.picture.empty())
        source.picture = desk::picture_or_default({}, {picture_id(view, {black, piece.kind})}, folder);
    if (source.picture.empty()) source.picture = desk::Image(1, 1);
    if (const desk::Rgba key = source.picture.at(0, source.picture.height() - 1); key.alpha == 255)
        source.picture = desk::without_colour(std::move(source.picture), key);
    source.tinted = source.from_white || is_mostly_grey(source.picture);
    source.body_grey = usual_brightness(source.picture, piece.side == white || source.from_white ? 25 : 0);
    return sources_[{id, folder}] = std::move(source);
}

desk::Image PieceImages::image(View view, Piece piece, int width, desk::Rgba colour) {
    const Source& from = source(view, piece, width);
    const int height = view == View::solid ? 2 * width : width;
    const bool pixel_art = from.picture.width() <= 64;
    desk::Image fitted =
        desk::fitted(from.picture, width, height, pixel_art ? desk::Scaling::crisp : desk::Scaling::smooth);
    for (desk::Rgba& pixel : fitted.pixels()) {
        if (!from.tinted || pixel.alpha == 0 || (!from.from_white && !is_grey(pixel))) continue;
        const auto tint = [&, brightness = brightness_of(pixel)](int channel) {
            return shade(channel, brightness, from.body_grey, from.from_white ? 50 : 100);
        };
        pixel = {tint(colour.red), tint(colour.green), tint(colour.blue), pixel.alpha};
    }
    const int spare_height = height - fitted.height();
    return desk::cropped(fitted, (fitted.width() - width) / 2,
                         view == View::solid ? -spare_height : -spare_height / 2, width, height);
}

desk::Image diagram(PieceImages& pieces, const std::vector<std::string_view>& rows, int square_size) {
    std::size_t columns = 1;
    for (const std::string_view row : rows) columns = std::max(columns, row.size());
    desk::Image image(static_cast<int>(columns) * square_size, base::count(rows) * square_size,
                      desk::opaque(0xFFFFFF));
    const desk::Image dark_square(square_size, square_size, desk::opaque(0xB8B8B8));
    for (int row = 0; row < base::count(rows); ++row) {
        for (int column = 0; column < base::count(rows[row]); ++column) {
            const int x = column * square_size;
            const int y = row * square_size;
            const char letter = rows[row][column];
            if ((base::count(rows) - row + column) % 2 == 1) image.draw(dark_square, x, y);
            if (letter == '*') draw_dot(image, x, y, square_size);
            if (const Piece piece = piece_of(letter))
                image.draw(pieces.image(View::flat, piece, square_size,
                                        desk::opaque(piece.side == white ? 0xF8F8F8 : 0x303030)),
                           x, y);
        }
    }
    return image;
}

}  // namespace chess
