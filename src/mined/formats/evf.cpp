#include "base/words.h"
#include "mined/formats/binary_replays.h"
#include "mined/formats/reading.h"

namespace mined {
namespace {

constexpr int last_evf_mouse_code = 12;
constexpr int evf_completed = 0x80;
constexpr int evf_fair = 0x20;

// Some of EVF's events mean a press or a release according to the buttons that are down.
class EvfMouse {
public:
    explicit EvfMouse(Replay& replay) : replay_(replay) {}

    void add(int code, std::int64_t time, std::int64_t x, std::int64_t y) {
        using enum Event::Kind;
        const auto emit = [&](Event::Kind kind) {
            add_event(replay_, kind, time, x, y);
            if (kind == left_press || kind == left_release) left_ = kind == left_press;
            if (kind == right_press || kind == right_release) right_ = kind == right_press;
            if (kind == middle_press || kind == middle_release) middle_ = kind == middle_press;
        };
        switch (code) {
            case 8: {  // A flag set before the start. With the left button down it would be a chord.
                const bool left_was_down = left_;
                if (left_was_down) emit(cancel);
                emit(right_press);
                emit(right_release);
                if (left_was_down) emit(left_press);
                break;
            }
            case 9:
                if (!left_) emit(left_press);
                if (!right_) emit(right_press);
                break;
            case 10: emit(left_ ? left_release : left_press); break;
            case 11: emit(right_ ? right_release : right_press); break;
            case 12: emit(middle_ ? middle_release : middle_press); break;
            default: emit(numbered_kind(code));
        }
    }

private:
    Replay& replay_;
    bool left_ = false;
    bool right_ = false;
    bool middle_ = false;
};

void skip_strings(ByteReader& bytes, int count) {
    while (count-- > 0) bytes.string();
}

void read_evf_3_events(ByteReader& bytes, Replay& replay) {
    EvfMouse mouse(replay);
    for (int code = bytes.byte(); code != 0 && code != 255; code = bytes.byte()) {
        if (code > last_evf_mouse_code) throw unknown_event_error("EVF", code);
        const int time = bytes.triple();
        const int x = bytes.word();
        mouse.add(code, time, x, bytes.word());
    }
}

void read_evf_4_events(ByteReader& bytes, Replay& replay) {
    EvfMouse mouse(replay);
    std::int64_t time = 0;
    std::int64_t x = 0;
    std::int64_t y = 0;
    for (int code = bytes.byte(); code != 0; code = bytes.byte()) {
        time += code == 255 ? bytes.word() : bytes.byte();
        if (code <= last_evf_mouse_code) {
            x += bytes.signed_word();
            y += bytes.signed_word();
            mouse.add(code, time, x, y);
        } else if (code >= 100 && code <= 121) {
            bytes.take(2);
        } else if (code == 200) {
            bytes.take(10);
        } else if (code == 201) {
            bytes.take(2);
            bytes.string();
        } else if (code != 255 && (code < 81 || code > 99)) {
            throw unknown_event_error("EVF", code);
        }
    }
}

// Height, width, mines (2), square size and mode (2) that a game could have.
bool is_evf_board_header(std::string_view bytes) {
    if (bytes.size() < 7) return false;
    ByteReader reader(bytes);
    const int squares = reader.byte() * reader.byte();
    const int mines = reader.word();
    return mines > 0 && mines < squares && reader.byte() >= 5 && reader.word() < 32;
}

}  // namespace

bool is_evf(std::string_view bytes) {
    if (bytes.size() < 3) return false;
    if (bytes[0] == 3 || bytes[0] == 4) return true;
    const bool has_settings = bytes[0] != 0 && bytes[0] != 1;
    return (bytes[1] & 7) == 0 && is_evf_board_header(bytes.substr(has_settings ? 3 : 2));
}

GameFile read_evf(std::string_view bytes) {
    ByteReader reader(bytes);
    const int version = reader.byte();
    if (version != 3 && version != 4) {
        throw base::Error(tr("EVF version {version} is unknown: only versions 3 and 4 can be read",
                             {{"version", version}}));
    }
    GameFile file;
    Replay& replay = file.replay;
    const int summary = reader.byte();
    const bool transcoded = (summary & 0x08) != 0;
    replay.question_marks = (reader.byte() & 0x80) != 0;
    const int height = reader.byte();
    const int width = reader.byte();
    reader.take(2);  // The layout counts the mines.
    replay.square_size = checked_square_size(reader.byte());
    take_mode(file, reader.word());
    // Only a completed game is ever marked as fair, so the mark's absence says nothing of a lost one.
    if ((summary & evf_completed) != 0 && (summary & evf_fair) == 0) file.assisted = true;
    reader.take(version == 3 ? 2 + 3 : 2 + 4 + 2);  // 3BV, time and country
    if (version == 4) {
        const ByteReader dates(reader.take(16));
        file.date =
            date_in(std::to_string(std::uint64_t{dates.big_endian(0, 4)} << 32 | dates.big_endian(4, 4)));
    }
    skip_strings(reader, version == 4 && transcoded ? 3 : 1);
    replay.player = reader.string();
    if (version == 3) {
        skip_strings(reader, 2);
        file.date = date_in(reader.string());
        skip_strings(reader, 3);
        replay.board = read_layout(reader, width, height);
        read_evf_3_events(reader, replay);
    } else {
        skip_strings(reader, 2);
        reader.take(reader.length());
        replay.board = read_layout(reader, width, height);
        skip_strings(reader, reader.word());
        read_evf_4_events(reader, replay);
    }
    return file;
}

}  // namespace mined
