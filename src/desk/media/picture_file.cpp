#include "desk/media/picture_file.h"

#include <array>

#include "base/error.h"
#include "base/words.h"

namespace desk {
namespace {

struct Codec {
    std::string_view signature;
    const char* ending;
    PictureSize (*measure)(std::string_view);
    Image (*decode)(std::string_view);
};

constexpr std::array codecs{
    Codec{"BM", ".bmp", measure_bmp, decode_bmp},
    Codec{"BA", ".bmp", measure_bmp, decode_bmp},
    Codec{"\x89PNG", ".png", measure_png, decode_png},
    Codec{"\xFF\xD8", ".jpg", measure_jpeg, decode_jpeg},
};

const Codec* find_codec(std::string_view bytes) {
    for (const Codec& codec : codecs) {
        if (bytes.starts_with(codec.signature)) return &codec;
    }
    return nullptr;
}

const Codec& codec_for(std::string_view bytes) {
    if (const Codec* codec = find_codec(bytes)) return *codec;
    throw base::Error(bytes.empty() ? tr("the file is empty") : tr("not a BMP, PNG or JPEG picture"));
}

}  // namespace

PictureSize measure_picture(std::string_view bytes) {
    return codec_for(bytes).measure(bytes);
}

Image decode_picture(std::string_view bytes) {
    return codec_for(bytes).decode(bytes);
}

std::string picture_ending(std::string_view bytes) {
    const Codec* codec = find_codec(bytes);
    return codec != nullptr ? codec->ending : "";
}

Image read_picture(const std::string& path) {
    return base::naming_file(path, [&] { return decode_picture(read_media_file(path)); });
}

}  // namespace desk
