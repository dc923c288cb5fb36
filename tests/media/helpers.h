#pragma once

#include <gmock/gmock.h>

#include <cstdlib>
#include <mutex>
#include <string>
#include <vector>

#include "desk/media/own_files.h"
#include "desk/media/picture_file.h"
#include "support/errors.h"
#include "support/process.h"
#include "support/property.h"

namespace media_test {

using desk::Image;
using desk::opaque;
using desk::Rgba;
using test::error_of;
using testing::AllOf;
using testing::HasSubstr;
using testing::StartsWith;

constexpr Rgba red = opaque(0xFF0000);
constexpr Rgba green = opaque(0x00FF00);
constexpr Rgba blue = opaque(0x0000FF);
constexpr desk::SetKind cards{"card", [](int id) { return id > 4000; }};

inline std::string little(std::int64_t value, int length) {
    std::string bytes;
    for (; length > 0; --length, value >>= 8) bytes += static_cast<char>(value);
    return bytes;
}

inline std::string bytes_of(std::initializer_list<int> values) {
    std::string bytes;
    for (const int value : values) bytes += static_cast<char>(value);
    return bytes;
}

inline Image image_of(int width, const std::vector<Rgba>& pixels) {
    Image image(width, static_cast<int>(pixels.size()) / width);
    std::copy(pixels.begin(), pixels.end(), image.pixels().begin());
    return image;
}

// `tables` is the palette or the masks. The pixels' offset counts from `start` bytes before the file.
inline std::string bmp_file(int header_size, int width, int height, int bits, int compression,
                            const std::string& tables, const std::string& pixels, int start = 0) {
    std::string info = little(header_size, 4) + little(width, 4) + little(height, 4) + little(1, 2) +
                       little(bits, 2) + little(compression, 4);
    info.resize(static_cast<std::size_t>(header_size));
    return "BM" + little(0, 8) + little(start + 14 + header_size + std::ssize(tables), 4) + info + tables +
           pixels;
}

inline std::string one_pixel_bmp(Rgba colour) {
    return bmp_file(40, 1, 1, 24, 0, "", little(desk::rgb_of(colour), 4));
}

inline std::string with_random_damage(std::string bytes) {
    const int last = static_cast<int>(bytes.size()) - 1;
    for (int count = test::pick(1, 4); count > 0; --count) {
        const int at = test::pick(0, test::pick(0, 1) == 0 ? last : std::min(last, 200));
        bytes[static_cast<std::size_t>(at)] = static_cast<char>(test::pick(0, 255));
    }
    return bytes;
}

// Sets variables in this process, for as long as it lives.
class WithEnvironment {
public:
    explicit WithEnvironment(const test::Environment& changes) {
        for (const auto& [name, value] : changes) {
            const char* old = std::getenv(name.c_str());
            old_[name] = old != nullptr ? old : "";
        }
        apply(changes);
    }
    ~WithEnvironment() { apply(old_); }

private:
    static void apply(const test::Environment& changes) {
        for (const auto& [name, value] : changes) {
            value.empty() ? ::unsetenv(name.c_str()) : ::setenv(name.c_str(), value.c_str(), 1);
        }
    }

    test::Environment old_;
};

// A player with an empty home.
struct Player {
    explicit Player(const char* game = "klondike") : files(storage, settings, game) {}

    std::vector<std::string> messages() {
        const std::lock_guard lock(mutex);
        return told;
    }

    test::TempFolder home;
    WithEnvironment environment{test::home_in(home.path())};
    std::mutex mutex;
    std::vector<std::string> told;
    base::Storage storage{[this](const std::string& message) {
        const std::lock_guard lock(mutex);
        told.push_back(message);
    }};
    base::Settings settings{storage, home / "settings.xml"};
    desk::OwnFiles files;
};

}  // namespace media_test
