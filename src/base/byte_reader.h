#pragma once

#include <cstdint>
#include <string_view>

#include "base/error.h"
#include "base/words.h"

namespace base {

inline Error cut_off_error() {
    return Error(tr("the file is cut off"));
}

// Binary data. Reading past the end throws cut_off_error().
class ByteReader {
public:
    explicit ByteReader(std::string_view bytes) : rest_(bytes) {}

    std::string_view rest() const { return rest_; }
    std::uint64_t size() const { return rest_.size(); }

    // These look at a place, and stay.
    std::string_view part(std::uint64_t offset, std::uint64_t length) const {
        if (offset > size() || length > size() - offset) throw cut_off_error();
        return rest_.substr(offset, length);
    }
    std::string_view from(std::uint64_t offset) const { return part(offset, size() - offset); }
    std::uint32_t big_endian(std::uint64_t offset, std::uint64_t length) const {
        std::uint32_t value = 0;
        for (const char each : part(offset, length)) value = value << 8 | static_cast<std::uint8_t>(each);
        return value;
    }
    std::uint32_t little_endian(std::uint64_t offset, std::uint64_t length) const {
        const std::string_view bytes = part(offset, length);
        std::uint32_t value = 0;
        for (std::size_t at = length; at-- > 0;) value = value << 8 | static_cast<std::uint8_t>(bytes[at]);
        return value;
    }

    // These take from the front.
    std::string_view take(std::uint64_t length) {
        const std::string_view taken = part(0, length);
        rest_.remove_prefix(length);
        return taken;
    }
    std::uint32_t take_little_endian(std::uint64_t length) {
        return ByteReader(take(length)).little_endian(0, length);
    }
    int byte() { return take_big_endian(1); }
    int word() { return take_big_endian(2); }
    int signed_word() { return static_cast<std::int16_t>(word()); }
    int triple() { return take_big_endian(3); }
    std::size_t length() { return static_cast<std::size_t>(word()); }
    // A string that ends in NUL.
    std::string_view string() {
        const std::string_view text = take(rest_.find('\0'));
        take(1);
        return text;
    }

private:
    int take_big_endian(std::uint64_t length) {
        return static_cast<int>(ByteReader(take(length)).big_endian(0, length));
    }

    std::string_view rest_;
};

}  // namespace base
