#include "desk/media/sound_file.h"

#include <sndfile.h>

#include <algorithm>
#include <cmath>
#include <cstring>
#include <memory>

#include "base/byte_reader.h"
#include "base/index.h"
#include "base/words.h"
#include "desk/media/media_file.h"

namespace desk {
namespace {

constexpr std::size_t wave_header_size = 44;
constexpr int max_sound_rate = 384000;

// Lets libsndfile read from memory.
struct SoundSource {
    static SoundSource& of(void* source) { return *static_cast<SoundSource*>(source); }
    static sf_count_t length(void* source) { return std::ssize(of(source).bytes); }
    static sf_count_t tell(void* source) { return of(source).at; }
    static sf_count_t seek(sf_count_t offset, int whence, void* source) {
        const sf_count_t origin = whence == SEEK_CUR ? tell(source) : whence == SEEK_END ? length(source) : 0;
        return of(source).at = origin + std::clamp(offset, -origin, length(source) - origin);
    }
    static sf_count_t read(void* target, sf_count_t wanted, void* source) {
        const sf_count_t count = std::clamp<sf_count_t>(wanted, 0, length(source) - tell(source));
        std::memcpy(target, of(source).bytes.data() + tell(source), static_cast<std::size_t>(count));
        of(source).at += count;
        return count;
    }

    std::string_view bytes;
    sf_count_t at = 0;
};

std::int16_t sample_of(float level) {
    return static_cast<std::int16_t>(
        std::isnan(level) ? 0 : std::lrint(std::clamp(level * 32768, -32768.0F, 32767.0F)));
}

void append_frames(Sound& sound, const float* levels, sf_count_t frames, int channels) {
    for (; frames > 0; --frames) {
        float sum = 0;
        for (int channel = 0; channel < channels; ++channel, ++levels) {
            if (channels == sound.channels) sound.samples.push_back(sample_of(*levels));
            sum += *levels;
        }
        if (channels != sound.channels)
            sound.samples.push_back(sample_of(sum / static_cast<float>(channels)));
    }
}

}  // namespace

Sound decode_sound(std::string_view bytes) {
    if (bytes.empty()) throw base::Error(tr("the file is empty"));
    SoundSource source{bytes};
    SF_VIRTUAL_IO access{SoundSource::length, SoundSource::seek, SoundSource::read, nullptr,
                         SoundSource::tell};
    SF_INFO info{};
    const std::unique_ptr<SNDFILE, int (*)(SNDFILE*)> file(sf_open_virtual(&access, SFM_READ, &info, &source),
                                                           sf_close);
    const auto damage = [&] {
        return base::Error(tr("the sound is damaged ({cause})", {{"cause", sf_strerror(file.get())}}));
    };
    if (!file && sf_error(nullptr) == SF_ERR_UNRECOGNISED_FORMAT)
        throw base::Error(tr("not a WAV, Ogg, FLAC or MP3 sound"));
    if (!file) throw damage();
    if (info.frames == SF_COUNT_MAX) throw base::cut_off_error();
    if (info.samplerate > max_sound_rate) {
        throw base::Error(tr("its sample rate is {rate} Hz, and the limit is {limit}",
                             {{"rate", info.samplerate}, {"limit", max_sound_rate}}));
    }
    Sound sound{info.samplerate, info.channels == 2 ? 2 : 1, {}};
    constexpr sf_count_t max_samples = (max_media_file - wave_header_size) / sizeof(std::int16_t);
    if (info.frames > max_samples / info.channels) {
        throw base::Error(tr("the sound unpacks to more than the limit of {size} MiB",
                             {{"size", max_media_file / base::mebibyte}}));
    }
    sound.samples.reserve(static_cast<std::size_t>(info.frames * sound.channels));
    constexpr sf_count_t block = 1024;
    std::vector<float> levels(static_cast<std::size_t>(block * info.channels));
    sf_count_t left = info.frames;
    while (const sf_count_t got = sf_readf_float(file.get(), levels.data(), std::min(block, left))) {
        if (sf_error(file.get()) != SF_ERR_NO_ERROR) throw damage();
        append_frames(sound, levels.data(), got, info.channels);
        left -= got;
    }
    if (sound.samples.empty()) throw base::Error(tr("it holds no sound"));
    return sound;
}

Sound read_sound(const std::string& path) {
    return base::naming_file(path, [&] { return decode_sound(read_media_file(path)); });
}

std::string encode_wave(const Sound& sound) {
    std::string wave;
    const auto number = [&](int value, int length) {
        for (; length > 0; --length, value >>= 8) wave += static_cast<char>(value);
    };
    const int data_size = 2 * base::count(sound.samples);
    wave += "RIFF";
    number(static_cast<int>(wave_header_size) - 8 + data_size, 4);
    wave += "WAVEfmt ";
    number(16, 4);  // the size of this chunk
    number(1, 2);   // PCM
    number(sound.channels, 2);
    number(sound.rate, 4);
    number(sound.rate * sound.channels * 2, 4);  // bytes a second
    number(sound.channels * 2, 2);               // bytes a frame
    number(16, 2);                               // bits a sample
    wave += "data";
    number(data_size, 4);
    for (const std::int16_t sample : sound.samples) number(sample, 2);
    return wave;
}

}  // namespace desk
