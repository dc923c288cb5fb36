#include "klondike/solver/hint.h"

#include <fmt/core.h>

#include <algorithm>

#include "klondike/rules/choices.h"
#include "klondike/rules/notation.h"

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

bool turns_a_card(const Position& position, const Move& move) {
    if (move.kind != Move::Kind::carry) return false;
    const Place from = position.find(move.card);
    return is_column(from.pile) && from.index > 0 && from.index == position[from.pile].face_down;
}

// A card that can be played after the move, and could not before: so that a card turns, or from the waste.
std::optional<Card> helped_by(const Position& position, const Move& move, PileId pile) {
    const Position next = after(position, move);
    for (const Move& then : next.legal_moves()) {
        if (then.kind != Move::Kind::carry || then.to != pile || best_move(position, then.card)) continue;
        if (turns_a_card(next, then) || (then.card.rank() == king && next.find(then.card).pile == waste))
            return then.card;
    }
    return std::nullopt;
}

// No appeal if a person would see no point in it.
Natural as_a_person_sees(const Position& position, const Move& move) {
    if (move.kind == Move::Kind::flip) return {move, 100, "That costs nothing."};
    const Place from = position.find(move.card);
    if (move.kind == Move::Kind::draw || is_foundation(from.pile)) return {move};
    const bool home = is_foundation(move.to);
    const bool turns = turns_a_card(position, move);
    const bool reversible = from.pile != waste && !turns && move.card.rank() > 2;
    if (home && is_spare(position, move.card)) return {move, 90, "No column has any use for it.", reversible};
    if (turns) {
        return {move, 50 + 2 * from.index + (home ? 1 : 0),
                fmt::format("That turns a card in column {}.", from.pile - first_column + 1)};
    }
    if (from.pile == waste) {
        if (const auto helped = helped_by(position, move, move.to))
            return {move, 40, fmt::format("Then the {} can follow, and turn a card.", card_name(*helped))};
        return {
            move, home ? 21 : 20,
            home ? "That leaves one card less in the waste." : "That brings a card of the waste into play."};
    }
    if (from.index == 0 && move.card.rank() < king) {
        if (const auto helped = helped_by(position, move, from.pile))
            return {move, 30, fmt::format("That empties a column for the {}.", card_name(*helped))};
    }
    return home ? Natural{move, 10, "It is the next of its suit.", true} : Natural{move};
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

// For a move that is no natural one, where `plan` may be empty.
std::string purpose_of(const Position& position, const Move& move, const Plan& plan) {
    Position next = after(position, move);
    auto then = plan.next(next);
    for (; then && then->kind != Move::Kind::carry; then = plan.next(next)) next.apply(*then);
    if (move.kind == Move::Kind::draw) {
        if (natural_moves(position).empty()) return "No card in view has a useful move.";
        return then ? fmt::format("The solver's win plays the {} first.", card_name(then->card))
                    : "A card that can be played is still to come.";
    }
    if (then && !position.allows(*then))
        return fmt::format("That makes way for the {}.", card_name(then->card));
    return then ? "The solver's win needs it there." : "That makes way for another card.";
}

}  // namespace

// Hints cannot go round in circles. A natural move is for good, or else the plan after it brings no card back
// from home; and between natural moves they follow one plan.
Hint find_hint(const Position& position, const Plan& known, const base::Budget& budget) {
    const Advice advice = known.next(position) ? Advice{Verdict::winnable, known} : advise(position, budget);
    const auto planned = advice.plan.next(position);
    const auto move = planned ? planned : useful_move(position);
    std::string warning;
    for (const Natural& natural : natural_moves(position)) {
        if (natural.move == move || (!planned && !natural.can_be_reversed))
            return {advice, natural.move, natural.reason + warning};
        if (!planned) continue;
        Advice tried =
            advise(after(position, natural.move), {budget.stop, std::min(budget.steps, steps_for_a_try)});
        if (tried.verdict == Verdict::winnable &&
            !(natural.can_be_reversed && tried.plan.brings_a_card_back())) {
            tried.plan.put_first(position, natural.move);
            return {std::move(tried), natural.move, natural.reason + warning};
        }
        if (tried.verdict == Verdict::unwinnable && warning.empty()) {
            const bool home = is_foundation(natural.move.to);
            warning = fmt::format(" {} the {} {} now would lose the game.", home ? "Sending" : "Moving",
                                  card_name(natural.move.card), home ? "home" : "to a column");
        }
    }
    if (!move) return {advice, move, ""};
    const bool warning_says_it = move->kind == Move::Kind::draw && !warning.empty();
    return {advice, move,
            warning_says_it ? warning.substr(1) : purpose_of(position, *move, advice.plan) + warning};
}

}  // namespace klondike
