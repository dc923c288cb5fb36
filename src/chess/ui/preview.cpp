// A saved game in the list of unfinished games.
#include "base/words.h"
#include "chess/ui/diagram.h"
#include "chess/ui/game_window.h"
#include "pm/core/program.h"

namespace chess {

pm::GamePreview GameWindow::preview_of(const base::XmlElement& saved_game) {
    const SavedGame saved = read_saved_game(saved_game);
    const char* progress = saved.source ? tr_later("Move {move}, from {file}") : tr_later("Move {move}");
    if (saved.phase == Phase::studying)
        progress = saved.source ? tr_later("Changes that are not saved in {file}")
                                : tr_later("Comments or variations that are not saved in a file");
    if (saved.phase == Phase::finished) progress = tr_later("Finished, but not yet in the archive");
    if (saved.work == Work::set_up) progress = tr_later("A position that you have set up");
    return {players_text(saved, pm::settings()),
            tr(progress, {{"move", saved.game.position().move_number()},
                          {"file", saved.source ? shown_name(saved.source->path) : ""}}),
            [this, rows = diagram_rows(saved.game.position(), saved.computer == white ? black : white)](
                const pm::Rect& area) {
                paint_diagram(pictures_.images(), rows, {area.x + (area.w - area.h) / 2, area.y}, area.h / 8);
            }};
}

}  // namespace chess
