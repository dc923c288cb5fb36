#pragma once

#include <gmock/gmock.h>

#include <cstdlib>
#include <mutex>
#include <string>
#include <vector>

#include "desk/media/own_files.h"
#include "desk/media/picture_file.h"
#include "media/made_files.h"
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
constexpr desk::SetKind cards{[](int id) { return id > 4000; }};

inline Image image_of(int width, const std::vector<Rgba>& pixels) {
    Image image(width, static_cast<int>(pixels.size()) / width);
    std::copy(pixels.begin(), pixels.end(), image.pixels().begin());
    return image;
}

inline std::string one_pixel_bmp(Rgba colour) {
    return bmp_file(40, 1, 1, 24, 0, "", bytes_of({colour.blue, colour.green, colour.red, 0}));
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
