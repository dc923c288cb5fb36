#pragma once

#include <string>
#include <vector>

// Other programs' replays, made byte by byte.
namespace mined {

using namespace std::string_literals;

inline std::string bytes_of(std::initializer_list<int> values) {
    std::string bytes;
    for (const int value : values) bytes += static_cast<char>(value);
    return bytes;
}

inline std::string avf_event(int kind, int hundredths, int x, int y) {
    const int seconds = hundredths / 100 + 1;
    return bytes_of({kind, x >> 8, seconds, x, hundredths % 100, y >> 8, seconds >> 8, y});
}

// One row, with a mine in its second square.
inline std::string avf_file(int width, const std::string& events, int marks = 127) {
    return bytes_of({52, 1, 2, 3, 4, 6, width - 1, 0, 0, 1, 1, 2, '[', 9, marks, 30}) + "[3|W3H1M1|B2T2,50]" +
           bytes_of({4, 3, 9, 3}) + events + std::string(8, '\0') +
           "cs=\rSkin: 1\rJos\xE9\rMinesweeper Arbiter 0.52.3";
}

// 3x1 with a mine in the middle.
inline std::string rmv_file(int version, int mode, const std::string& events,
                            const std::string& preflags = "") {
    const std::string player = bytes_of({0, 2, 3}) + "Ann" + bytes_of({1}) + "A";
    const std::string board = bytes_of({0, 0, 0, 0, 3, 1, 0, 1, 1, 0});
    const std::string properties = bytes_of({1, 0, mode, 3}) + (version == 1 ? "" : bytes_of({2, 0, 24}));
    std::vector<std::string> parts{"program", player, board, preflags, properties};
    parts.insert(version == 1 ? parts.begin() : parts.end(), "other");
    std::string file = "*rmv" + bytes_of({0, version}) + std::string(version == 1 ? 4 : 6, '\0');
    for (const std::string& part : parts) file += bytes_of({0, static_cast<int>(part.size())});
    file += std::string(6, '\0');
    for (const std::string& part : parts) file += part;
    return file + events + bytes_of({16});
}

inline std::string evf_3_file(int mode, const std::string& events) {
    return bytes_of({3, 0, 0x80, 1, 3, 0, 1, 20, mode >> 8, mode, 0, 2, 0, 0, 0}) +
           "program\0Bo\0\0\0\0\0\0\0"s + bytes_of({0x40}) + events + bytes_of({255});
}

inline std::string evf_4_file(const std::string& events) {
    return bytes_of({4, 0x08, 0, 1, 3, 0, 1, 20, 0, 0, 0, 2}) + std::string(22, '\1') +
           "program\0coder\0gbk\0Bo\0\0\0"s + bytes_of({0, 2, 0, 0, 0x40, 0, 1}) + "key\0"s + events +
           bytes_of({0});
}

}  // namespace mined
