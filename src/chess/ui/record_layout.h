#pragma once

#include "chess/rules/game.h"
#include "pm/core/text.h"

namespace chess {

// The record as rows of words. The main line stands in two columns, and comments and side lines run between.
struct RecordLayout {
    enum class Style { number, move, side_move, good_sign, bad_sign, comment, result };
    struct Word {
        std::string text;
        Style style;
        int node;  // where a click on it goes
        int x;
        int width;

        bool is_move() const { return style == Style::move || style == Style::side_move; }
        bool is_sign() const { return style == Style::good_sign || style == Style::bad_sign; }
    };
    struct Row {
        int depth = 0;  // of side lines, as far as it is shown
        bool starts_line = false;
        std::vector<Word> words;
    };

    static int indent(int depth) { return pm::px(3 + 8 * depth); }
    static pm::Font font_of(Style style);
    // The rows from a move's own to the end of its comment.
    std::pair<int, int> rows_of(int node) const;

    std::vector<Row> rows;
};

// A `bare` record has only the main line and its signs.
RecordLayout lay_out_record(const Game& game, int width, bool bare);

}  // namespace chess
