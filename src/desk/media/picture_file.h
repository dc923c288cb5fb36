#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>

#include "base/files.h"
#include "desk/media/image.h"

// BMP, PNG and JPEG, told apart by content. A bad picture throws a base::Error with the cause.
namespace desk {

// For a picture, a set or a sound.
constexpr std::size_t max_media_file = 64 * base::mebibyte;
constexpr int max_picture_side = 8192;

struct PictureSize {
    int width = 0;
    int height = 0;
};

// Refuses a size that is empty or past the limit.
PictureSize checked_size(std::int64_t width, std::int64_t height);

// Reads only the header.
PictureSize measure_picture(std::string_view bytes);
Image decode_picture(std::string_view bytes);
// ".bmp", ".png" or ".jpg"; "" for anything else.
std::string picture_ending(std::string_view bytes);

// Refuses a pipe or a device, for which a window would wait for ever.
std::string read_media_file(const std::string& path);
Image read_picture(const std::string& path);

std::string encode_png(const Image& image);

}  // namespace desk
