#include "mined/formats/reading.h"

#include <fmt/core.h>

#include <utility>

#include "base/index.h"
#include "base/text.h"

namespace mined {

Board checked_board(int width, int height) {
    if (width < 1 || height < 1)
        throw base::Error(fmt::format("a board of {}x{} has no squares", width, height));
    if (width > max_side || height > max_side) {
        throw base::Error(fmt::format("a board of {0}x{1} is larger than the limit of {2}x{2} squares", width,
                                      height, max_side));
    }
    return {width, height};
}

void add_mine(Board& board, Square square) {
    const bool on_board = board.size().contains(square);
    if (!on_board || board.is_mine(square)) {
        throw base::Error(fmt::format("the mine at [{}, {}] is {}", square.x, square.y,
                                      on_board ? "listed twice" : "off the board"));
    }
    board.set_mine(square);
}

Board read_mine_list(ByteReader& bytes) {
    const int width = bytes.byte();
    Board board = checked_board(width, bytes.byte());
    for (int left = bytes.word(); left > 0; --left) add_mine(board, {bytes.byte(), bytes.byte()});
    return board;
}

Board read_layout(ByteReader& bytes, int width, int height) {
    Board board = checked_board(width, height);
    const std::string_view bits = bytes.take(static_cast<std::size_t>(width * height + 7) / 8);
    for (int index = 0; index < width * height; ++index) {
        if ((base::nth(bits, index / 8) & 0x80 >> index % 8) != 0) board.set_mine(board.size().square(index));
    }
    return board;
}

std::string layout_bytes(const Board& board) {
    std::string bits(static_cast<std::size_t>(board.size().squares() + 7) / 8, '\0');
    for (int index = 0; index < board.size().squares(); ++index) {
        char& byte = base::nth(bits, index / 8);
        if (board.is_mine(board.size().square(index))) byte = static_cast<char>(byte | 0x80 >> index % 8);
    }
    return bits;
}

int checked_square_size(int pixels) {
    constexpr int most = 4096;
    if (pixels < 1 || pixels > most) {
        throw base::Error(fmt::format("the square size is {} pixels, not from 1 to {}", pixels, most));
    }
    return pixels;
}

void check_mode(int mode) {
    if (mode <= 3 || mode == 5 || mode == 10) return;
    const char* name = mode == 4 ? "Windows 7" : mode <= 9 ? "mines that move" : "recursive chords";
    throw base::Error(fmt::format("mode {} ({}) has other rules, and cannot be played", mode, name));
}

Event::Kind numbered_kind(int number) {
    using enum Event::Kind;
    constexpr std::array kinds{move,          left_press,   left_release,  right_press,
                               right_release, middle_press, middle_release};
    return base::nth(kinds, number - 1);
}

void add_event(Replay& replay, Event::Kind kind, std::int64_t time_ms, std::int64_t x, std::int64_t y) {
    if (replay.events.size() == max_events) throw base::Error("more than the limit of 5 million events");
    if (!std::in_range<std::int32_t>(time_ms))
        throw base::Error("an event's time is past the limit of 24 days");
    if (!std::in_range<std::int32_t>(x) || !std::in_range<std::int32_t>(y)) {
        throw base::Error("an event's position is out of range");
    }
    replay.events.push_back({kind, static_cast<std::int32_t>(time_ms), static_cast<std::int32_t>(x),
                             static_cast<std::int32_t>(y)});
}

std::string clean_name(std::string_view bytes) {
    constexpr int most_characters = 200;
    return base::one_line(bytes, most_characters);
}

}  // namespace mined
