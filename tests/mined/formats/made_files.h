#pragma once

#include <cstdint>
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

struct MadeRecord {
    int time_ms;
    char down;  // 'l', 'm', 'r' or none
    int x;
    int y;
};

// Clone 0.96, on 8x8 with ten mines from [1, 0] on. Its clock ends at 2 seconds.
inline std::string old_mvf_file(const std::vector<MadeRecord>& records) {
    std::string file = bytes_of({8, 8, 0, 10});
    for (int mine = 1; mine <= 10; ++mine) file += bytes_of({mine % 8, mine / 8});
    file += bytes_of({1, 0});
    for (const auto& [time, down, x, y] : records) {
        const int buttons = down == 'l' ? 1 : down == 'm' ? 2 : down == 'r' ? 4 : 0;
        file += bytes_of({time / 1000, time % 1000 / 10, buttons, x >> 8, x, y >> 8, y, 0});
    }
    return file + bytes_of({0, 2, 0}) + "Cy" + std::string(98, ' ') + std::string(22, 'c');
}

// Clone 0.97 ('5'), 2006 or 2007, on 3x1 with a mine in the middle.
inline std::string mvf_file(char version, const std::vector<MadeRecord>& records) {
    const bool is_097 = version == '5';
    std::string file = "\x11Minesweeper Clone\t2004-200"s + version;
    file.resize(is_097 ? 74 : 71, ' ');
    file += bytes_of({11, 8, 7, 215, 21, 58, 40, 4, 1}) + std::string(is_097 ? 13 : 3, '\0');
    file += bytes_of({1, 3, 1, 0, 1, 2, 1, 4}) + "Cy  " +
            bytes_of({0, 7, 0, 0, static_cast<int>(records.size())});
    // Those of the key 7, worked out apart from the reader.
    const std::string digits =
        "341586806051520296924420515404787618199064778888"s.substr(0, is_097 ? 40 : 48);
    for (const auto& [time, down, x, y] : records) {
        std::uint64_t plain = is_097 ? (std::uint64_t(time / 1000) << 7 | time % 1000 / 10) << 18 | x << 9 | y
                                     : std::uint64_t(time) << 22 | (x + 32) << 11 | (y + 32);
        plain = plain << 3 | (down == 'l' ? 4 : down == 'm' ? 2 : down == 'r' ? 1 : 0);
        std::uint64_t mixed = 0;
        for (char digit = '0'; digit <= '9'; ++digit) {
            for (std::size_t place = 0; place < digits.size(); ++place) {
                if (digits[place] != digit) continue;
                mixed |= (plain & 1) << place;
                plain >>= 1;
            }
        }
        for (std::size_t bit = 0; bit < digits.size(); bit += 8) file += static_cast<char>(mixed >> bit);
    }
    return file;
}

}  // namespace mined
