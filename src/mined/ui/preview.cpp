// A saved game in the list of unfinished games.

#include "base/words.h"
#include "mined/rules/levels.h"
#include "mined/ui/game_window.h"

namespace mined {
namespace {

// It shows no numbers, so nobody can think about a paused game here.
void paint_small_board(const Field& field, const pm::Rect& area) {
    constexpr pm::Colour grey = 0x808080;
    constexpr pm::Colour red = 0xE00000;
    const Size size = field.size();
    const int side = std::max(1, std::min(area.w / size.width, area.h / size.height));
    const pm::Rect board = area.centred({side * size.width, side * size.height});
    const pm::Clip clip(area);
    pm::fill(board, grey);
    for (const Square square : size.all()) {
        const Cover cover = field.cover(square);
        if (cover != Cover::open && cover != Cover::flag) continue;
        pm::fill({board.x + square.x * side, board.y + square.y * side, side, side},
                 cover == Cover::open ? pm::colour::white : red);
    }
    pm::outline(board, pm::colour::black, 1);
}

}  // namespace

pm::GamePreview GameWindow::preview_of(const base::XmlElement& saved_game) {
    const SavedGame saved = read_saved_game(saved_game);
    const Field field = play(saved.replay, saved.size).field();
    return {level_title(saved.size),
            tr("Time: {time}    Squares to uncover: {squares}",
               {{"time", base::clock_text(saved.time_ms)}, {"squares", field.safe_covered()}}),
            std::bind_front(paint_small_board, field)};
}

}  // namespace mined
