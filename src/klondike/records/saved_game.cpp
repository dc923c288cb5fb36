#include "klondike/records/saved_game.h"

#include <algorithm>
#include <bitset>

#include "base/text.h"
#include "base/words.h"
#include "klondike/rules/notation.h"

namespace klondike {
namespace {

constexpr std::array scoring_names{"standard", "vegas", "none"};
constexpr base::Milliseconds longest_game = 1'000'000'000'000;

Rules read_rules(const base::XmlElement& element) {
    Rules rules;
    rules.stock.draw = read_draw(element);
    rules.stock.passes = static_cast<int>(base::number_attribute(element, "passes", 0, 3));
    if (rules.stock.passes == 2)
        throw base::error_at(element, tr("{attribute} must be 0, 1 or 3", {{"attribute", "passes"}}));
    const std::string scoring = base::lower(base::trim(base::required_attribute(element, "scoring")));
    const auto* named = std::find(scoring_names.begin(), scoring_names.end(), scoring);
    if (named == scoring_names.end())
        throw base::error_at(element,
                             tr("{text} is not a kind of scoring", {{"text", base::quoted(scoring)}}));
    rules.scoring = static_cast<Scoring>(named - scoring_names.begin());
    rules.timed = base::flag_attribute(element, "timed");
    return rules;
}

Pack read_pack(const base::XmlElement& element) {
    const std::string text = base::text_of(element);
    Pack pack;
    std::bitset<deck_size> seen;
    for (std::string_view rest = base::trim(text); !rest.empty();) {
        const std::string_view word = base::take_word(rest);
        const auto card = parse_card(word);
        if (!card) throw base::error_at(element, tr("{text} is not a card", {{"text", base::quoted(word)}}));
        const auto index = static_cast<std::size_t>(card->index());
        if (seen[index])
            throw base::error_at(element,
                                 tr("the card {code} is in the deck twice", {{"code", card_text(*card)}}));
        pack[seen.count()] = *card;
        seen.set(index);
    }
    if (!seen.all()) throw base::error_at(element, tr("a card is missing from the deck"));
    return pack;
}

}  // namespace

int read_draw(const base::XmlElement& element) {
    const auto draw = static_cast<int>(base::number_attribute(element, "draw", 1, 3));
    if (draw == 2) throw base::error_at(element, tr("{attribute} must be 1 or 3", {{"attribute", "draw"}}));
    return draw;
}

void write_saved_game(tinyxml2::XMLPrinter& xml, const SavedGame& saved) {
    const Game& game = saved.game;
    const Rules& rules = game.rules();
    base::write_element(xml, "rules",
                        {{"draw", rules.stock.draw},
                         {"passes", rules.stock.passes},
                         {"scoring", scoring_names[static_cast<std::size_t>(rules.scoring)]},
                         {"timed", rules.timed}});
    std::string pack;
    for (const Card card : game.pack()) pack += (pack.empty() ? "" : " ") + card_text(card);
    base::write_element(xml, "pack", {{"deal", game.deal()}}, pack);
    base::open_element(xml, "moves",
                       {{"played", game.played()},
                        {"ms", saved.time},
                        {"assisted", saved.assisted},
                        {"counted", saved.counted}});
    for (const TimedMove& made : game.moves())
        base::write_element(xml, "move", {{"ms", made.time}, {"automatic", made.automatic}},
                            exact_move_text(made.move));
    xml.CloseElement();
}

SavedGame read_saved_game(const base::XmlElement& root) {
    const base::XmlElement& pack = base::required_child(root, "pack");
    const base::XmlElement& moves = base::required_child(root, "moves");
    Game game(static_cast<int>(base::number_attribute(pack, "deal", 1, max_deal)), read_pack(pack),
              read_rules(base::required_child(root, "rules")));
    for (const base::XmlElement* element : base::children_of(moves, "move")) {
        const std::string text = base::text_of(*element);
        const auto move = parse_move(game.position(), base::trim(text));
        if (!move)
            throw base::error_at(*element, tr("{text} is not a legal move", {{"text", base::quoted(text)}}));
        game.play({*move, base::number_attribute(*element, "ms", 0, longest_game),
                   base::flag_attribute(*element, "automatic")});
    }
    game.go_to(static_cast<int>(base::number_attribute(moves, "played", 0, game.played())));
    return {game, base::number_attribute(moves, "ms", 0, longest_game),
            base::flag_attribute(moves, "assisted"), base::flag_attribute(moves, "counted")};
}

}  // namespace klondike
