#pragma once

#include <gtest/gtest.h>

#include "mined/formats/board_text.h"
#include "mined/rules/field.h"
#include "support/running.h"

namespace mined {

inline const std::string main_title = "Mined Game";

// Plays the real program, and reads its board from the screen.
class Player : public test::Running {
public:
    explicit Player(Size size, const std::vector<std::string>& arguments = {},
                    test::Desktop& screen = test::shared_desktop());

    // Starts again with that board, given as its rows.
    void restart_on(const std::string& rows);

    // Waits until the board is painted.
    test::Rect board() const;
    test::Point centre(Square square) const;
    void click(Square square, int button = test::Desktop::button_1) const;
    // Clicks every safe square that the field has not uncovered, and plays them on the field too.
    void clear(Field& field) const;

    // A line a row, in the signs of the help's diagrams.
    std::string seen() const;
    testing::AssertionResult comes_to_show(const std::string& rows) const;
    testing::AssertionResult comes_to_show(const Field& field) const;
    // Whether a pixel of that colour comes to be in the square.
    bool comes_to_have(Square square, std::uint32_t colour) const;

    // "" if nothing is saved.
    std::string saved_game() const;
    // What `mined history --json` prints, once that holds `games` lines.
    std::string history(int games) const;

    Size size;
};

// The board that --seed gives.
Board seeded_board(Size size, std::uint64_t seed, Square first);
Square first_mine(const Board& board);

}  // namespace mined
