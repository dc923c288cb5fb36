#include "chess/ui/record_layout.h"

#include <algorithm>
#include <utility>

#include "base/index.h"
#include "base/text.h"
#include "chess/formats/remarks.h"
#include "chess/rules/notation.h"

namespace chess {
namespace {

using pm::px;
using Style = RecordLayout::Style;

class RecordWriter {
public:
    RecordWriter(const Game& game, int width, bool bare) : game_(game), width_(width), bare_(bare) {
        const std::string last = std::to_string(game.main_line().position().move_number()) + '.';
        number_width_ = px(5) + std::max(width_of("00.", Style::number), width_of(last, Style::number));
    }

    RecordLayout write() {
        add_comment(plain_notes(game_.node(0).remarks), 0, 0);
        game_.walk([this](const Passage& passage) { add(passage); });
        if (const Outcome outcome = game_.main_outcome(); outcome.over()) {
            const std::string text = result_text(outcome.result);
            start_row(0);
            pen_ = (width_ - width_of(text, Style::result)) / 2;
            put(text, Style::result, last_main_node_);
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
    bool is_full() const { return words_ > most_words; }

    void add(const Passage& passage) {
        if (passage.depth > 0 && (bare_ || is_full())) return;
        const Node& node = game_.node(passage.node);
        if (passage.type == Passage::Type::words) {
            add_comment(plain_notes(node.remarks), node.parent, passage.depth);
        } else if (passage.type != Passage::Type::move) {
            row_is_open_ = false;
            starts_line_ = passage.type == Passage::Type::line_start;
        } else {
            add_comment(plain_notes(game_.preface(passage.node)), passage.node, passage.depth);
            passage.depth == 0 ? add_main_move(passage) : add_side_move(passage);
            add_comment(plain_notes(node.remarks), passage.node, passage.depth);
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

    // On the main line it has rows of its own.
    void add_comment(std::string_view text, int node, int depth) {
        if (text.empty() || bare_ || is_full()) return;
        if (depth == 0) row_is_open_ = false;
        const int widest = width_ - RecordLayout::indent(std::min(depth, deepest_indent));
        while (!text.empty() && !is_full()) {
            for (std::string_view word = base::take_word(text); !word.empty() && !is_full();) {
                const std::string_view part =
                    word.substr(0, pm::fitting_length(word, RecordLayout::font_of(Style::comment), widest));
                make_room(width_of(part, Style::comment), depth);
                put(std::string(part), Style::comment, node);
                word.remove_prefix(part.size());
            }
        }
        if (depth == 0) row_is_open_ = false;
    }

    const Game& game_;
    int width_;
    bool bare_;
    int number_width_ = 0;
    RecordLayout layout_;
    int pen_ = 0;
    bool row_is_open_ = false;
    bool starts_line_ = false;
    int words_ = 0;
    int last_main_node_ = 0;
};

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

RecordLayout lay_out_record(const Game& game, int width, bool bare) {
    return RecordWriter(game, width, bare).write();
}

}  // namespace chess
