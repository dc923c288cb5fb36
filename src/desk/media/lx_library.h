#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "base/byte_reader.h"

namespace desk {

// Whether the bytes start like a program or a library of any kind.
bool is_executable(std::string_view bytes);

// The resources of a 32-bit OS/2 library or program. It is read as data and never run.
// The bytes must outlive it. Every failure is a base::Error.
class LxLibrary {
public:
    struct Resource {
        int id;
        std::uint64_t size;
        std::uint64_t object;
        std::uint64_t offset;
    };

    explicit LxLibrary(std::string_view bytes);

    std::vector<Resource> bitmaps() const;
    // Allocates resource.size bytes, which the caller must have found reasonable.
    std::string read(const Resource& resource);
    // String 0 in UTF-8, or "".
    std::string first_string();

private:
    std::vector<Resource> resources_of(std::uint32_t type) const;
    std::uint64_t field(std::uint64_t offset) const { return header_.little_endian(offset, 4); }
    std::string unpacked_page(std::uint64_t number) const;

    base::ByteReader file_;
    base::ByteReader header_;  // and all that follows it
    std::uint64_t page_size_;
    // Small resources share a page.
    std::uint64_t last_page_number_ = 0;
    std::string last_page_;
};

}  // namespace desk
