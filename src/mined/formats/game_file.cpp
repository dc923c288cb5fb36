#include "mined/formats/game_file.h"

#include "base/index.h"
#include "base/text.h"
#include "base/words.h"
#include "mined/formats/binary_replays.h"
#include "mined/formats/board_text.h"
#include "mined/formats/position_text.h"
#include "mined/formats/rawvf.h"
#include "mined/formats/reading.h"
#include "mined/formats/shared_board.h"

namespace mined {
namespace {

// MBF has no signature, so it is known by how well the bytes agree with its header.
enum class MbfFit { none, cut_off, right_length, whole };

MbfFit mbf_fit(std::string_view bytes) {
    if (bytes.size() < 4) return MbfFit::none;
    ByteReader reader(bytes);
    const Size size{reader.byte(), reader.byte(), reader.word()};
    const std::size_t length = 4 + 2 * static_cast<std::size_t>(size.mines);
    if (size.squares() == 0 || size.mines > size.squares() || bytes.size() > length) return MbfFit::none;
    Board board(size.width, size.height);
    while (reader.rest().size() >= 2) {
        const Square square{reader.byte(), reader.byte()};
        if (!size.contains(square) || board.is_mine(square)) {
            return bytes.size() == length ? MbfFit::right_length : MbfFit::none;
        }
        board.set_mine(square);
    }
    return bytes.size() == length ? MbfFit::whole : MbfFit::cut_off;
}

GameFile read_mbf(std::string_view bytes) {
    ByteReader reader(bytes);
    return {{read_mine_list(reader)}};
}

std::string mbf_bytes(const Board& board) {
    const Size& size = board.size();
    std::string bytes;
    for (const int byte : {size.width, size.height, size.mines >> 8, size.mines})
        bytes += static_cast<char>(byte);
    for (const Square square : size.all()) {
        if (board.is_mine(square)) bytes += {static_cast<char>(square.x), static_cast<char>(square.y)};
    }
    return bytes;
}

// Only the start counts, because a player's name may hold any byte.
bool starts_like_text(std::string_view bytes) {
    const std::string start = base::decode_text(bytes.substr(0, 8));
    return std::none_of(start.begin(), start.end(),
                        [](unsigned char byte) { return byte < ' ' && byte != '\n' && byte != '\t'; });
}

base::Error foreign_file_error() {
    return base::Error(
        tr("this is not a replay (AVF, MVF, RMV, EVF, RAWVF), a board (MBF, .mine, text, link, game ID) or a "
           "position"));
}

GameFile file_of_binary(GameFile file, const std::string& encoding) {
    file.replay.player = clean_name(base::decode_text(file.replay.player, encoding));
    const std::vector<Event>& events = file.replay.events;
    const auto early = std::ranges::is_sorted_until(events, {}, &Event::time_ms);
    if (early != events.end())
        file.warning = tr("event {event}: {cause}",
                          {{"event", early - events.begin() + 1}, {"cause", time_back_warning()}});
    return file;
}

GameFile file_of_boards(std::vector<Board> boards) {
    GameFile file{{boards.front()}};
    if (boards.size() == 1) return file;
    const bool rows = std::ranges::all_of(boards, [&](const Board& board) {
        return board.size().height == 1 && board.size().width == boards.front().size().width;
    });
    file.warning = rows ? tr_count(
                              "it holds {count} board of one row, and the first was opened. If they are one "
                              "board, remove the empty lines",
                              "it holds {count} boards of one row, and the first was opened. If they are one "
                              "board, remove the empty lines",
                              base::count(boards))
                        : tr_count("it holds {count} board, and the first was opened",
                                   "it holds {count} boards, and the first was opened", base::count(boards));
    boards.erase(boards.begin());
    file.further_boards = std::move(boards);
    return file;
}

GameFile read_text_file(std::string_view bytes, const std::string& encoding) {
    const std::string text = base::decode_text(bytes, is_our_rawvf(bytes) ? "" : encoding);
    const std::string_view rest = base::trim(text);
    if (rest.empty()) throw base::Error(tr("it is empty"));
    if (is_position_text(rest)) return read_first_position(text);
    // Its title may be "Board:" or "Mines: 10", as in RAWVF, but only that has events.
    if (is_board_text(rest) && text.find("Events:") == std::string::npos)
        return file_of_boards(parse_boards(text));
    if (is_rawvf(text)) return read_rawvf(text);
    if (auto file = find_shared_board(text)) return std::move(*file);
    throw foreign_file_error();
}

std::string file_bytes(const GameFile& file, FileForm form) {
    if (form == FileForm::rawvf) return rawvf_text(file.replay, file.assisted, file.date);
    if (form == FileForm::mine) return mine_text(file.replay.board);
    if (form == FileForm::mbf) return mbf_bytes(file.replay.board);
    std::string text = board_text(file.replay.board);
    for (const Board& board : file.further_boards) text += "\n" + board_text(board);
    return text;
}

}  // namespace

GameFile parse_game_file(std::string_view bytes, const std::string& encoding) {
    // The surer signs come first. The later ones mostly choose the message for a broken file.
    const MbfFit mbf = mbf_fit(bytes);
    if (mbf == MbfFit::whole) return read_mbf(bytes);
    if (is_rmv(bytes)) return file_of_binary(read_rmv(bytes), encoding);
    if (is_mvf(bytes)) return file_of_binary(read_mvf(bytes), encoding);
    if (is_avf(bytes)) return file_of_binary(read_avf(bytes), encoding);
    if (starts_like_text(bytes)) return read_text_file(bytes, encoding);
    if (mbf == MbfFit::cut_off) throw cut_off_error();
    if (is_evf(bytes)) return file_of_binary(read_evf(bytes), encoding);
    if (mbf == MbfFit::right_length) return read_mbf(bytes);
    if (starts_like_avf(bytes)) return file_of_binary(read_avf(bytes), encoding);
    throw foreign_file_error();
}

std::string read_game_bytes(const std::string& path) {
    const bool is_text =
        !base::exists(path) && base::naming_file(path, [&] { return find_shared_board(path); });
    return is_text ? path : base::read_file(path, max_file_bytes);
}

GameFile open_game_file(const std::string& path, const std::string& encoding) {
    GameFile file = base::naming_file(path, [&] { return parse_game_file(read_game_bytes(path), encoding); });
    if (!file.has_mines())
        throw base::FileError(path, tr("this is a position, which does not say where the mines are"));
    return file;
}

FileForm form_of(const std::string& path) {
    const std::string ending = base::ending_of(path);
    if (ending == ".rawvf") return FileForm::rawvf;
    if (ending == ".mbf" || ending == ".abf") return FileForm::mbf;
    if (ending == ".mine") return FileForm::mine;
    if (ending == ".txt") return FileForm::board_text;
    throw base::FileError(
        path, tr("the name must end in .rawvf for a replay, or in .mbf, .abf, .mine or .txt for a board"));
}

void save_game_file(const std::string& path, const GameFile& file) {
    const std::string bytes = file_bytes(file, form_of(path));
    if (bytes.size() > max_file_bytes)
        throw base::FileError(path, tr("it would be larger than the limit of 64 MiB"));
    base::write_atomically(path, bytes);
}

}  // namespace mined
