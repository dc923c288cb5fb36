#include "mined/formats/position_text.h"

namespace mined {

std::string position_text(const Position& position) {
    std::string text = to_text(position.size()) + "\n";
    for (int y = 0; y < position.size().height; ++y) {
        for (int x = 0; x < position.size().width; ++x) text += "012345678HF"[position.at({x, y})];
        text += '\n';
    }
    return text;
}

}  // namespace mined
