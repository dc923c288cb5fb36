#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace desk {

struct Sound {
    int rate = 0;
    int channels = 0;                   // 1 or 2
    std::vector<std::int16_t> samples;  // the channels take turns
};

// WAV of any encoding, Ogg, FLAC, MP3, AU and whatever else libsndfile reads. A sound that is damaged,
// or unpacks to more than the limit for a file, throws a base::Error with the cause. One that is only cut
// short may be read as far as it goes.
Sound decode_sound(std::string_view bytes);
Sound read_sound(const std::string& path);

// 16-bit PCM, which libcanberra plays on every device.
std::string encode_wave(const Sound& sound);

}  // namespace desk
