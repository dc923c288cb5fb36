#include "klondike/rules/notation.h"

#include "base/text.h"
#include "base/words.h"

namespace klondike {

std::string card_text(Card card) {
    return {"A23456789TJQK"[card.rank() - 1], "CDHS"[static_cast<int>(card.suit())]};
}

std::optional<Card> parse_card(std::string_view text) {
    if (text.size() != 2) return std::nullopt;
    const std::string letters = base::lower(text);
    const std::size_t rank = std::string_view("a23456789tjqk").find(letters[0]);
    const std::size_t suit = std::string_view("cdhs").find(letters[1]);
    if (rank == std::string_view::npos || suit == std::string_view::npos) return std::nullopt;
    return Card(static_cast<int>(rank) + 1, static_cast<Suit>(suit));
}

std::string move_text(const Move& move) {
    if (move.kind == Move::Kind::draw) return "D";
    const std::string target = is_column(move.to) ? std::to_string(column_number(move.to)) : "F";
    return (move.kind == Move::Kind::flip ? "T" : card_text(move.card) + ">") + target;
}

std::string exact_move_text(const Move& move) {
    return move_text(move) + (is_foundation(move.to) ? std::to_string(move.to - first_foundation + 1) : "");
}

std::optional<Move> parse_move(const Position& position, std::string_view text) {
    const std::string wanted = base::lower(text);
    const auto card = parse_card(text.substr(0, 2));
    for (PileId to = waste; to < pile_count; ++to) {
        const Move move = card ? Move::carry(*card, to) : to == waste ? Move::draw() : Move::flip(to);
        if (!position.allows(move)) continue;
        if (wanted == base::lower(move_text(move)) || wanted == base::lower(exact_move_text(move)))
            return move;
    }
    return std::nullopt;
}

std::string layout_text(const Position& position) {
    std::string text = "Talon:";
    for (int index = position[stock].size() - 1; index >= 0; --index) {
        text += " " + card_text(position[Place{stock, index}]);
    }
    for (PileId column = first_column; column < pile_count; ++column) {
        text += '\n';
        for (int index = 0; index < position[column].size(); ++index) {
            const std::string card = card_text(position[Place{column, index}]);
            if (index > 0) text += ' ';
            text += index < position[column].face_down ? "<" + card + ">" : card;
        }
    }
    return text + '\n';
}

std::string score_text(Scoring scoring, long long score) {
    if (scoring != Scoring::vegas) return std::to_string(score);
    // Translators: play money, lost or won in a Vegas game.
    return score < 0 ? tr("-${amount}", {{"amount", -score}}) : tr("${amount}", {{"amount", score}});
}

}  // namespace klondike
