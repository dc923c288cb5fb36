#pragma once

#include <string>
#include <string_view>

#include "desk/image/image.h"

// A bad picture throws a base::Error with the cause.
namespace desk {

PictureSize measure_png(std::string_view bytes);
Image decode_png(std::string_view bytes);
std::string encode_png(const Image& image);

}  // namespace desk
