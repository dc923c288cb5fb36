#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "desk/media/image.h"
#include "desk/media/media_file.h"

// BMP, PNG and JPEG, told apart by content. A bad picture throws a base::Error with the cause.
namespace desk {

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

Image read_picture(const std::string& path);

std::string encode_png(const Image& image);

}  // namespace desk
