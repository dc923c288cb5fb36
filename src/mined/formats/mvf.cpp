#include <fmt/core.h>

#include <cmath>
#include <numeric>

#include "base/index.h"
#include "base/text.h"
#include "base/words.h"
#include "mined/formats/binary_replays.h"
#include "mined/formats/reading.h"

namespace mined {
namespace {

// Its start is enough, so that a file that is cut off is called that.
bool has_mvf_signature(std::string_view bytes) {
    return bytes.starts_with("\x11Mineswee");
}

// Where the pointer is, and which buttons are down: 1 is the left, 2 the right and 4 the middle.
struct MvfRecord {
    int time_ms = 0;
    int buttons = 0;
    int x = 0;
    int y = 0;
};

void add_changes(Replay& replay, const MvfRecord& before, const MvfRecord& now) {
    const auto add = [&](int number) { add_event(replay, numbered_kind(number), now.time_ms, now.x, now.y); };
    if (!replay.events.empty() && (now.x != before.x || now.y != before.y)) add(1);
    for (const int button : {0, 1, 2}) {
        if (((now.buttons & ~before.buttons) >> button & 1) != 0) add(2 + 2 * button);
    }
    for (const int button : {0, 1, 2}) {
        if (((before.buttons & ~now.buttons) >> button & 1) != 0) add(3 + 2 * button);
    }
}

int read_mvf_clock(ByteReader& bytes) {
    const int seconds = bytes.word();
    return seconds * 1000 + bytes.byte() * 10;
}

// For each plain bit of a record, its place in the file.
std::vector<int> mvf_bit_places(int key, int record_bytes) {
    const double a = std::sqrt(key);
    const double b = std::sqrt(key + 1000);
    const double c = std::sqrt(a + 1000);
    const double d = std::sqrt(b + 1000);
    std::string digits;
    for (const double value : {std::cos(c + 1000), std::sin(std::sqrt(b)), std::cos(c),
                               std::sin(std::sqrt(a) + 1000), std::cos(d), std::sin(d)}) {
        digits += fmt::format("{:08}", std::lround(std::abs(value) * 1e8)).substr(0, 8);
    }
    std::vector<int> places(static_cast<std::size_t>(8 * record_bytes));
    std::iota(places.begin(), places.end(), 0);
    std::ranges::stable_sort(places, {}, [&](int place) { return base::nth(digits, place); });
    return places;
}

MvfRecord unscrambled(std::string_view record, const std::vector<int>& places) {
    auto place = places.begin();
    const auto take = [&](int bits) {
        int value = 0;
        for (int bit = 0; bit < bits; ++bit, ++place)
            value |= (base::nth(record, *place / 8) >> *place % 8 & 1) << bit;
        return value;
    };
    MvfRecord plain;
    for (const int button : {2, 4, 1}) plain.buttons += take(1) * button;
    const bool is_short = record.size() == 5;
    plain.y = is_short ? take(9) : take(11) - 32;
    plain.x = is_short ? take(9) : take(11) - 32;
    plain.time_ms = is_short ? take(7) * 10 : take(22);
    if (is_short) plain.time_ms += take(10) * 1000;
    return plain;
}

GameFile read_scrambled_mvf(ByteReader bytes) {
    const char version = bytes.part(27, 1).front();
    if (version < '5' || version > '7')
        throw base::Error(tr("this version of MVF is unknown: only those from 0.8 to 2007 can be read"));
    const bool is_097 = version == '5';
    bytes.take(is_097 ? 74 : 71);
    GameFile file;
    Replay& replay = file.replay;
    const int month = bytes.byte();
    const int day = bytes.byte();
    file.date = local_time({bytes.word(), month, day, bytes.byte(), bytes.byte(), bytes.byte()});
    bytes.take(1);                      // the level
    file.assisted = bytes.byte() >= 3;  // a known board, or a cheat
    bytes.take(is_097 ? 13 : 3);        // the figures
    replay.question_marks = bytes.byte() != 0;
    replay.board = read_mine_list(bytes, 1);
    replay.player = base::trim(bytes.take(static_cast<std::size_t>(bytes.byte())));
    const std::vector<int> places = mvf_bit_places(bytes.word(), is_097 ? 5 : 6);
    MvfRecord before;
    for (int left = bytes.triple(); left > 0; --left) {
        const MvfRecord now = unscrambled(bytes.take(places.size() / 8), places);
        add_changes(replay, before, now);
        before = now;
    }
    return file;
}

GameFile read_plain_mvf(ByteReader bytes) {
    constexpr std::size_t tail_bytes = 125;
    constexpr std::size_t record_bytes = 8;
    if (bytes.rest().back() >= '0' && bytes.rest().back() <= '9')
        throw base::Error(
            tr("the file is cut off, or from Minesweeper Clone 0.76 or older, which cannot be read"));
    GameFile file;
    Replay& replay = file.replay;
    replay.board = read_mine_list(bytes);
    replay.question_marks = bytes.byte() != 0;
    bytes.take(1);
    ByteReader tail(bytes.from(bytes.size() - tail_bytes));
    const int end_ms = read_mvf_clock(tail);
    const std::string_view name = tail.take(100);
    replay.player = base::trim(name);
    // Without its end, what stands here is more records.
    if (std::ranges::count(name, '\0') > 10) throw cut_off_error();
    MvfRecord before;
    while (bytes.size() >= tail_bytes + record_bytes) {
        ByteReader record(bytes.take(record_bytes));
        const int seconds = record.byte();
        const int time_ms = seconds * 1000 + record.byte() * 10;
        const int buttons = record.byte();
        const MvfRecord now{time_ms, (buttons & 1) | (buttons & 4) >> 1 | (buttons & 2) << 1, record.word(),
                            record.word()};
        if (time_ms < before.time_ms || time_ms > end_ms) break;
        add_changes(replay, before, now);
        before = now;
    }
    add_changes(replay, before, {end_ms, 0, before.x, before.y});
    return file;
}

}  // namespace

bool is_mvf(std::string_view bytes) {
    if (has_mvf_signature(bytes)) return true;
    if (bytes.size() < 4) return false;
    ByteReader reader(bytes);
    const Size size{reader.byte(), reader.byte(), reader.word()};
    return std::ranges::count(standard_sizes, size) > 0 && std::ssize(reader.rest()) > 2 * size.mines;
}

GameFile read_mvf(std::string_view bytes) {
    return (has_mvf_signature(bytes) ? read_scrambled_mvf : read_plain_mvf)(ByteReader(bytes));
}

}  // namespace mined
