#include "mined/formats/board_text.h"

#include <cstdlib>

#include "base/error.h"
#include "base/index.h"
#include "base/text.h"
#include "base/words.h"
#include "mined/formats/reading.h"
#include "mined/formats/typed_text.h"

namespace mined {
namespace {

constexpr std::size_t least_width_among_words = 4;  // "*.*" is a pattern of file names

bool has_both_signs(std::string_view squares) {
    return squares.find('*') != std::string_view::npos && squares.find('.') != std::string_view::npos;
}

// Such a line must not pass for a remark, or the board would lose a row.
bool is_row_with_a_note(std::string_view line, const std::vector<std::string>& above,
                        std::string_view below) {
    constexpr int most_miscounted = 2;
    const std::string squares = board_row_among_words(line);
    if (squares.size() >= least_width_among_words && has_both_signs(squares)) return true;
    const std::string touched = above.empty() ? board_row_among_words(base::take_line(below)) : above.back();
    if (squares.size() < 2 || touched.size() < 2) return false;
    if (std::abs(base::count(squares) - base::count(touched)) <= most_miscounted) return true;
    // Only an ellipsis, a few stars or a frame such as "**** Title ****" is taken for decoration.
    return squares.size() >= least_width_among_words &&
           !(line.starts_with(squares) && line.ends_with(squares));
}

// A title or a remark. A line as wide as a row that it touches is rather a row with the wrong signs.
bool stands_outside(std::string_view line, const std::vector<std::string>& above, std::string_view below) {
    if (is_remark(line)) return !is_row_with_a_note(line, above, below);
    if (line.find_first_of("*.") != std::string_view::npos) return false;
    return (above.empty() || above.back().size() != line.size()) &&
           squares_in(base::take_line(below)).size() != line.size();
}

void check_row(std::string_view row, const std::vector<std::string>& above, int line) {
    if (row.find_first_not_of("*.") != std::string_view::npos) {
        throw base::error_on_line(line, tr("a board holds only '*' and '.', not {text}",
                                           {{"text", base::quoted(odd_part(row, "*.…"))}}));
    }
    if (base::count(row) > max_side || base::count(above) == max_side)
        throw base::error_on_line(line, too_large_error().what());
    if (!above.empty() && row.size() != above.front().size()) {
        throw base::error_on_line(line, tr_count("this row has {count} square, but the first has {width}",
                                                 "this row has {count} squares, but the first has {width}",
                                                 base::count(row), {{"width", above.front().size()}}));
    }
}

}  // namespace

Board board_of_rows(const std::vector<std::string_view>& rows) {
    Board board(base::count(rows.front()), base::count(rows));
    for (const Square square : board.size().all())
        board.set_mine(square, base::nth(base::nth(rows, square.y), square.x) == '*');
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

bool is_board_text(std::string_view text) {
    constexpr int most_lines_above = 1000;
    for (int seen = 0; seen < most_lines_above && !text.empty(); ++seen) {
        const std::string row = squares_in(base::take_line(text).substr(0, 16 * max_side));
        const std::string squares = board_row_among_words(row);
        if (seen == 0 && row.find_first_of("*.") == 0 && !is_remark(row)) return true;
        // Further down, a line of dots or of stars may well be prose.
        if (has_both_signs(squares) && (squares == row || squares.size() >= least_width_among_words))
            return true;
    }
    return false;
}

std::vector<Board> parse_boards(std::string_view bytes) {
    const std::string text = base::decode_text(bytes);
    std::vector<Board> boards;
    std::vector<std::string> rows;
    std::string_view rest = text;
    for (int line = 1; !rest.empty() || !rows.empty(); ++line) {
        std::string row = squares_in(base::take_line(rest));
        if (!row.empty() && !stands_outside(row, rows, rest)) {
            check_row(row, rows, line);
            rows.push_back(std::move(row));
        } else if (!rows.empty()) {
            if (base::count(boards) == max_boards_in_file)
                throw base::Error(
                    tr("it has more boards than the limit of {most}", {{"most", max_boards_in_file}}));
            boards.push_back(board_of_rows({rows.begin(), rows.end()}));
            rows.clear();
        }
    }
    if (boards.empty()) throw base::Error(tr("there is no board in it"));
    return boards;
}

}  // namespace mined
