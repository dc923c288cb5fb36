#pragma once

#include <cstdio>  // jpeglib.h needs FILE
#include <cstdlib>

#include <jpeglib.h>

#include "media/made_files.h"

namespace media_test {

// 32 by 16 pixels: the top left quarter is black and the rest white.
inline std::string jpeg_file(J_COLOR_SPACE space, int components, bool progressive, int orientation = 0) {
    jpeg_compress_struct jpeg{};
    jpeg_error_mgr errors{};
    jpeg.err = jpeg_std_error(&errors);
    jpeg_create_compress(&jpeg);
    unsigned char* buffer = nullptr;
    unsigned long size = 0;
    jpeg_mem_dest(&jpeg, &buffer, &size);
    jpeg.image_width = 32;
    jpeg.image_height = 16;
    jpeg.input_components = components;
    jpeg.in_color_space = space;
    jpeg_set_defaults(&jpeg);
    jpeg_set_quality(&jpeg, 100, TRUE);
    if (progressive) jpeg_simple_progression(&jpeg);
    jpeg_start_compress(&jpeg, TRUE);
    const std::string exif = "Exif" + bytes_of({0, 0,    'M', 'M', 0, 42, 0, 0, 0, 8,           0, 1,
                                                1, 0x12, 0,   3,   0, 0,  0, 1, 0, orientation, 0, 0});
    jpeg_write_marker(&jpeg, JPEG_APP0 + 1, reinterpret_cast<const JOCTET*>(exif.data()),
                      static_cast<unsigned>(exif.size()));
    for (int y = 0; y < 16; ++y) {
        std::vector<JSAMPLE> samples(static_cast<std::size_t>(32 * components), 255);
        if (y < 8) std::fill_n(samples.begin(), 16 * components, 0);
        JSAMPROW row = samples.data();
        jpeg_write_scanlines(&jpeg, &row, 1);
    }
    jpeg_finish_compress(&jpeg);
    jpeg_destroy_compress(&jpeg);
    std::string bytes(reinterpret_cast<char*>(buffer), size);
    std::free(buffer);
    return bytes;
}

}  // namespace media_test
