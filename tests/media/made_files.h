#pragma once

#include <cstdint>
#include <string>
#include <vector>

// Bitmaps and libraries, made byte by byte.
namespace media_test {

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

// `tables` is the palette or the masks. The pixels' offset counts from `start` bytes before the file.
inline std::string bmp_file(int header_size, int width, int height, int bits, int compression,
                            const std::string& tables, const std::string& pixels, int start = 0) {
    std::string info = little(header_size, 4) + little(width, 4) + little(height, 4) + little(1, 2) +
                       little(bits, 2) + little(compression, 4);
    info.resize(static_cast<std::size_t>(header_size));
    return "BM" + little(0, 8) + little(start + 14 + header_size + std::ssize(tables), 4) + info + tables +
           pixels;
}

struct LxPage {
    int kind;
    std::string stored;
};

inline std::string lx_resource(int type, int id, std::int64_t size, int offset) {
    return little(type, 2) + little(id, 2) + little(size, 4) + little(1, 2) + little(offset, 4);
}

// One object in pages of 128 bytes, with no MZ header before it.
inline std::string lx_file(const std::string& resources, const std::vector<LxPage>& pages) {
    std::string table;
    std::string data;
    for (const LxPage& page : pages) {
        table += little(std::ssize(data) / 4, 4) + little(std::ssize(page.stored), 2) + little(page.kind, 2);
        data += page.stored;
        data.resize((data.size() + 3) / 4 * 4);
    }
    const std::string object =
        little(1 << 30, 4) + little(0, 8) + little(1, 4) + little(std::ssize(pages), 8);
    std::string file = "LX" + std::string(0xC2, '\0');
    const auto set = [&](std::size_t at, std::int64_t value) { file.replace(at, 4, little(value, 4)); };
    const auto add = [&](std::size_t field, const std::string& part) {
        set(field, std::ssize(file));
        file += part;
    };
    set(0x28, 128);
    set(0x2C, 2);
    set(0x44, 1);
    set(0x54, std::ssize(resources) / 14);
    add(0x40, object);
    add(0x48, table);
    add(0x50, resources);
    add(0x80, data);
    return file;
}

}  // namespace media_test
