#include "base/words.h"
#include "mined/formats/binary_replays.h"
#include "mined/formats/reading.h"

namespace mined {
namespace {

// Leaves `bytes` at the events, whose stated size is not needed: they have an end mark.
struct RmvParts {
    RmvParts(ByteReader& bytes, int version) {
        bytes.take(version == 1 ? 4 : 6);
        const std::size_t result_size = version == 1 ? bytes.length() : 0;
        const std::size_t program_size = bytes.length();
        const std::size_t player_size = bytes.length();
        const std::size_t board_size = bytes.length();
        const std::size_t preflags_size = bytes.length();
        const std::size_t properties_size = bytes.length();
        const std::size_t extensions_size = version == 1 ? 0 : bytes.length();
        bytes.take(6 + result_size + program_size);
        player = bytes.take(player_size);
        board = bytes.take(board_size);
        preflags = bytes.take(preflags_size);
        properties = bytes.take(properties_size);
        bytes.take(extensions_size);
    }

    std::string_view player;
    std::string_view board;
    std::string_view preflags;
    std::string_view properties;
};

std::string rmv_player(std::string_view part) {
    if (part.size() < 3 || ByteReader(part).word() == 0) return "";
    return std::string(part.substr(3, static_cast<unsigned char>(part[2])));
}

void read_rmv_properties(ByteReader part, int version, GameFile& file) {
    file.replay.question_marks = part.byte() != 0;
    part.take(1);
    take_mode(file, part.byte());
    if (version == 1) return;
    part.take(3);
    file.replay.square_size = checked_square_size(part.byte());
}

void read_rmv_preflags(ByteReader part, Replay& replay) {
    for (int left = part.rest().empty() ? 0 : part.word(); left > 0; --left) {
        const int x = part.byte() * replay.square_size + replay.square_size / 2;
        const int y = part.byte() * replay.square_size + replay.square_size / 2;
        add_event(replay, Event::Kind::right_press, 0, x, y);
        add_event(replay, Event::Kind::right_release, 0, x, y);
    }
}

int signed_nibble(int nibble) {
    return nibble < 8 ? nibble : nibble - 16;
}

void read_rmv_events(ByteReader& bytes, int version, Replay& replay) {
    constexpr int version_1_left = 12;
    constexpr int version_1_top = 56;
    std::int64_t time = 0;
    std::int64_t x = 0;
    std::int64_t y = 0;
    bool left_seen = false;
    for (int code = bytes.byte(); code < 15 || code > 17; code = bytes.byte()) {
        if (code >= 1 && code <= 7) {
            time = bytes.triple();
            bytes.take(1);
            x = version == 1 ? bytes.word() - version_1_left : bytes.signed_word();
            y = version == 1 ? bytes.word() - version_1_top : bytes.signed_word();
            const Event::Kind kind = numbered_kind(code);
            // The recording starts after the first press.
            if (kind == Event::Kind::left_release && !left_seen)
                add_event(replay, Event::Kind::left_press, time, x, y);
            left_seen = left_seen || kind == Event::Kind::left_press || kind == Event::Kind::left_release;
            add_event(replay, kind, time, x, y);
        } else if (code == 28) {
            time += bytes.byte();
            const int nibbles = bytes.byte();
            x += signed_nibble(nibbles >> 4);
            y += signed_nibble(nibbles & 15);
            add_event(replay, Event::Kind::move, time, x, y);
        } else if (code != 8 && code < 28) {
            bytes.take(code == 0 ? 4 : 2);
        } else {
            throw unknown_event_error("RMV", code);
        }
    }
}

}  // namespace

bool is_rmv(std::string_view bytes) {
    return bytes.starts_with("*rmv");
}

GameFile read_rmv(std::string_view bytes) {
    ByteReader reader(bytes);
    reader.take(4);
    const int version = reader.word();
    if (version != 1 && version != 2) {
        throw base::Error(tr("RMV version {version} is unknown: only versions 1 and 2 can be read",
                             {{"version", version}}));
    }
    const RmvParts parts(reader, version);
    GameFile file;
    Replay& replay = file.replay;
    replay.player = rmv_player(parts.player);
    ByteReader board(parts.board);
    file.date = date_in(std::to_string(ByteReader(board.take(4)).big_endian(0, 4)));
    replay.board = read_mine_list(board);
    read_rmv_properties(ByteReader(parts.properties), version, file);
    read_rmv_preflags(ByteReader(parts.preflags), replay);
    read_rmv_events(reader, version, replay);
    return file;
}

}  // namespace mined
