#include "chess/ui/record_layout.h"

#include <algorithm>
#include <utility>

#include "base/index.h"
#include "base/text.h"
#include "base/words.h"
#include "chess/formats/remarks.h"
#include "chess/formats/review_notes.h"
#include "chess/rules/fen.h"
#include "chess/rules/notation.h"

namespace chess {
namespace {

using pm::px;
using Style = RecordLayout::Style;

class RecordWriter {
public:
    RecordWriter(const Game& game, int width, RecordDetail detail)
        : game_(game), width_(width), detail_(detail) {
        const std::string last = std::to_string(game.main_line().position().move_number()) + '.';
        number_width_ = px(5) + std::max(width_of("00.", Style::number), width_of(last, Style::number));
    }

    RecordLayout write() {
        const bool is_paper = detail_ == RecordDetail::paper;
        if (is_paper && game_.start().setup() != Setup::standard())
            add_comment(tr("Starting position: {fen}", {{"fen", fen_text(game_.start())}}), 0, 0);
        add_comment(plain_notes(game_.node(0).remarks), 0, 0);
        game_.walk([this](const Passage& passage) { add(passage); });
        if (const Outcome outcome = game_.main_outcome(); outcome.over()) {
            const std::string text = result_text(outcome.result);
            start_row(0);
            pen_ = (width_ - width_of(text, Style::result)) / 2;
            put(text, Style::result, last_main_node_);
            if (is_paper) add_comment(describe(outcome), last_main_node_, 0);
        }
        return std::move(layout_);
    }

private:
    // A file may hold millions of notes. Those past this many words are left out, so the window stays quick.
    static constexpr int most_words = 50'000;
    static constexpr int deepest_indent = 5;

    static int width_of(std::string_view text, Style style) {
        return pm::text_width(text, RecordLayout::font_of(style));
    }
    bool skips_notes() const {
        return detail_ == RecordDetail::moves || (detail_ == RecordDetail::screen && words_ > most_words);
    }

    void add(const Passage& passage) {
        if (passage.depth > 0 && skips_notes()) return;
        const Node& node = game_.node(passage.node);
        if (passage.type == Passage::Type::words) {
            add_comment(plain_notes(node.remarks), node.parent, passage.depth);
        } else if (passage.type != Passage::Type::move) {
            row_is_open_ = false;
            starts_line_ = passage.type == Passage::Type::line_start;
        } else {
            add_comment(plain_notes(game_.preface(passage.node)), passage.node, passage.depth);
            if (passage.depth == 0) {
                add_main_move(passage);
            } else {
                add_side_move(passage);
            }
            const ReviewWords review = review_words(node.remarks, passage.before);
            add_comment(review.as_shown(plain_notes(node.remarks)), passage.node, passage.depth);
        }
    }

    void start_row(int depth) {
        layout_.rows.push_back({std::min(depth, deepest_indent), std::exchange(starts_line_, false), {}});
        pen_ = RecordLayout::indent(layout_.rows.back().depth);
        row_is_open_ = true;
    }

    void put(std::string text, Style style, int node) {
        const int width = width_of(text, style);
        layout_.rows.back().words.push_back({std::move(text), style, node, pen_, width});
        pen_ += width;
        ++words_;
    }

    // Leaves a space, or starts a row if so much would not fit.
    void make_room(int width, int depth) {
        pen_ += width_of(" ", Style::comment);
        if (!row_is_open_ || pen_ + width > width_) start_row(depth);
    }

    void put_move(const std::string& text, Style style, int node) {
        put(text, style, node);
        if (const int sign = sign_in(game_.node(node).remarks))
            put(move_signs[sign], move_signs[sign][0] == '!' ? Style::good_sign : Style::bad_sign, node);
    }

    // A comment's words in one row are drawn together, so that a printed page can be searched for a phrase.
    void put_in_comment(std::string text, int node) {
        auto& words = layout_.rows.back().words;
        if (!words.empty() && words.back().style == Style::comment && words.back().node == node) {
            text = words.back().text + ' ' + text;
            pen_ = words.back().x;
            words.pop_back();
        }
        put(std::move(text), Style::comment, node);
    }

    void add_main_move(const Passage& passage) {
        const Side side = passage.before.turn();
        const int column = std::min(px(100), (width_ - number_width_ - px(6)) / 2);
        if (side == white || !row_is_open_) {
            const std::string number = std::to_string(passage.before.move_number()) + '.';
            start_row(0);
            pen_ = number_width_ - width_of(number, Style::number);
            put(number, Style::number, passage.node);
            pen_ = number_width_ + px(6);
            if (side == black) put("...", Style::number, passage.node);
        }
        pen_ = std::max(pen_, number_width_ + px(6) + side * column);
        put_move(algebraic(passage.before, game_.node(passage.node).move), Style::move, passage.node);
        last_main_node_ = passage.node;
    }

    void add_side_move(const Passage& passage) {
        const Node& node = game_.node(passage.node);
        std::string text = algebraic(passage.before, node.move);
        const bool follows_move = row_is_open_ && layout_.rows.back().words.back().style != Style::comment;
        if (passage.before.turn() == white || !follows_move) text.insert(0, move_number_text(passage.before));
        make_room(width_of(text + move_signs[sign_in(node.remarks)], Style::side_move), passage.depth);
        put_move(text, Style::side_move, passage.node);
    }

    // On the main line, each paragraph has rows of its own.
    void add_comment(std::string_view text, int node, int depth) {
        if (text.empty() || skips_notes()) return;
        for (const std::string_view paragraph : base::split(text, '\n')) {
            if (depth == 0) row_is_open_ = false;
            add_paragraph(paragraph, node, depth);
        }
        if (depth == 0) row_is_open_ = false;
    }

    void add_paragraph(std::string_view text, int node, int depth) {
        const int widest = width_ - RecordLayout::indent(std::min(depth, deepest_indent));
        while (!text.empty() && !skips_notes()) {
            for (std::string_view word = base::take_word(text); !word.empty() && !skips_notes();) {
                const std::string_view part =
                    word.substr(0, pm::fitting_length(word, RecordLayout::font_of(Style::comment), widest));
                make_room(width_of(part, Style::comment), depth);
                put_in_comment(std::string(part), node);
                word.remove_prefix(part.size());
            }
        }
    }

    const Game& game_;
    int width_;
    RecordDetail detail_;
    int number_width_ = 0;
    RecordLayout layout_;
    int pen_ = 0;
    bool row_is_open_ = false;
    bool starts_line_ = false;
    int words_ = 0;
    int last_main_node_ = 0;
};

pm::Colour colour_of(Style style) {
    switch (style) {
        case Style::number: return pm::scheme().aside;
        case Style::side_move: return pm::scheme().label;
        case Style::good_sign: return pm::scheme().plot;
        case Style::bad_sign: return pm::scheme().alert;
        case Style::comment: return pm::scheme().link;
        default: return pm::scheme().text;
    }
}

}  // namespace

pm::Font RecordLayout::font_of(Style style) {
    const bool is_heavy = style != Style::number && style != Style::side_move && style != Style::comment;
    return {px(13), is_heavy && pm::control_font().bold, style == Style::comment};
}

std::pair<int, int> RecordLayout::rows_of(int node) const {
    std::pair found{0, 0};
    for (int row = 0; row < base::count(rows); ++row) {
        if (std::ranges::count(rows[row].words, node, &Word::node) == 0) continue;
        if (found.second == 0) found.first = row;
        found.second = row + 1;
    }
    return found;
}

RecordLayout lay_out_record(const Game& game, int width, RecordDetail detail) {
    return RecordWriter(game, width, detail).write();
}

void paint_record_row(const RecordLayout::Row& row, const pm::Rect& place, int highlighted) {
    // A bar stands beside each variation, and a gap separates it from the one before.
    for (int depth = 0; depth < row.depth; ++depth) {
        const int gap = row.starts_line && depth + 1 == row.depth ? px(4) : 0;
        pm::fill({place.x + RecordLayout::indent(depth) + px(1), place.y + gap, px(2), place.h - gap},
                 pm::scheme().track);
    }
    const auto is_highlighted = [highlighted](const RecordLayout::Word& word) {
        return word.node == highlighted && (word.is_move() || word.is_sign());
    };
    for (const RecordLayout::Word& word : row.words) {
        if (is_highlighted(word))
            pm::fill({place.x + word.x - px(2), place.y, word.width + px(4), place.h}, pm::scheme().chosen);
    }
    for (const RecordLayout::Word& word : row.words) {
        const pm::Font font = RecordLayout::font_of(word.style);
        pm::draw_text(word.text, pm::Point{place.x + word.x, font.baseline_in(place)}, font,
                      is_highlighted(word) ? pm::scheme().chosen_text : colour_of(word.style));
    }
}

}  // namespace chess
