#include "mined/formats/reading.h"

#include <ctime>
#include <tuple>
#include <utility>

#include "base/index.h"
#include "base/text.h"
#include "base/words.h"

namespace mined {

Board checked_board(int width, int height) {
    if (width < 1 || height < 1)
        throw base::Error(
            tr("a board of {width}x{height} has no squares", {{"width", width}, {"height", height}}));
    if (width > max_side || height > max_side) {
        throw base::Error(tr("a board of {width}x{height} is larger than the limit of {most}x{most} squares",
                             {{"width", width}, {"height", height}, {"most", max_side}}));
    }
    return {width, height};
}

void add_mine(Board& board, Square square) {
    const bool on_board = board.size().contains(square);
    if (!on_board || board.is_mine(square)) {
        throw base::Error(tr(on_board ? tr_later("the mine at [{x}, {y}] is listed twice")
                                      : tr_later("the mine at [{x}, {y}] is off the board"),
                             {{"x", square.x}, {"y", square.y}}));
    }
    board.set_mine(square);
}

Board read_mine_list(ByteReader& bytes, int counted_from) {
    const int width = bytes.byte();
    Board board = checked_board(width, bytes.byte());
    for (int left = bytes.word(); left > 0; --left)
        add_mine(board, {bytes.byte() - counted_from, bytes.byte() - counted_from});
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
        throw base::Error(tr("the square size in pixels is {size}, not from 1 to {most}",
                             {{"size", pixels}, {"most", most}}));
    }
    return pixels;
}

void take_mode(GameFile& file, int mode) {
    if (mode == 4 || mode > 10) {
        throw base::Error(
            tr(mode == 4 ? tr_later("mode {mode} (Windows 7) has other rules, and cannot be played")
                         : tr_later("mode {mode} (recursive chords) has other rules, and cannot be played"),
               {{"mode", mode}}));
    }
    file.assisted = mode == 1 || mode == 2;  // a known board, or a cheat
    // From 6 on, the mines moved to spare the player a guess. The file has their last places.
    if (mode >= 5) file.replay.mode.first_square = FirstSquare::no_guess;
}

Event::Kind numbered_kind(int number) {
    using enum Event::Kind;
    constexpr std::array kinds{move,          left_press,   left_release,  right_press,
                               right_release, middle_press, middle_release};
    return base::nth(kinds, number - 1);
}

void add_event(Replay& replay, Event::Kind kind, std::int64_t time_ms, std::int64_t x, std::int64_t y) {
    if (replay.events.size() == max_events) throw base::Error(tr("more than the limit of 5 million events"));
    if (!std::in_range<std::int32_t>(time_ms))
        throw base::Error(tr("an event's time is past the limit of 24 days"));
    if (!std::in_range<std::int32_t>(x) || !std::in_range<std::int32_t>(y)) {
        throw base::Error(tr("an event's position is out of range"));
    }
    replay.events.push_back({kind, static_cast<std::int32_t>(time_ms), static_cast<std::int32_t>(x),
                             static_cast<std::int32_t>(y)});
}

base::Error unknown_event_error(const char* format, int code) {
    return base::Error(tr("the file is damaged: {format} has no event of kind {code}",
                          {{"format", format}, {"code", code}}));
}

base::Error too_large_error() {
    return base::Error(
        tr("the board is larger than the limit of {most}x{most} squares", {{"most", max_side}}));
}

std::string row_length_text(int squares, int width) {
    return tr_count("this row has {count} square, but the width is {width}",
                    "this row has {count} squares, but the width is {width}", squares, {{"width", width}});
}

std::string time_back_warning() {
    return tr("the time goes back, so the game's time may be wrong");
}

std::int64_t local_time(const std::array<int, 6>& parts) {
    const auto [year, month, day, hour, minute, second] = parts;
    if (year < 1971 || year > 2200 || month < 1 || month > 12 || day < 1 || day > 31) return 0;
    std::tm time{};
    std::tie(time.tm_year, time.tm_mon, time.tm_mday) = std::tuple(year - 1900, month - 1, day);
    std::tie(time.tm_hour, time.tm_min, time.tm_sec, time.tm_isdst) = std::tuple(hour, minute, second, -1);
    return std::mktime(&time);
}

std::int64_t date_in(std::string_view text) {
    if (auto count = base::parse_number<std::int64_t>(text)) {
        constexpr std::int64_t latest = 7'000'000'000;
        while (*count > latest) *count /= 1000;
        return *count < latest / 20 ? 0 : *count;
    }
    std::array<int, 6> parts{};
    for (int& part : parts) {
        text.remove_prefix(std::min(text.size(), text.find_first_of("0123456789")));
        const std::string_view digits = text.substr(0, text.find_first_not_of("0123456789"));
        part = base::parse_number<std::int16_t>(digits).value_or(0);
        text.remove_prefix(digits.size());
    }
    if (parts[2] > parts[0] && parts[2] > 31) std::swap(parts[0], parts[2]);
    return local_time(parts);
}

std::string clean_name(std::string_view bytes) {
    constexpr int most_characters = 200;
    return base::one_line(bytes, most_characters);
}

}  // namespace mined
