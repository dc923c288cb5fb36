#pragma once

#include "mined/formats/board_text.h"
#include "mined/rules/game.h"
#include "support/property.h"

namespace mined {

inline Board board_from(std::string_view rows) {
    return parse_boards(rows).front();
}

inline Square pick_square(Size size) {
    return {test::pick(0, size.width - 1), test::pick(0, size.height - 1)};
}

inline Board pick_board() {
    Size size{test::pick(2, 9), test::pick(2, 9), 0};
    size.mines = test::pick(1, std::max(1, size.squares() / 5));
    base::Rng rng = test::pick_rng();
    return random_board(size, {0, 0}, FirstSquare::safe, rng);
}

}  // namespace mined
