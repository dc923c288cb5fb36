// Renders the pieces and icons of os2chess: chess_art bitmaps/chess

#include <cstdio>
#include <stdexcept>

#include "base/files.h"
#include "chess/view/piece_images.h"
#include "desk/media/picture_file.h"
#include "pieces.h"

namespace art {
namespace {

constexpr int large_width = 256;

// A white knight on a corner of a board.
desk::Image icon(int size) {
    const int rim = std::max(1, size / 32);
    desk::Image image(size, size, desk::opaque(0x10282C));
    for (int y = rim; y < size - rim; ++y) {
        for (int x = rim; x < size - rim; ++x)
            image.at(x, y) = desk::opaque((x < size / 2) == (y < size / 2) ? 0x8FC4B4 : 0x1E6E6E);
    }
    desk::Image knight = flat_pieces(chess::knight, size, std::max(2.6, 90.0 / size))[chess::white];
    for (desk::Rgba& pixel : knight.pixels()) {
        const double brightness = pixel.red / 255.0;
        pixel = {grey(brightness * 1.24, 1).red, grey(brightness * 1.2, 1).red,
                 grey(brightness * 1.06, 1).red, pixel.alpha};
    }
    image.draw(knight, size / 40, 0);
    return image;
}

void render(const std::string& folder) {
    const auto write = [&](const std::string& name, const desk::Image& image) {
        base::write_atomically(folder + "/" + name + ".png", desk::encode_png(image));
    };
    const auto write_piece = [&](int id, const desk::Image& large) {
        constexpr int width = chess::usual_picture_width;
        write("large-pieces/" + std::to_string(id), large);
        write("pieces/" + std::to_string(id), desk::fitted(large, width, 2 * width));
    };
    base::make_folders(folder + "/pieces");
    base::make_folders(folder + "/large-pieces");
    for (int index = 0; index < 6; ++index) {
        const auto kind = static_cast<chess::Kind>(index);
        const Pair solid = solid_pieces(kind, large_width);
        const Pair flat = flat_pieces(kind, large_width, 2.6);
        for (const int side : {0, 1}) {
            write_piece(1 + 6 * side + index, solid[side]);
            write_piece(13 + 6 * side + index, flat[side]);
        }
    }
    for (const int size : {16, 32, 48, 64, 128, 256}) write("icon-" + std::to_string(size), icon(size));
}

}  // namespace
}  // namespace art

int main(int argc, char** argv) try {
    if (argc != 2) throw std::invalid_argument("usage: chess_art FOLDER");
    art::render(argv[1]);
} catch (const std::exception& error) {
    std::fprintf(stderr, "%s\n", error.what());
    return 1;
}
