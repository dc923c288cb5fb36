#include "mined/formats/position_text.h"

#include "base/error.h"
#include "base/index.h"
#include "base/text.h"
#include "base/words.h"
#include "mined/formats/board_text.h"
#include "mined/formats/reading.h"
#include "mined/formats/typed_text.h"

namespace mined {
namespace {

constexpr std::string_view square_letters = "012345678HF";
constexpr std::string_view typed_letters = "012345678HhFfMm?";  // see usual_letter()

// An empty line, a title in any script, or the last lines of a .mine file.
bool stands_between_positions(std::string_view line) {
    return line.empty() || is_remark(line) || line.starts_with("Seed") || line.starts_with("MSG:") ||
           std::ranges::any_of(line, [](unsigned char byte) { return byte >= 0x80; });
}

// Full stops are no squares, but people type them for blanks.
bool looks_like_position_row(std::string_view row) {
    return !row.empty() && row.find_first_not_of(std::string(typed_letters) + '.') == std::string_view::npos;
}

bool is_size_line(std::string_view line) {
    return line.find_first_not_of("0123456789xX ") == std::string_view::npos &&
           std::ranges::count_if(line, [](char sign) { return sign == 'x' || sign == 'X'; }) == 2;
}

char usual_letter(char letter) {
    if (letter == 'h' || letter == 'm' || letter == '?') return 'H';
    return letter == 'f' || letter == 'M' ? 'F' : letter;
}

void read_row(std::string_view row, int y, Position& position, std::vector<Square>& mines) {
    for (int x = 0; x < base::count(row); ++x) {
        const char letter = base::nth(row, x);
        const std::size_t value = square_letters.find(usual_letter(letter));
        if (value == std::string_view::npos) {
            throw base::Error(tr("row {row} of {height} may hold only 0 to 8, H and F, not {text}",
                                 {{"row", y + 1},
                                  {"height", position.size().height},
                                  {"text", base::quoted(odd_part(row, typed_letters))}}));
        }
        if (x >= position.size().width) continue;
        position.set({x, y}, static_cast<int>(value));
        if (letter == 'm' || letter == 'M') mines.push_back({x, y});
    }
    if (base::count(row) != position.size().width) {
        throw base::Error(row_length_text(base::count(row), position.size().width));
    }
}

// Takes positions off the front of a text, one at a time.
struct PositionReader {
    // Nothing at the end of the text.
    std::optional<PositionInFile> next() {
        std::optional<PositionInFile> found;
        int y = 0;
        mines.clear();
        while (!rest.empty() && (!found || y < found->position.size().height)) {
            const std::string_view row = base::take_line(rest);
            ++line;
            if (found ? row.empty() : stands_between_positions(size_in(row))) continue;
            try {
                if (found) read_row(squares_in(row), y++, found->position, mines);
                if (!found) found = {Position(parse_size(size_in(row))), line};
            } catch (const base::Error& error) {
                throw base::error_on_line(line, error.what());
            }
        }
        if (found && y < found->position.size().height) {
            throw base::error_on_line(
                found->line, tr_count("this position should have {count} row, but it ends after {rows}",
                                      "this position should have {count} rows, but it ends after {rows}",
                                      found->position.size().height, {{"rows", y}}));
        }
        std::string_view after = rest;
        if (const std::string row = squares_in(base::take_line(after));
            found && looks_like_position_row(row) && base::count(row) == found->position.size().width)
            throw base::error_on_line(
                line + 1, tr("this row is one too many, as the height is {height}", {{"height", y}}));
        return found;
    }

    std::string_view rest;
    int line = 0;
    std::vector<Square> mines{};  // those that the last one shows
};

bool fits(const Board& board, const Position& position) {
    for (const Square square : board.size().all()) {
        if (!position.is_covered(square) && position.at(square) != board.number(square)) return false;
    }
    return board.size() == position.size();
}

}  // namespace

std::string position_text(const Position& position) {
    std::string text = to_text(position.size()) + "\n";
    for (int y = 0; y < position.size().height; ++y) {
        for (int x = 0; x < position.size().width; ++x)
            text += base::nth(square_letters, position.at({x, y}));
        text += '\n';
    }
    return text;
}

std::vector<PositionInFile> parse_positions(std::string_view bytes) {
    const std::string text = base::decode_text(bytes);
    std::vector<PositionInFile> positions;
    PositionReader reader{text};
    while (auto found = reader.next()) {
        if (base::count(positions) == max_boards_in_file) {
            throw base::error_on_line(found->line, tr("it has more positions than the limit of {most}",
                                                      {{"most", max_boards_in_file}}));
        }
        positions.push_back(std::move(*found));
    }
    if (positions.empty()) throw base::Error(tr("there is no position in it"));
    return positions;
}

std::string mine_text(const Board& board) {
    std::string rows = board_text(board, 'h');
    std::ranges::replace(rows, '*', 'm');
    return to_text(board.size()) + "\n" + rows;
}

bool is_position_text(std::string_view text) {
    constexpr int most_lines_above = 1000;
    for (int seen = 0; seen < most_lines_above && !text.empty(); ++seen) {
        const std::string line = size_in(base::take_line(text).substr(0, 1000));
        if (stands_between_positions(line)) continue;
        while (text.starts_with('\n')) text.remove_prefix(1);
        const std::string row = squares_in(base::take_line(text).substr(0, 16 * max_side));
        // Then the reader can say what is wrong with the size, or that it is missing.
        if (looks_like_position_row(row) && row.find_first_of("Hh") != std::string::npos) return true;
        // A size may also be the title of a board.
        return is_size_line(line) && row.find_first_of("*.") == std::string::npos;
    }
    return false;
}

GameFile read_first_position(std::string_view text) {
    PositionReader reader{text};
    const std::optional<PositionInFile> found = reader.next();
    if (!found) throw base::Error(tr("there is no position in it"));
    const Position& position = found->position;
    GameFile file{.replay = {}, .position = position};
    if (is_position_text(reader.rest))
        file.warning = tr("it holds several positions, and the first was opened");
    if (base::count(reader.mines) != position.size().mines) return file;

    Board board(position.size().width, position.size().height);
    for (const Square mine : reader.mines) board.set_mine(mine);
    if (!fits(board, position)) {
        if (reader.mines.empty()) return file;
        file.warning = tr("its numbers do not fit its mines, so only the mines were used");
    }
    if (!fits(board, position) || position == Position(position.size())) file.position.reset();
    file.replay.board = std::move(board);
    return file;
}

}  // namespace mined
