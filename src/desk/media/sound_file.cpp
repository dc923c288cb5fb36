#include "desk/media/sound_file.h"

#include <fmt/core.h>
#include <sndfile.h>

#include <algorithm>
#include <cmath>
#include <cstring>
#include <memory>

#include "base/byte_reader.h"
#include "base/index.h"
#include "desk/media/media_file.h"
#include "desk/media/sound_library.h"

namespace desk {
namespace {

constexpr std::size_t wave_header_size = 44;
constexpr int max_sound_rate = 384000;

struct Sndfile {
    SoundLibrary library{"libsndfile.so.1"};
    decltype(&sf_open_virtual) open = library["sf_open_virtual"];
    decltype(&sf_readf_float) read = library["sf_readf_float"];
    decltype(&sf_error) error = library["sf_error"];
    decltype(&sf_strerror) error_text = library["sf_strerror"];
    decltype(&sf_close) close = library["sf_close"];
};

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

// libsndfile plays what is left of a WAV file without a word.
void check_wave_is_whole(std::string_view bytes) {
    if (!bytes.starts_with("RIFF")) return;
    const base::ByteReader file(bytes);
    if (file.part(8, 4) != "WAVE") return;
    std::uint64_t chunk = 12;
    while (file.part(chunk, 4) != "data")
        chunk += 8 + (std::uint64_t{file.little_endian(chunk + 4, 4)} + 1) / 2 * 2;
    constexpr std::uint32_t length_unknown = 0x7FFF0000;  // and above: written by a recorder into a pipe
    if (const std::uint32_t length = file.little_endian(chunk + 4, 4); length < length_unknown)
        file.part(chunk + 8, length);
}

// From version 1.2.2 on, it does the same with an Ogg file.
void check_ogg_is_whole(std::string_view bytes) {
    constexpr std::uint64_t header_size = 27;
    const base::ByteReader file(bytes);
    for (std::uint64_t page = 0; bytes.substr(page).starts_with("OggS");) {
        const std::string_view lengths =
            file.part(page + header_size, file.little_endian(page + header_size - 1, 1));
        std::uint64_t size = header_size + lengths.size();
        for (const char length : lengths) size += static_cast<unsigned char>(length);
        page += file.part(page, size).size();
    }
}

// Without a Xing or Info frame, the length of an MP3 file is only an estimate.
bool states_its_length(std::string_view bytes, const SF_INFO& info) {
    using namespace std::string_view_literals;
    return (info.format & SF_FORMAT_TYPEMASK) != SF_FORMAT_MPEG ||
           bytes.find("Xing\0\0\0"sv) != std::string_view::npos ||
           bytes.find("Info\0\0\0"sv) != std::string_view::npos;
}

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
    if (bytes.empty()) throw base::Error("the file is empty");
    check_wave_is_whole(bytes);
    check_ogg_is_whole(bytes);
    static const Sndfile sndfile;
    SoundSource source{bytes};
    SF_VIRTUAL_IO access{SoundSource::length, SoundSource::seek, SoundSource::read, nullptr,
                         SoundSource::tell};
    SF_INFO info{};
    const std::unique_ptr<SNDFILE, int (*)(SNDFILE*)> file(sndfile.open(&access, SFM_READ, &info, &source),
                                                           sndfile.close);
    const auto damage = [&] {
        return base::Error(fmt::format("the sound is damaged ({})", sndfile.error_text(file.get())));
    };
    if (!file && sndfile.error(nullptr) == SF_ERR_UNRECOGNISED_FORMAT)
        throw base::Error("not a WAV, Ogg, FLAC or MP3 sound");
    if (!file) throw damage();
    if (info.frames == SF_COUNT_MAX) throw base::cut_off_error();
    if (info.samplerate > max_sound_rate) {
        throw base::Error(
            fmt::format("it has {} samples a second, and the limit is {}", info.samplerate, max_sound_rate));
    }
    Sound sound{info.samplerate, info.channels == 2 ? 2 : 1, {}};
    constexpr sf_count_t max_samples = (max_media_file - wave_header_size) / sizeof(std::int16_t);
    if (info.frames > max_samples / info.channels) {
        throw base::Error(fmt::format("the sound unpacks to more than the limit of {} MiB",
                                      max_media_file / base::mebibyte));
    }
    sound.samples.reserve(static_cast<std::size_t>(info.frames * sound.channels));
    constexpr sf_count_t block = 1024;
    std::vector<float> levels(static_cast<std::size_t>(block * info.channels));
    sf_count_t left = info.frames;
    while (const sf_count_t got = sndfile.read(file.get(), levels.data(), std::min(block, left))) {
        if (sndfile.error(file.get()) != SF_ERR_NO_ERROR) throw damage();
        append_frames(sound, levels.data(), got, info.channels);
        left -= got;
    }
    if (left > 0 && states_its_length(bytes, info)) throw base::cut_off_error();
    if (sound.samples.empty()) throw base::Error("it holds no sound");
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
