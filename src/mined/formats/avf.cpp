#include <optional>

#include "base/text.h"
#include "base/words.h"
#include "mined/formats/binary_replays.h"
#include "mined/formats/reading.h"

namespace mined {
namespace {

constexpr std::size_t avf_level_at = 5;
constexpr std::size_t avf_event_bytes = 8;
constexpr std::size_t nowhere = std::string_view::npos;

// Nothing if the level is not one of Arbiter's.
std::optional<Size> read_avf_size(ByteReader& bytes) {
    bytes.take(avf_level_at);
    switch (bytes.byte()) {
        case 3: return Size{8, 8, 10};
        case 4: return Size{16, 16, 40};
        case 5: return Size{30, 16, 99};
        case 6: return Size{bytes.byte() + 1, bytes.byte() + 1, bytes.word()};
        default: return std::nullopt;
    }
}

// Where the text "[L|...]" starts. A stray '[' can come before it.
std::size_t find_avf_summary(std::string_view bytes) {
    for (std::size_t at = bytes.find('[', 2); at != nowhere && at + 2 < bytes.size();
         at = bytes.find('[', at + 1)) {
        if (bytes[at + 1] >= '0' && bytes[at + 1] <= '9' && bytes[at + 2] == '|') return at;
    }
    return nowhere;
}

struct AvfEvent {
    explicit AvfEvent(std::string_view bytes) {
        const auto at = [&](std::size_t index) { return static_cast<unsigned char>(bytes[index]); };
        code = at(0);
        x = static_cast<std::int16_t>(at(1) << 8 | at(3));
        y = static_cast<std::int16_t>(at(5) << 8 | at(7));
        seconds = (at(6) << 8 | at(2)) - 1;
        hundredths = at(4);
    }

    bool ends_list() const { return seconds < 0; }
    std::optional<Event::Kind> kind() const {
        switch (code) {
            case 1: return Event::Kind::move;
            case 3: return Event::Kind::left_press;
            case 5:
            case 21: return Event::Kind::left_release;
            case 9: return Event::Kind::right_press;
            case 17:
            case 145: return Event::Kind::right_release;
            case 33: return Event::Kind::middle_press;
            case 65:
            case 193: return Event::Kind::middle_release;
            case 11: return Event::Kind::shift_press;
            default: return std::nullopt;
        }
    }

    int code;
    int x;
    int y;
    int seconds;
    int hundredths;
};

// A few bytes of filler come first. The events start in second 0, at an x below 512 unless the board is
// wider than that.
std::size_t find_avf_events(std::string_view bytes, int board_pixels) {
    const auto is_start = [&](std::size_t at) { return (bytes[at + 1] & 0xFE) == 0 && bytes[at + 2] == 1; };
    for (std::size_t at = 0; at + 2 * avf_event_bytes <= bytes.size(); ++at) {
        if (is_start(at)) return at;
        const AvfEvent event(bytes.substr(at));
        const bool far_right = event.kind() && event.seconds == 0 && event.x >= 0 && event.x < board_pixels;
        // One place too early, an x from 256 to 511 looks like second 0.
        if (far_right && (!is_start(at + 1) || !AvfEvent(bytes.substr(at + 1)).kind() || bytes[at + 7] != 0))
            return at;
    }
    throw cut_off_error();
}

// The start comes before the end, which has no year.
std::int64_t avf_date(std::string_view summary) {
    for (const std::string_view field : base::split(summary.substr(0, 200), '|')) {
        if (field.find(':') != nowhere) return date_in(field);
    }
    return 0;
}

std::string avf_player(std::string_view tail) {
    const std::size_t end = tail.rfind("\rMinesweeper Arbiter");
    if (end == nowhere) return "";
    tail = tail.substr(0, end);
    return std::string(tail.substr(tail.rfind('\r') + 1));
}

}  // namespace

bool starts_like_avf(std::string_view bytes) {
    constexpr std::size_t longest_header = 10;
    if (bytes.size() < longest_header) return false;
    ByteReader reader(bytes);
    const auto size = read_avf_size(reader);
    if (!size || size->mines > size->squares()) return false;
    for (int left = size->mines; left > 0 && reader.rest().size() >= 2; --left) {
        const int row = reader.byte();
        if (!size->contains({reader.byte() - 1, row - 1})) return false;
    }
    return true;
}

bool is_avf(std::string_view bytes) {
    if (bytes.size() <= avf_level_at || bytes[avf_level_at] < 3 || bytes[avf_level_at] > 6) return false;
    const bool has_summary = find_avf_summary(bytes) != nowhere;
    return has_summary && (starts_like_avf(bytes) || bytes.find("Minesweeper Arbiter") != nowhere);
}

GameFile read_avf(std::string_view bytes) {
    ByteReader reader(bytes);
    const auto size = read_avf_size(reader);
    if (!size) throw base::Error(tr("its level is not one of Arbiter's"));
    GameFile file;
    Replay& replay = file.replay;
    replay.board = checked_board(size->width, size->height);
    for (int left = size->mines; left > 0; --left) {
        const int row = reader.byte();
        add_mine(replay.board, {reader.byte() - 1, row - 1});
    }

    const std::size_t summary = find_avf_summary(reader.rest());
    replay.question_marks = reader.take(summary)[summary - 2] == 17;
    file.date = avf_date(reader.take(reader.rest().find(']')));
    reader.take(1);
    reader.take(find_avf_events(reader.rest(), size->width * replay.square_size));
    while (true) {
        const AvfEvent event(reader.take(avf_event_bytes));
        if (event.ends_list()) break;
        if (const auto kind = event.kind()) {
            add_event(replay, *kind, event.seconds * 1000 + event.hundredths * 10, event.x, event.y);
        }
    }
    replay.player = avf_player(reader.rest());
    return file;
}

}  // namespace mined
