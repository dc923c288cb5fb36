#include "mined/records/replay_bytes.h"

#include "base/words.h"
#include "mined/formats/reading.h"

// Version, width, height, first square, switches (a byte each); square size; the player's name with its
// length; the layout; the number of events. Each event counts from the one before. A short move is
// 0x80 + milliseconds, then dx + 8 and dy + 8 as nibbles; any other is its kind, milliseconds, dx and dy.
// Numbers are signed LEB128 in zigzag order.
namespace mined {
namespace {

constexpr int encoding_version = 1;
constexpr int needs_marks_bit = 1;
constexpr int question_marks_bit = 2;
constexpr int grade_shift = 2;  // two bits
constexpr int short_move_bit = 0x80;

base::Error damaged_encoding() {
    return base::Error(tr("the recorded game is damaged"));
}

void put_byte(std::string& bytes, std::int64_t value) {
    bytes += static_cast<char>(value);
}

void put_number(std::string& bytes, std::int64_t value) {
    std::int64_t zigzag = value < 0 ? -2 * value - 1 : 2 * value;
    for (; zigzag >= 0x80; zigzag >>= 7) put_byte(bytes, zigzag | 0x80);
    put_byte(bytes, zigzag);
}

std::int64_t take_number(ByteReader& bytes) {
    std::int64_t zigzag = 0;
    for (int shift = 0; shift <= 28; shift += 7) {
        const std::int64_t byte = bytes.byte();
        zigzag |= (byte & 0x7F) << shift;
        if (byte < 0x80) return zigzag % 2 == 0 ? zigzag / 2 : -(zigzag + 1) / 2;
    }
    throw damaged_encoding();
}

void put_event(std::string& bytes, const Event& event, const Event& before) {
    const std::int64_t wait = std::int64_t{event.time_ms} - before.time_ms;
    const std::int64_t dx = std::int64_t{event.x} - before.x;
    const std::int64_t dy = std::int64_t{event.y} - before.y;
    const auto is_nibble = [](std::int64_t step) { return step >= -8 && step < 8; };
    if (event.kind == Event::Kind::move && wait >= 0 && wait < short_move_bit && is_nibble(dx) &&
        is_nibble(dy)) {
        put_byte(bytes, short_move_bit + wait);
        put_byte(bytes, (dx + 8) << 4 | (dy + 8));
        return;
    }
    put_byte(bytes, static_cast<int>(event.kind));
    for (const std::int64_t number : {wait, dx, dy}) put_number(bytes, number);
}

void take_event(ByteReader& bytes, Replay& replay) {
    const Event before = replay.events.empty() ? Event{} : replay.events.back();
    const auto add = [&](Event::Kind kind, std::int64_t wait, std::int64_t dx, std::int64_t dy) {
        add_event(replay, kind, before.time_ms + wait, before.x + dx, before.y + dy);
    };
    const int first = bytes.byte();
    if (first >= short_move_bit) {
        const int nibbles = bytes.byte();
        return add(Event::Kind::move, first - short_move_bit, (nibbles >> 4) - 8, (nibbles & 15) - 8);
    }
    if (first > static_cast<int>(Event::Kind::cancel)) throw damaged_encoding();
    const std::int64_t wait = take_number(bytes);
    const std::int64_t dx = take_number(bytes);
    add(static_cast<Event::Kind>(first), wait, dx, take_number(bytes));
}

}  // namespace

std::string encode_replay(const Replay& replay) {
    std::string bytes;
    put_byte(bytes, encoding_version);
    put_byte(bytes, replay.board.size().width);
    put_byte(bytes, replay.board.size().height);
    put_byte(bytes, static_cast<int>(replay.mode.first_square));
    put_byte(bytes, (replay.mode.win_needs_marks ? needs_marks_bit : 0) |
                        (replay.question_marks ? question_marks_bit : 0) |
                        static_cast<int>(replay.mode.grade) << grade_shift);
    put_number(bytes, replay.square_size);
    put_number(bytes, std::ssize(replay.player));
    bytes += replay.player;
    bytes += layout_bytes(replay.board);
    put_number(bytes, std::ssize(replay.events));
    Event before;
    for (const Event& event : replay.events) {
        put_event(bytes, event, before);
        before = event;
    }
    return bytes;
}

Replay decode_replay(std::string_view bytes) {
    ByteReader reader(bytes);
    if (const int version = reader.byte(); version != encoding_version) {
        throw base::Error(tr("the recorded game has the unknown version {version}", {{"version", version}}));
    }
    const int width = reader.byte();
    const int height = reader.byte();
    const int first_square = reader.byte();
    const int switches = reader.byte();
    if (first_square > static_cast<int>(FirstSquare::no_guess)) throw damaged_encoding();
    Replay replay;
    replay.mode = {static_cast<FirstSquare>(first_square), (switches & needs_marks_bit) != 0,
                   static_cast<Grade>(switches >> grade_shift & 3)};
    replay.question_marks = (switches & question_marks_bit) != 0;
    replay.square_size = checked_square_size(static_cast<int>(take_number(reader)));
    replay.player = reader.take(static_cast<std::size_t>(take_number(reader)));
    replay.board = read_layout(reader, width, height);
    for (std::int64_t left = take_number(reader); left > 0; --left) take_event(reader, replay);
    if (!reader.rest().empty()) throw damaged_encoding();
    return replay;
}

}  // namespace mined
