#include "base/words.h"
#include "mined/play/speech.h"
#include "mined/ui/tile.h"

namespace mined {

std::string tile_words(const Tile& tile) {
    std::string words = tile.letter != 0 ? tr("square {letter}", {{"letter", std::string(1, tile.letter)}})
                                         : picture_words(tile.picture, tile.number);
    if (tile.percent >= 0) {
        // Translators: in these, {square} is what a square shows, such as "covered" or "2".
        words =
            tr(tile.estimated ? tr_later("{square} about {risk}% risk") : tr_later("{square} {risk}% risk"),
               {{"square", words}, {"risk", int{tile.percent}}});
    }
    switch (tile.light) {
        case Tile::Light::none: break;
        case Tile::Light::safe: return tr("{square} shown safe", {{"square", words}});
        case Tile::Light::mine: return tr("{square} shown as a mine", {{"square", words}});
        case Tile::Light::subject:
        case Tile::Light::reason: return tr("{square} highlighted", {{"square", words}});
    }
    return words;
}

}  // namespace mined
