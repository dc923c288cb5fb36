#pragma once

#include <string>
#include <string_view>

// Boards and positions as people type them, or copy them from a page or a spreadsheet.
namespace mined {

// The squares of a row, without what stands between them. An ellipsis is the three dots that were typed.
std::string squares_in(std::string_view line);
// The same for a board's row that has other words beside it: the most squares that stand together.
std::string board_row_among_words(std::string_view line);
// What to quote of a row that holds more than `signs`. A gap is blamed only if nothing else is wrong.
std::string_view odd_part(std::string_view row, std::string_view signs);

// The line "30x16x99" without the empty cells after it, and with x for a multiplication sign.
std::string size_in(std::string_view line);
// Whether a line is a title, a remark or the fence of a code block. No row has so many different letters.
bool is_remark(std::string_view line);

}  // namespace mined
