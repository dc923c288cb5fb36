#include "klondike/solver/hint.h"

#include <algorithm>

#include "base/sentences.h"
#include "base/words.h"
#include "klondike/rules/card_names.h"
#include "klondike/rules/choices.h"

namespace klondike {
namespace {

// For each natural move that is tried.
constexpr std::int64_t steps_for_a_try = 200'000;

struct Natural {
    Move move;
    int appeal = 0;
    std::string reason{};
    bool can_be_reversed = false;
};

Position after(Position position, const Move& move) {
    position.apply(move);
    return position;
}

bool uncovers_a_card(const Position& position, const Move& move) {
    if (move.kind != Move::Kind::carry) return false;
    const Place from = position.find(move.card);
    return is_column(from.pile) && from.index > 0 && from.index == position[from.pile].face_down;
}

// A move to `pile` that `move` makes possible, and that uncovers a card or takes a king from the waste.
std::optional<Move> follow_up(const Position& position, const Move& move, PileId pile) {
    const Position next = after(position, move);
    for (const Move& then : next.legal_moves()) {
        if (then.kind != Move::Kind::carry || then.to != pile || best_move(position, then.card)) continue;
        if (uncovers_a_card(next, then) || (then.card.rank() == king && next.find(then.card).pile == waste))
            return then;
    }
    return std::nullopt;
}

std::string waste_move_reason(const Position& position, const Move& then) {
    const base::Filling card{"card", card_object(then.card)};
    if (position.find(then.card).pile == waste) return tr("You can then move {card} there too.", {card});
    return tr("You can then move {card} on top of it, which uncovers a card.", {card});
}

std::string emptying_reason(const Position& position, const Move& move, const Move& then) {
    // The king may be the very card that the move builds on.
    if (position.find(then.card).pile == move.to)
        return tr(
            "That empties a column. You can then move the king's whole run there, which uncovers a card.");
    return tr("That empties a column for {card}.", {{"card", card_object(then.card)}});
}

// The appeal is 0 if a person would see no point in the move.
Natural as_a_person_sees(const Position& position, const Move& move) {
    if (move.kind == Move::Kind::flip) return {move, 100, tr("That never does any harm.")};
    const Place from = position.find(move.card);
    if (move.kind == Move::Kind::draw || is_foundation(from.pile)) return {move};
    const bool home = is_foundation(move.to);
    const bool uncovers = uncovers_a_card(position, move);
    const bool reversible = from.pile != waste && !uncovers && move.card.rank() > 2;
    if (home && is_spare(position, move.card))
        return {move, 90, tr("You will not need it in the columns."), reversible};
    if (uncovers) {
        return {move, 50 + 2 * from.index + (home ? 1 : 0),
                tr("That uncovers a card in column {column}.", {{"column", column_number(from.pile)}})};
    }
    if (from.pile == waste) {
        if (const auto then = follow_up(position, move, move.to))
            return {move, 40, waste_move_reason(position, *then)};
        if (home) return {move, 21, tr("That leaves fewer cards in the waste.")};
        return {move, 20, tr("That brings a card from the waste into play.")};
    }
    if (from.index == 0 && move.card.rank() < king) {
        if (const auto then = follow_up(position, move, from.pile))
            return {move, 30, emptying_reason(position, move, *then)};
    }
    if (home)
        return {.move = move,
                .appeal = 10,
                .reason = tr("It is the next card of its suit."),
                .can_be_reversed = true};
    return {move};
}

// The most appealing first.
std::vector<Natural> natural_moves(const Position& position) {
    std::vector<Natural> moves;
    for (const Move& move : position.legal_moves()) {
        if (Natural seen = as_a_person_sees(position, move); seen.appeal > 0)
            moves.push_back(std::move(seen));
    }
    std::stable_sort(moves.begin(), moves.end(),
                     [](const Natural& one, const Natural& other) { return one.appeal > other.appeal; });
    return moves;
}

// Whether `then` is possible only because of `move`, and moves other cards than `move` has just joined.
bool makes_way(const Position& position, const Move& move, const Move& then) {
    const PileId from = position.find(move.card).pile;
    const PileId then_from = after(position, move).find(then.card).pile;
    // A run that changes columns ends in the same card as before, so it takes nothing new.
    const bool offers_new_card = !is_column(from) || !is_column(move.to);
    return !position.allows(then) && then_from != move.to &&
           (then_from == from || then.to == from || (then.to == move.to && offers_new_card));
}

// The reason for a move that has no obvious point. `plan` may be empty.
std::string purpose_of(const Position& position, const Move& move, const Plan& plan) {
    Position next = after(position, move);
    auto then = plan.next(next);
    for (; then && then->kind != Move::Kind::carry; then = plan.next(next)) next.apply(*then);
    if (move.kind == Move::Kind::draw) {
        if (natural_moves(position).empty()) return tr("There is no useful move on the table.");
        if (!then) return tr("There is still a card to draw that you can play.");
        if (next.find(then->card).pile == waste)
            return tr("Keep drawing until you can play {card}.", {{"card", card_object(then->card)}});
    } else if (!then) {
        return tr("That lets you move another card.");
    } else if (makes_way(position, move, *then)) {
        const base::Filling card{"card", card_object(then->card)};
        if (position.find(then->card).pile == position.find(move.card).pile)
            return tr("That frees {card}.", {card});
        return tr("That makes room for {card}.", {card});
    }
    return tr("That prepares a later move.");
}

// It names the target too, because the hint may move the same card somewhere else.
std::string warning_against(const Position& position, const Move& move) {
    const base::Filling card{"card", card_object(move.card)};
    if (is_foundation(move.to)) return tr("Moving {card} to the foundation now would lose the game.", {card});
    if (position[move.to].empty())
        return tr("Moving {card} to an empty column now would lose the game.", {card});
    return tr("Moving {card} onto {target} now would lose the game.",
              {card, {"target", card_object(position[move.to].top())}});
}

}  // namespace

// Hints cannot go round in circles. Either a natural move cannot be reversed, or the plan after it takes no
// card back from a foundation. Between natural moves, the hints follow one plan.
Hint find_hint(const Position& position, const Plan& known, const base::Budget& budget) {
    const Advice advice = known.next(position) ? Advice{Verdict::winnable, known} : advise(position, budget);
    const auto planned = advice.plan.next(position);
    const auto move = planned ? planned : useful_move(position);
    std::string warning;
    const auto with_warning = [&](const std::string& reason) { return base::sentences({reason, warning}); };
    for (const Natural& natural : natural_moves(position)) {
        if (natural.move == move || (!planned && !natural.can_be_reversed))
            return {advice, natural.move, with_warning(natural.reason)};
        if (!planned) continue;
        Advice tried =
            advise(after(position, natural.move), {budget.stop, std::min(budget.steps, steps_for_a_try)});
        if (tried.verdict == Verdict::winnable &&
            !(natural.can_be_reversed && tried.plan.brings_a_card_back())) {
            tried.plan.put_first(position, natural.move);
            return {std::move(tried), natural.move, with_warning(natural.reason)};
        }
        if (tried.verdict == Verdict::unwinnable && warning.empty())
            warning = warning_against(position, natural.move);
    }
    if (!move) return {advice, move, ""};
    if (move->kind == Move::Kind::draw && !warning.empty()) return {advice, move, warning};
    return {advice, move, with_warning(purpose_of(position, *move, advice.plan))};
}

}  // namespace klondike
