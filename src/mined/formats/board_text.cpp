#include "mined/formats/board_text.h"

#include <fmt/core.h>

#include "base/error.h"
#include "base/index.h"
#include "base/text.h"

namespace mined {
namespace {

void check_row(std::string_view row, const std::vector<std::string_view>& above, int line) {
    if (const std::size_t odd = row.find_first_not_of("*."); odd != std::string_view::npos) {
        throw base::Error(fmt::format("line {}: a board holds only '*' and '.', not {}", line,
                                      base::quoted(row.substr(odd))));
    }
    if (base::count(row) > max_side || base::count(above) == max_side) {
        throw base::Error(
            fmt::format("line {0}: the board is larger than the limit of {1}x{1} squares", line, max_side));
    }
    if (!above.empty() && row.size() != above.front().size()) {
        throw base::Error(fmt::format("line {}: this row has {}, but the first has {}", line,
                                      base::counted(base::count(row), "square"), above.front().size()));
    }
}

}  // namespace

Board board_of_rows(const std::vector<std::string_view>& rows) {
    Board board(base::count(rows.front()), base::count(rows));
    for (int index = 0; index < board.size().squares(); ++index) {
        const Square square = board.size().square(index);
        board.set_mine(square, base::nth(base::nth(rows, square.y), square.x) == '*');
    }
    return board;
}

std::string board_text(const Board& board, char no_mine) {
    std::string text;
    for (int y = 0; y < board.size().height; ++y) {
        for (int x = 0; x < board.size().width; ++x) text += board.is_mine({x, y}) ? '*' : no_mine;
        text += '\n';
    }
    return text;
}

std::vector<Board> parse_boards(std::string_view bytes) {
    const std::string text = base::decode_text(bytes);
    std::vector<Board> boards;
    std::vector<std::string_view> rows;
    std::string_view rest = text;
    for (int line = 1; !rest.empty() || !rows.empty(); ++line) {
        if (const std::string_view row = base::take_line(rest); !row.empty()) {
            check_row(row, rows, line);
            rows.push_back(row);
        } else if (!rows.empty()) {
            if (base::count(boards) == max_boards_in_file)
                throw base::Error(fmt::format("it has more boards than the limit of {}", max_boards_in_file));
            boards.push_back(board_of_rows(rows));
            rows.clear();
        }
    }
    if (boards.empty()) throw base::Error("there is no board in it");
    return boards;
}

}  // namespace mined
