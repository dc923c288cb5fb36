#include "chess/ui/dialogs.h"

#include <algorithm>

#include "base/index.h"
#include "base/text.h"
#include "base/words.h"
#include "chess/rules/fen.h"
#include "chess/ui/diagram.h"
#include "chess/ui/record_layout.h"
#include "pm/core/text.h"
#include "pm/dialogs/print.h"

namespace chess {
namespace {

// In the order of the Print dialog's choices.
enum class PrintedPart { both, board, record };

constexpr pm::Font record_font{13};

// Without the unknown parts of a date, or the dash that stands for "none".
std::string printed_tag(const Game& game, const char* name) {
    std::string value = game.known_tag(name);
    while (value.ends_with(".??")) value.resize(value.size() - 3);
    return value == "-" ? "" : shown_tag(name, value);
}

// These return how far down the page they have come.
int print_heading(const Game& game, const std::string& players, int width) {
    std::string occasion;
    for (const char* name : {"Event", "Site", "Date"}) {
        const std::string value = printed_tag(game, name);
        if (!value.empty()) occasion += (occasion.empty() ? "" : ", ") + value;
    }
    pm::draw_text(players, pm::Rect{0, 0, width, 26}, pm::Font{20, true}, pm::scheme().text,
                  pm::Align::centre);
    pm::draw_text(occasion, pm::Rect{0, 28, width, 18}, record_font, pm::scheme().text, pm::Align::centre);
    return 60;
}

int print_board(const Game& game, PieceImages& pieces, int width, int top) {
    const bool flipped = pm::settings().get(flipped_setting);
    constexpr int size = 44;
    const int left = (width - 8 * size) / 2;
    const Position& position = game.position();
    for (int row = 0; row < 8; ++row) {
        const int rank = flipped ? row : 7 - row;
        pm::draw_text(std::to_string(rank + 1), pm::Rect{left - 20, top + row * size, 18, size}, record_font,
                      pm::scheme().text, pm::Align::centre);
        pm::draw_text(std::string(1, "hgfedcba"[rank]),
                      pm::Rect{left + row * size, top + 8 * size + 2, size, 18}, record_font,
                      pm::scheme().text, pm::Align::centre);
    }
    paint_diagram(pieces, diagram_rows(position, flipped ? black : white), {left, top}, size);

    const std::string caption = game.shown() == 0 ? tr("The starting position")
                                                  : tr("After {move}", {{"move", game.last_move_text()}});
    const pm::Rect line{0, top + 8 * size + 24, width, 18};
    pm::draw_text(caption, line, pm::Font{13, true}, pm::scheme().text, pm::Align::centre);
    pm::draw_text(fen_text(position), line.moved(0, 18), pm::Font{11}, pm::scheme().aside, pm::Align::centre);
    return line.y + 52;
}

// In three columns, which are balanced on the last page.
void print_record(const Game& game, pm::Pages& pages, int top) {
    constexpr int columns = 3;
    constexpr int gutter = 20;
    const int pitch = (pages.size().w + gutter) / columns;
    const int height = RecordLayout::row_height();
    const auto lines = lay_out_record(game, pitch - gutter, RecordDetail::paper).rows;
    for (int done = 0; done < base::count(lines); top = 0) {
        if (done > 0) pages.next();
        const int balanced = std::max(20, (base::count(lines) - done + columns - 1) / columns);
        const int rows = std::min(balanced, (pages.size().h - top) / height);
        for (int place = 0; place < rows * columns && done < base::count(lines); ++place)
            paint_record_row(lines[done++],
                             {place / rows * pitch, top + place % rows * height, pitch, height});
    }
}

}  // namespace

void ask_to_print(pm::Window& owner, const SavedGame& saved, PieceImages& pieces) {
    const std::string players = players_text(saved, pm::settings());
    const auto draw = [game = saved.game, players, &pieces](pm::Pages& pages, int choice) {
        const auto part = static_cast<PrintedPart>(choice);
        pages.next();
        int top = print_heading(game, players, pages.size().w);
        if (part != PrintedPart::record) top = print_board(game, pieces, pages.size().w, top);
        if (part != PrintedPart::board) print_record(game, pages, top);
    };
    const std::vector parts{tr("Board and ~game record"), tr("~Board only"), tr("Game record ~only")};
    pm::show_print_dialog(owner, {players, "chess-game.ps", parts, draw});
}

}  // namespace chess
