#pragma once

#include <string_view>

#include "desk/media/picture_file.h"

// The decoders behind picture_file.h. Each checks the size before it allocates.
namespace desk {

PictureSize measure_bmp(std::string_view bytes);
Image decode_bmp(std::string_view bytes);

PictureSize measure_jpeg(std::string_view bytes);
Image decode_jpeg(std::string_view bytes);

}  // namespace desk
