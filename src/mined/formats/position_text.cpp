#include "mined/formats/position_text.h"

#include <fmt/core.h>

#include "base/error.h"
#include "base/index.h"
#include "base/text.h"
#include "mined/formats/typed_text.h"

namespace mined {
namespace {

constexpr std::string_view square_letters = "012345678HF";
constexpr std::string_view lower_square_letters = "012345678hf";

void read_row(std::string_view row, int y, Position& position) {
    for (int x = 0; x < base::count(row); ++x) {
        const char letter = base::nth(row, x);
        const std::size_t value = std::min(square_letters.find(letter), lower_square_letters.find(letter));
        if (value == std::string_view::npos) {
            throw base::Error(fmt::format("row {} of {} may hold only 0 to 8, H and F, not {}", y + 1,
                                          position.size().height,
                                          base::quoted(row.substr(static_cast<std::size_t>(x)))));
        }
        if (x < position.size().width) position.set({x, y}, static_cast<int>(value));
    }
    if (base::count(row) != position.size().width) {
        throw base::Error(fmt::format("this row has {}, but the width is {}",
                                      base::counted(base::count(row), "square"), position.size().width));
    }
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
    int rows_left = 0;
    std::string_view rest = text;
    for (int line = 1; !rest.empty(); ++line) {
        const std::string_view row = base::take_line(rest);
        if (row.empty() || (rows_left == 0 && is_remark(row))) continue;
        try {
            if (rows_left == 0) {
                if (base::count(positions) == max_boards_in_file) {
                    throw base::Error(
                        fmt::format("it has more positions than the limit of {}", max_boards_in_file));
                }
                positions.push_back({Position(parse_size(row)), line});
                rows_left = positions.back().position.size().height;
            } else {
                Position& position = positions.back().position;
                read_row(squares_in(row), position.size().height - rows_left--, position);
            }
        } catch (const base::Error& error) {
            throw base::Error(fmt::format("line {}: {}", line, error.what()));
        }
    }
    if (positions.empty()) throw base::Error("there is no position in it");
    if (rows_left > 0) {
        const int height = positions.back().position.size().height;
        throw base::Error(fmt::format("line {}: this position should have {}, but it ends after {}",
                                      positions.back().line, base::counted(height, "row"),
                                      height - rows_left));
    }
    return positions;
}

}  // namespace mined
