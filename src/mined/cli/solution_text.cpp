#include "mined/cli/solution_text.h"

#include <fmt/core.h>

#include "mined/solver/hint.h"
#include "mined/solver/player.h"

namespace mined {
namespace {

// Nobody is waiting at a window.
base::Budget patient_budget() {
    return {{}, 5 * base::Budget::usual_steps};
}

std::string square_json(Square square) {
    return fmt::format("[{},{}]", square.x, square.y);
}

std::string square_name(Square square) {
    return fmt::format("[{}, {}]", square.x, square.y);
}

void add_to_list(std::string& list, const std::string& item) {
    if (!list.empty()) list += ',';
    list += item;
}

std::string square_face(const Position& position, const Odds& odds, Square square) {
    if (!position.is_covered(square))
        return position.at(square) == 0 ? "." : std::to_string(position.at(square));
    const double risk = odds.risk(square);
    return risk == 0 ? "S" : risk == 1 ? "*" : fmt::format("{}%", risk_percent(risk));
}

}  // namespace

// It holds only numbers, so it needs no JSON library.
std::string solution_json(const Position& position) {
    const Odds odds = odds_of(position, patient_budget());
    std::string safe;
    std::string mines;
    std::string rows;
    for (int y = 0; y < position.size().height; ++y) {
        std::string row;
        for (int x = 0; x < position.size().width; ++x) {
            const double risk = odds.risk({x, y});
            if (!position.is_covered({x, y})) {
                add_to_list(row, "null");
            } else if (risk == 0 || risk == 1) {
                add_to_list(risk == 0 ? safe : mines, square_json({x, y}));
                add_to_list(row, risk == 0 ? "0.0" : "1.0");
            } else {
                add_to_list(row, fmt::format("{}", risk));
            }
        }
        add_to_list(rows, "[" + row + "]");
    }
    const std::optional<Square> move = next_square(position, patient_budget());
    return fmt::format(R"({{"safe":[{}],"mines":[{}],"p":[{}],"move":{},"exact":{}}})"
                       "\n",
                       safe, mines, rows, move ? square_json(*move) : "null", odds.exact);
}

std::string solution_text(const Position& position) {
    const Odds odds = odds_of(position, patient_budget());
    const Hint hint = next_hint(position, patient_budget());
    const bool lit = hint.kind != Hint::Kind::nothing;
    std::string text = to_text(position.size()) + "\n   ";
    for (int x = 0; x < position.size().width; ++x) text += fmt::format("{:>4}", x);
    for (int y = 0; y < position.size().height; ++y) {
        std::string row = fmt::format("{:>3}", y);
        std::string closing = " ";
        for (int x = 0; x < position.size().width; ++x) {
            std::string face = square_face(position, odds, {x, y});
            const bool is_proof =
                std::find(hint.numbers.begin(), hint.numbers.end(), Square{x, y}) != hint.numbers.end();
            const bool is_hinted = lit && hint.square == Square{x, y};
            if (is_proof || is_hinted) face.insert(0, is_proof ? "(" : "[");
            // A closing bracket takes the gap before the next square.
            std::string column = fmt::format("{:>4}", face);
            if (column.front() == ' ') column.replace(0, 1, closing);
            row += column;
            closing = is_proof ? ")" : is_hinted ? "]" : " ";
        }
        text += "\n" + row + (closing == " " ? "" : closing);
    }
    text += fmt::format("\nS safe, * mine, % {} of a mine, [ ] the hint's square, ( ) its lit numbers\n",
                        odds.exact ? "chance" : "estimated chance");
    text += fmt::format("Hint{}: {}\n", lit ? " for " + square_name(hint.square) : "", hint.text);
    if (const std::optional<Square> move = next_square(position, patient_budget()))
        text += fmt::format("Autoplay would uncover {}.\n", square_name(*move));
    return text;
}

}  // namespace mined
