#include "pm/sprite.h"

#include <FL/Fl.H>
#include <FL/fl_draw.H>

#include <FL/Fl_PNG_Image.H>
#include <array>
#include <map>

#include "base/error.h"
#include "base/files.h"
#include "base/paths.h"
#include "pm/application.h"

namespace pm {
namespace {

std::string why_unreadable(const std::string& path) {
    try {
        base::list_folder(base::folder_of(path));  // One message then serves for all its pictures.
        base::read_file(path, 64 * base::mebibyte);
    } catch (const base::Error& error) {
        return error.what();
    }
    return path + ": this is not a PNG picture.";
}

}  // namespace

const Sprite& Sprite::named(const std::string& name) {
    static std::map<std::string, Sprite> sprites;
    const auto [found, is_new] = sprites.try_emplace(name);
    Sprite& sprite = found->second;
    if (!is_new) return sprite;

    const std::string path = base::shipped_file("bitmaps/" + name);
    const Fl_PNG_Image image(path.c_str());
    if (image.w() <= 0 || image.d() <= 0 || image.array == nullptr) {
        app().storage().tell_once(why_unreadable(path));
        return sprite;
    }
    sprite.size_ = {image.w(), image.h()};
    const int depth = image.d();
    const int step = depth >= 3 ? 1 : 0;  // Grey has one value for all three.
    for (int index = 0; index < image.w() * image.h(); ++index) {
        const std::uint8_t* pixel = image.array + index * depth;
        const std::uint8_t alpha = depth % 2 == 0 ? pixel[depth - 1] : 255;
        sprite.rgba_.insert(sprite.rgba_.end(), {pixel[0], pixel[step], pixel[2 * step], alpha});
    }
    return sprite;
}

void Sprite::draw(const Rect& area, int zoom, Colour behind) const {
    const Rect box = area.centred(size(zoom));
    if (box.empty()) return;
    std::array<std::uint8_t, 3> back{};
    Fl::get_color(behind, back[0], back[1], back[2]);
    std::vector<std::uint8_t> pixels;
    pixels.reserve(static_cast<std::size_t>(box.w * box.h) * 3);
    for (int y = 0; y < box.h; ++y) {
        for (int x = 0; x < box.w; ++x) {
            const std::uint8_t* source = rgba_.data() + 4 * (y / zoom * size_.w + x / zoom);
            for (std::size_t channel = 0; channel < 3; ++channel) {
                pixels.push_back(static_cast<std::uint8_t>(
                    (source[channel] * source[3] + back[channel] * (255 - source[3])) / 255));
            }
        }
    }
    fl_draw_image(pixels.data(), box.x, box.y, box.w, box.h);
}

}  // namespace pm
