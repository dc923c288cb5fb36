#include "mined/formats/game_file.h"

#include "base/files.h"
#include "base/text.h"
#include "mined/formats/binary_replays.h"
#include "mined/formats/board_text.h"
#include "mined/formats/rawvf.h"
#include "mined/formats/reading.h"

namespace mined {
namespace {

constexpr std::size_t max_file_bytes = 64 * base::mebibyte;

GameFile file_of_board(Board board) {
    GameFile file;
    file.replay.board = std::move(board);
    return file;
}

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
    return file_of_board(read_mine_list(reader));
}

std::string mbf_bytes(const Board& board) {
    const Size& size = board.size();
    std::string bytes;
    for (const int byte : {size.width, size.height, size.mines >> 8, size.mines})
        bytes += static_cast<char>(byte);
    for (int index = 0; index < size.squares(); ++index) {
        const Square square = size.square(index);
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
    return base::Error("this is not a replay (AVF, RMV, EVF, RAWVF) or a board (MBF, text)");
}

GameFile read_text_file(std::string_view bytes) {
    const std::string text = base::decode_text(bytes);
    if (is_rawvf(text)) return {read_rawvf(text)};
    std::string_view rest = base::trim(text);
    if (rest.empty()) throw base::Error("it is empty");
    if (rest.front() == '*' || rest.front() == '.') {
        std::vector<Board> boards = parse_boards(text);
        GameFile file = file_of_board(boards.front());
        boards.erase(boards.begin());
        file.further_boards = std::move(boards);
        return file;
    }
    const std::string_view first = base::take_line(rest);
    if (first.find_first_not_of("0123456789x") == std::string_view::npos &&
        std::count(first.begin(), first.end(), 'x') == 2) {
        throw base::Error("this is a position, which does not say where the mines are");
    }
    throw foreign_file_error();
}

std::string file_bytes(const GameFile& file, FileForm form) {
    if (form == FileForm::rawvf) return rawvf_text(file.replay, file.assisted);
    if (form == FileForm::mbf) return mbf_bytes(file.replay.board);
    std::string text = board_text(file.replay.board);
    for (const Board& board : file.further_boards) text += "\n" + board_text(board);
    return text;
}

}  // namespace

GameFile parse_game_file(std::string_view bytes) {
    // The surer signs come first. The later ones mostly choose the message for a broken file.
    const MbfFit mbf = mbf_fit(bytes);
    if (mbf == MbfFit::whole) return read_mbf(bytes);
    if (is_rmv(bytes)) return {read_rmv(bytes)};
    if (is_avf(bytes)) return {read_avf(bytes)};
    if (starts_like_text(bytes)) return read_text_file(bytes);
    if (mbf == MbfFit::cut_off) throw cut_off_error();
    if (is_evf(bytes)) return {read_evf(bytes)};
    if (mbf == MbfFit::right_length) return read_mbf(bytes);
    if (starts_like_avf(bytes)) return {read_avf(bytes)};
    throw foreign_file_error();
}

GameFile open_game_file(const std::string& path) {
    return base::naming_file(path, [&] { return parse_game_file(base::read_file(path, max_file_bytes)); });
}

FileForm form_of(const std::string& path) {
    const std::string ending = base::ending_of(path);
    if (ending == ".rawvf") return FileForm::rawvf;
    if (ending == ".mbf" || ending == ".abf") return FileForm::mbf;
    if (ending == ".txt") return FileForm::board_text;
    throw base::FileError(path,
                          "the name must end in .rawvf for a replay, or in .mbf, .abf or .txt for a board");
}

void save_game_file(const std::string& path, const GameFile& file) {
    const std::string bytes = file_bytes(file, form_of(path));
    if (bytes.size() > max_file_bytes)
        throw base::FileError(path, "it would be larger than the limit of 64 MiB");
    base::write_atomically(path, bytes);
}

}  // namespace mined
