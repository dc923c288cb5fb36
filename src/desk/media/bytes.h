#pragma once

#include <cstdint>
#include <string_view>

#include "base/error.h"

namespace desk {

[[noreturn]] inline void cut_off() {
    throw base::Error("the file is cut off");
}

// Binary data whose numbers have the low byte first. Reading past the end throws a base::Error.
class Bytes {
public:
    explicit Bytes(std::string_view all) : all_(all) {}

    std::uint64_t size() const { return all_.size(); }

    std::string_view part(std::uint64_t offset, std::uint64_t length) const {
        if (offset > size() || length > size() - offset) cut_off();
        return all_.substr(offset, length);
    }
    std::string_view from(std::uint64_t offset) const { return part(offset, size() - offset); }

    std::uint32_t number(std::uint64_t offset, std::uint64_t length) const {
        std::uint32_t value = 0;
        int shift = 0;
        for (const char byte : part(offset, length)) {
            value |= std::uint32_t{static_cast<std::uint8_t>(byte)} << shift;
            shift += 8;
        }
        return value;
    }

    // These two read from the front, and move on.
    std::string_view take(std::uint64_t length) {
        const std::string_view taken = part(0, length);
        all_.remove_prefix(length);
        return taken;
    }
    std::uint32_t take_number(std::uint64_t length) { return Bytes(take(length)).number(0, length); }

private:
    std::string_view all_;
};

}  // namespace desk
