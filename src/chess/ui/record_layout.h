#pragma once

#include "chess/rules/game.h"
#include "pm/core/text.h"

namespace chess {

// The record as rows of words, for the screen and for paper. The main line stands in two columns, and
// comments and variations run between.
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
    static int row_height() { return pm::px(17); }
    static pm::Font font_of(Style style);
    // The rows from a move's own to the end of its comment.
    std::pair<int, int> rows_of(int node) const;

    std::vector<Row> rows;
};

enum class RecordDetail {
    moves,   // only the main line and its signs
    screen,  // with as many notes as a window can show quickly
    paper,   // with all notes, and with the start position and the ending in words
};

RecordLayout lay_out_record(const Game& game, int width, RecordDetail detail);
// The move of node `highlighted` is highlighted; 0 is no move.
void paint_record_row(const RecordLayout::Row& row, const pm::Rect& place, int highlighted = 0);

}  // namespace chess
