#include "chess/ui/printing.h"

#include <algorithm>

#include "base/index.h"
#include "base/text.h"
#include "chess/formats/remarks.h"
#include "chess/rules/fen.h"
#include "chess/rules/notation.h"
#include "chess/ui/diagram.h"
#include "pm/core/text.h"

namespace chess {
namespace {

// In the order of the Print dialog's choices.
enum class PrintedPart { both, board, record };

constexpr pm::Font record_font{13};
constexpr pm::Font note_font{12, false, true};
constexpr int record_line = 17;

// Without the unknown parts of a date, or the dash that stands for "none".
std::string printed_tag(const Game& game, const char* name) {
    std::string value = game.known_tag(name);
    while (value.ends_with(".??")) value.resize(value.size() - 3);
    return value == "-" ? "" : value;
}

std::string players_text(const Game& game) {
    const auto player = [&](Side side) {
        const std::string name = printed_tag(game, name_of(side));
        return name.empty() ? name_of(side) : name;
    };
    return player(white) + " - " + player(black);
}

// These return how far down the page they have come.
int print_heading(const Game& game, int width) {
    std::string occasion;
    for (const char* name : {"Event", "Site", "Date"}) {
        const std::string value = printed_tag(game, name);
        if (!value.empty()) occasion += (occasion.empty() ? "" : ", ") + value;
    }
    pm::draw_text(players_text(game), pm::Rect{0, 0, width, 26}, pm::Font{20, true}, pm::scheme().text,
                  pm::Align::centre);
    pm::draw_text(occasion, pm::Rect{0, 28, width, 18}, record_font, pm::scheme().text, pm::Align::centre);
    return 60;
}

int print_board(const Game& game, bool flipped, PieceImages& pieces, int width, int top) {
    constexpr int size = 44;
    const int left = (width - 8 * size) / 2;
    const Position& position = game.position();
    std::string rows;
    for (int row = 0; row < 8; ++row) {
        const int rank = flipped ? row : 7 - row;
        for (int column = 0; column < 8; ++column)
            rows += letter_of(position.at(square_at(flipped ? 7 - column : column, rank)));
        if (row < 7) rows += '\n';
        pm::draw_text(std::to_string(rank + 1), pm::Rect{left - 20, top + row * size, 18, size}, record_font,
                      pm::scheme().text, pm::Align::centre);
        pm::draw_text(std::string(1, "hgfedcba"[rank]),
                      pm::Rect{left + row * size, top + 8 * size + 2, size, 18}, record_font,
                      pm::scheme().text, pm::Align::centre);
    }
    paint_diagram(pieces, rows, {left, top}, size);

    const std::string caption =
        game.shown() == 0 ? "The starting position" : "After " + game.last_move_text();
    const pm::Rect line{0, top + 8 * size + 24, width, 18};
    pm::draw_text(caption, line, pm::Font{13, true}, pm::scheme().text, pm::Align::centre);
    pm::draw_text(fen_text(position), line.moved(0, 18), pm::Font{11}, pm::scheme().aside, pm::Align::centre);
    return line.y + 52;
}

struct RecordLine {
    std::string number;
    std::array<std::string, 2> moves;
    std::string note;
};

std::vector<RecordLine> record_lines(const Game& game, int width) {
    std::vector<RecordLine> lines;
    const auto add_note = [&](const std::string& text) {
        if (text.empty()) return;
        for (std::string& line : pm::wrap_text(text, note_font, width))
            lines.push_back({"", {}, std::move(line)});
    };
    if (game.start().setup() != Setup::standard()) add_note("From " + fen_text(game.start()));
    // All that stands between two moves of the main line.
    std::string note = plain_notes(game.node(0).remarks);
    bool needs_number = true;
    game.walk([&](const Passage& passage) {
        const Node& node = game.node(passage.node);
        const Position& before = passage.before;
        std::string words;
        if (passage.type == Passage::Type::move) {
            words = plain_notes(game.preface(passage.node));
            const std::string move = algebraic(before, node.move) + move_signs[sign_in(node.remarks)];
            if (passage.depth > 0) {
                if (needs_number || before.turn() == white) append_word(words, move_number_text(before));
                append_word(words, move);
            } else {
                append_word(note, std::exchange(words, ""));
                add_note(std::exchange(note, ""));
                if (before.turn() == white || lines.empty() || lines.back().number.empty())
                    lines.push_back({std::to_string(before.move_number()) + ".", {"...", ""}, ""});
                lines.back().moves[before.turn()] = move;
            }
        }
        append_word(words, passage.type == Passage::Type::line_start ? "("
                           : passage.type == Passage::Type::line_end ? ")"
                                                                     : plain_notes(node.remarks));
        append_word(note, words);
        needs_number = passage.type != Passage::Type::move || !node.remarks.empty();
    });
    add_note(note);
    if (const Outcome outcome = game.main_outcome(); outcome.over()) {
        lines.push_back({" ", {result_text(outcome.result), ""}, ""});
        add_note(describe(outcome));
    }
    return lines;
}

// In three columns, which are balanced on the last page.
void print_record(const Game& game, pm::Pages& pages, int top) {
    constexpr int columns = 3;
    constexpr int gutter = 20;
    const int pitch = (pages.size().w + gutter) / columns;
    const std::vector<RecordLine> lines = record_lines(game, pitch - gutter);
    for (int done = 0; done < base::count(lines); top = 0) {
        if (done > 0) pages.next();
        const int balanced = std::max(20, (base::count(lines) - done + columns - 1) / columns);
        const int rows = std::min(balanced, (pages.size().h - top) / record_line);
        for (int place = 0; place < rows * columns && done < base::count(lines); ++place) {
            const RecordLine& line = lines[done++];
            const pm::Rect at{place / rows * pitch, top + place % rows * record_line, pitch, record_line};
            pm::draw_text(line.note, at, note_font, pm::scheme().text);
            pm::draw_text(line.number, pm::Rect{at.x, at.y, 40, at.h}, record_font, pm::scheme().aside,
                          pm::Align::right);
            for (const Side side : {white, black})
                pm::draw_text(line.moves[side], at.moved(48 + 76 * side, 0), record_font, pm::scheme().text);
        }
    }
}

}  // namespace

pm::PrintJob game_print_job(const Game& game, bool flipped, PieceImages& pieces) {
    const auto draw = [game, flipped, &pieces](pm::Pages& pages, int choice) {
        const auto part = static_cast<PrintedPart>(choice);
        pages.next();
        int top = print_heading(game, pages.size().w);
        if (part != PrintedPart::record) top = print_board(game, flipped, pieces, pages.size().w, top);
        if (part != PrintedPart::board) print_record(game, pages, top);
    };
    return {players_text(game),
            "chess-game.ps",
            {"Board and ~game record", "~Board only", "Game record ~only"},
            draw};
}

}  // namespace chess
