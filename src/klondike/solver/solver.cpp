#include "klondike/solver/solver.h"

#include <algorithm>
#include <stdexcept>

#include "klondike/solver/search.h"

namespace klondike {
namespace {

// Enough for nine deals in ten.
constexpr std::int64_t steps_without_guides = 50'000;

// Eases the game for as long as that brings no win within `steps`. What is left is small, yet holds what
// makes the game hard. Nothing if an easier game is lost, and so this one.
std::optional<Easing> hard_core(const Position& position, Effort& effort, base::Rng& rng,
                                std::int64_t steps) {
    // Not always from an open talon, which may be as hard to win and yet say nothing of this game.
    Easing easing{.closed = 6 * rng.below(3)};
    Verdict verdict = Search(position, effort, easing).run(steps);
    while (verdict == Verdict::winnable && easing.closed < deck_size) {
        easing.closed = easing.closed < 18 ? easing.closed + 6 : deck_size;
        verdict = Search(position, effort, easing).run(steps);
    }
    const ShapeRules rules(position, easing);
    Cards in_columns = 0;
    for (PileId column = first_column; column < pile_count; ++column) {
        for (const Card card : position[column].cards) in_columns |= only(bit_of(card));
    }
    for (const Cards cards : {rules.open(rules.start()), in_columns}) {
        std::vector<Cards> order;
        for_each_bit(cards, [&](int bit) { order.push_back(only(bit)); });
        rng.shuffle(order);
        for (const Cards card : order) {
            if (verdict == Verdict::unwinnable) return std::nullopt;
            verdict = Search(position, effort, {easing.closed, easing.ghosts | card}).run(steps);
            if (verdict != Verdict::winnable) easing.ghosts |= card;
        }
    }
    return verdict == Verdict::unwinnable ? std::nullopt : std::optional(easing);
}

// Finding a core and searching with it as a guide take turns, which grow longer.
Verdict decide(const Position& position, Search& search, Effort& effort) {
    // On a last pass the order of the talon is what makes the game hard, and no easing keeps that and is
    // small.
    if (position.on_last_pass()) return search.run(INT64_MAX);
    base::Rng rng(1);
    Verdict verdict = search.run(steps_without_guides);
    for (std::int64_t steps = 1000; verdict == Verdict::undecided && !effort.spent(); steps += steps / 8) {
        const std::optional<Easing> core = hard_core(position, effort, rng, steps);
        if (!core) return Verdict::unwinnable;
        search.add_guide(position, *core);
        verdict = search.run(80 * steps);
    }
    return verdict;
}

Card card_at_bit(int bit) {
    int index = bit / 4 * 4;
    while (bit_of(Card::at(index)) != bit) ++index;
    return Card::at(index);
}

Move move_to_column(const Position& position, Card card) {
    return Move::carry(card, position.columns_for(card).at(0));
}

bool steps_win(const ShapeRules& rules, const std::vector<Step>& steps) {
    Shape shape = rules.start();
    for (const Step step : steps) {
        if (!rules.allows(shape, step)) return false;
        shape = rules.after(shape, step);
    }
    return shape.home == all_cards;
}

// Drops each trip of a card to its foundation and back that the win can do without.
void drop_detours(const ShapeRules& rules, std::vector<Step>& steps) {
    for (int first = base::count(steps) - 1; first >= 0; --first) {
        const Step step = base::nth(steps, first);
        const auto same_card = [&](Step other) { return other.bit == step.bit; };
        const auto second = std::find_if(steps.begin() + first + 1, steps.end(), same_card);
        if (second == steps.end()) continue;
        std::vector<Step> shorter = steps;
        shorter.erase(shorter.begin() + (second - steps.begin()));
        shorter.erase(shorter.begin() + first);
        if (steps_win(rules, shorter)) steps = shorter;
    }
}

// The real moves for the steps: with the draws, the flips and the shifts between twins put back.
std::vector<Move> moves_for(Position position, const std::vector<Step>& steps) {
    std::vector<Move> moves;
    const auto make = [&](const Move& move) {
        if (!position.allows(move)) throw std::logic_error("the solver chose a move that the rules forbid");
        position.apply(move);
        moves.push_back(move);
    };
    const auto flip_exposed = [&] {
        while (const auto flip = position.next_flip()) make(*flip);
    };
    flip_exposed();
    for (const Step step : steps) {
        const Card card = card_at_bit(step.bit);
        while (position.find(card).pile <= waste && !position.can_lift(position.find(card)))
            make(Move::draw());
        const Place place = position.find(card);
        if (step.home && position[place.pile].top() != card) {
            make(move_to_column(position, position[Place{place.pile, place.index + 1}]));
        }
        make(step.home ? position.move_home(card).value() : move_to_column(position, card));
        flip_exposed();
    }
    return moves;
}

}  // namespace

const char* verdict_text(Verdict verdict) {
    constexpr std::array texts{"winnable", "unwinnable", "undecided"};
    return texts[static_cast<std::size_t>(verdict)];
}

Solution solve(const Position& position, const base::Budget& budget,
               const std::function<bool()>& out_of_time) {
    Effort effort(budget, out_of_time);
    Search search(position, effort);
    Solution solution{decide(position, search, effort), {}};
    if (solution.verdict == Verdict::winnable) {
        std::vector<Step> steps = search.winning_steps();
        drop_detours(ShapeRules(position), steps);
        solution.moves = moves_for(position, steps);
    }
    return solution;
}

std::optional<Move> useful_move(const Position& position) {
    Effort effort({});
    std::vector<Step> steps = Search(position, effort).first_way_out();
    const Cards loose = ShapeRules(position).start().loose_for_home();
    if (steps.empty() && loose != 0) steps = {step_of(std::countr_zero(loose), true)};
    const std::vector<Move> moves = moves_for(position, steps);
    return moves.empty() ? std::nullopt : std::optional(moves.front());
}

}  // namespace klondike
