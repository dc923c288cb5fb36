#pragma once

#include <string>
#include <vector>

#include "mined/rules/board.h"
#include "mined/rules/event.h"
#include "mined/rules/grade.h"

namespace mined {

// The rules that make two times comparable.
struct Mode {
    FirstSquare first_square = FirstSquare::safe;
    bool win_needs_marks = false;
    Grade grade = Grade::any;  // of a no-guess board

    bool operator==(const Mode&) const = default;
};

// A whole game: where it started and everything that the player did. Ours, or another program's.
struct Replay {
    Board board;
    Mode mode{};
    bool question_marks = false;  // at the start
    int square_size = 16;         // in the events' pixels
    std::vector<Event> events{};
    std::string player{};

    bool operator==(const Replay&) const = default;
};

}  // namespace mined
