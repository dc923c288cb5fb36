#include "klondike/solver/advice.h"

#include <algorithm>
#include <utility>

namespace klondike {
namespace {

using Line = std::vector<Move>;

// Such a move cannot be taken back, so putting them first never leads round in a circle.
bool frees_a_card(const Position& position, const Move& move) {
    if (move.kind != Move::Kind::carry) return false;
    const Place from = position.find(move.card);
    return from.pile == waste || (from.index > 0 && from.index == position[from.pile].face_down);
}

void replace_from(Line& line, std::size_t index, const Line& rest) {
    line.resize(index);
    line.insert(line.end(), rest.begin(), rest.end());
}

void play_before_drawing(Position position, Line& win, const base::Budget& glance) {
    for (std::size_t index = 0; index < win.size(); position.apply(win[index++])) {
        if (win[index].kind != Move::Kind::draw) continue;
        for (const Move& move : position.legal_moves()) {
            if (!frees_a_card(position, move)) continue;
            Position after = position;
            after.apply(move);
            const Solution solution = solve(after, glance);
            if (solution.verdict != Verdict::winnable) continue;
            win[index] = move;
            replace_from(win, index + 1, solution.moves);
            break;
        }
    }
}

int last_pass_of(Position position, const Line& line) {
    for (const Move& move : line) position.apply(move);
    return position.pass;
}

// At the start of each pass, asks for a win under rules that allow one pass less than the line takes.
void drop_passes(const Position& start, Line& win, const base::Budget& glance) {
    Position position = start;
    int pass_tried = 0;
    for (std::size_t index = 0; index < win.size(); position.apply(win[index++])) {
        if (std::exchange(pass_tried, position.pass) == position.pass) continue;
        for (Position tighter = position;;) {
            tighter.rules.passes = std::min(last_pass_of(start, win) - 1, position.pass + most_turns_left);
            if (tighter.rules.passes < position.pass) return;
            const Solution solution = solve(tighter, glance);
            if (solution.verdict != Verdict::winnable) break;
            replace_from(win, index, solution.moves);
        }
    }
}

// Another win from that position, with as few draws as some short searches find. The solver counts any card
// of the stock as one step away, so its own win may go round the stock for every card.
std::vector<Move> shortened(const Position& start, std::vector<Move> win, const std::stop_token& stop) {
    play_before_drawing(start, win, {stop, 3000});
    drop_passes(start, win, {stop, 30000});
    return win;
}

}  // namespace

Plan::Plan(Position position, const std::vector<Move>& moves) {
    for (const Move& move : moves) {
        line_.emplace_back(position, move);
        position.apply(move);
    }
}

std::optional<Move> Plan::next(const Position& position) const {
    for (const auto& [known, move] : line_) {
        if (known == position) return move;
    }
    return std::nullopt;
}

Advice advise(const Position& position, const base::Budget& budget) {
    const Solution solution = solve(position, budget);
    return {solution.verdict, Plan(position, shortened(position, solution.moves, budget.stop))};
}

// Every position before a winnable one is winnable too, so halving finds the last.
LastWinnable find_last_winnable(const Game& game, const base::Budget& budget) {
    const auto stops = game.history();
    LastWinnable found;
    int good = -1;
    int bad = base::count(stops);
    for (int probe = bad - 1; good + 1 < bad; probe = (good + bad) / 2) {
        const auto& [played, position] = base::nth(stops, probe);
        const Advice advice = advise(position, budget);
        if (advice.verdict == Verdict::winnable) {
            good = probe;
            found.played = played;
            found.plan = advice.plan;
        } else {
            bad = probe;
            found.certain = advice.verdict == Verdict::unwinnable;
        }
    }
    found.verdict = good >= 0 ? Verdict::winnable : found.certain ? Verdict::unwinnable : Verdict::undecided;
    return found;
}

int random_deal(base::Rng& rng) {
    return rng.below(max_deal) + 1;
}

int winnable_deal(StockRules rules, base::Rng& rng) {
    const base::Budget glance{.steps = 50000};
    while (true) {
        const int deal = random_deal(rng);
        if (solve(lay_out(shuffled_pack(deal), rules), glance).verdict == Verdict::winnable) return deal;
    }
}

}  // namespace klondike
