// A saved game in the list of unfinished games.
#include "base/words.h"
#include "klondike/ui/game_window.h"

namespace klondike {
namespace {

// The cards are too small for a rank, so only their colours show.
void paint_small_table(const Position& position, const pm::Rect& area) {
    constexpr pm::Colour felt = 0x13804A;
    constexpr pm::Colour back = 0x2040A0;
    constexpr pm::Colour red = 0xE00000;
    pm::fill(area, felt);
    const int lane = area.w / column_count;
    const pm::Extent card{lane - pm::px(2), pm::px(14)};
    const pm::Clip clip(area);
    for (PileId pile = 0; pile < pile_count; ++pile) {
        const Pile& cards = position[pile];
        int top = area.y + pm::px(is_column(pile) ? 19 : 2);
        for (int index = 0; index < cards.size(); ++index) {
            const bool face_down = index < cards.face_down;
            const pm::Rect place{area.x + pm::px(3) + lane_of(pile) * lane, top, card.w, card.h};
            pm::fill(place, face_down ? back : pm::colour::white);
            pm::outline(place, pm::colour::black);
            const pm::Colour ink = position[Place{pile, index}].red() ? red : pm::colour::black;
            if (!face_down) pm::fill({place.x + pm::px(2), place.y + pm::px(2), pm::px(4), pm::px(4)}, ink);
            if (is_column(pile)) top += pm::px(face_down ? 2 : 4);
        }
    }
}

}  // namespace

pm::GamePreview GameWindow::preview_of(const base::XmlElement& saved_game) {
    const SavedGame saved = read_saved_game(saved_game);
    const Position& position = saved.game.position();
    return {tr("Deal {number}", {{"number", saved.game.deal()}}),
            tr("Moves: {moves}    On the foundations: {cards}",
               {{"moves", saved.game.move_count()}, {"cards", position.cards_home()}}),
            std::bind_front(paint_small_table, position)};
}

}  // namespace klondike
