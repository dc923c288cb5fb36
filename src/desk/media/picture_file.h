#pragma once

#include <string>
#include <string_view>

#include "desk/image/png.h"
#include "desk/media/media_file.h"

// BMP, PNG and JPEG, told apart by content. A bad picture throws a base::Error with the cause.
namespace desk {

// Reads only the header.
PictureSize measure_picture(std::string_view bytes);
Image decode_picture(std::string_view bytes);
// ".bmp", ".png" or ".jpg"; "" for anything else.
std::string picture_ending(std::string_view bytes);

Image read_picture(const std::string& path);

// The decoders behind these. Each checks the size before it allocates.
PictureSize measure_bmp(std::string_view bytes);
Image decode_bmp(std::string_view bytes);
PictureSize measure_jpeg(std::string_view bytes);
Image decode_jpeg(std::string_view bytes);

}  // namespace desk
