#include "klondike/rules/game.h"

#include <algorithm>
#include <functional>

namespace klondike {
namespace {

int standard_points(const Position& before, const Move& move) {
    if (move.kind == Move::Kind::flip) return 5;
    if (move.kind == Move::Kind::draw) {
        if (!before[stock].empty()) return 0;
        if (before.rules.draw == 1) return -100;
        return before.pass >= 3 ? -20 : 0;
    }
    const PileId from = before.find(move.card).pile;
    if (is_foundation(move.to)) return 10;
    if (is_foundation(from)) return -15;
    return from == waste ? 5 : 0;
}

std::optional<Move> lowest_move_home(const Position& position) {
    std::optional<Move> lowest;
    for (PileId pile = waste; pile < pile_count; ++pile) {
        if (position[pile].empty()) continue;
        const auto move = position.move_home(position[pile].top());
        if (move && (!lowest || move->card.rank() < lowest->card.rank())) lowest = move;
    }
    return lowest;
}

}  // namespace

Game::Game(int deal, const Pack& pack, const Rules& rules)
    : deal_(deal), pack_(pack), rules_(rules), position_(lay_out(pack, rules.stock)) {}

int Game::move_count() const {
    const auto counts = [](const TimedMove& made) { return made.move.kind != Move::Kind::flip; };
    return static_cast<int>(std::count_if(moves_.begin(), moves_.begin() + played_, counts));
}

int Game::score(base::Milliseconds time) const {
    if (rules_.scoring == Scoring::none) return 0;
    if (rules_.scoring == Scoring::vegas) return 5 * position_.cards_home() - deck_size;
    if (!rules_.timed) return points_;
    const base::Milliseconds seconds = time / 1000;
    const base::Milliseconds bonus = position_.won() && seconds >= 30 ? 700000 / seconds : 0;
    return points_at(time) + static_cast<int>(bonus);
}

// The clock takes only the points that there are, so it leaves no debt for later moves to pay.
int Game::points_at(base::Milliseconds time) const {
    const base::Milliseconds charges = std::max<base::Milliseconds>(0, time / 10000 - charged_until_ / 10000);
    return rules_.timed ? static_cast<int>(std::max<base::Milliseconds>(0, points_ - 2 * charges)) : points_;
}

bool Game::play(const TimedMove& move) {
    if (!position_.allows(move.move)) return false;
    moves_.erase(moves_.begin() + played_, moves_.end());
    moves_.push_back(move);
    step();
    return true;
}

void Game::step() {
    const TimedMove& made = base::nth(moves_, played_++);
    points_ = std::max(0, points_at(made.time) + standard_points(position_, made.move));
    charged_until_ = std::max(charged_until_, made.time);
    position_.apply(made.move);
}

int Game::opening_moves() const {
    const auto own = std::find_if_not(moves_.begin(), moves_.end(), std::mem_fn(&TimedMove::automatic));
    return static_cast<int>(own - moves_.begin());
}

bool Game::has_been_home(Card card) const {
    return std::any_of(moves_.begin(), moves_.begin() + played_, [card](const TimedMove& made) {
        return made.move.card == card && is_foundation(made.move.to);
    });
}

void Game::undo() {
    int target = std::max(0, played_ - 1);
    while (target > 0 && base::nth(moves_, target).automatic) --target;
    go_to(target);
}

void Game::redo() {
    if (can_redo()) step();
    while (can_redo() && base::nth(moves_, played_).automatic) step();
}

void Game::go_to(int played) {
    position_ = lay_out(pack_, rules_.stock);
    played_ = points_ = 0;
    charged_until_ = 0;
    while (played_ < played && can_redo()) step();
}

std::vector<std::pair<int, Position>> Game::history() const {
    std::vector<std::pair<int, Position>> stops;
    Position position = lay_out(pack_, rules_.stock);
    for (int index = 0; index < played_; ++index) {
        const TimedMove& made = base::nth(moves_, index);
        if (!made.automatic) stops.emplace_back(index, position);
        position.apply(made.move);
    }
    stops.emplace_back(played_, position);
    return stops;
}

std::vector<Move> moves_straight_home(Position position) {
    if (position.hides_a_column_card()) return {};
    std::vector<Move> moves;
    int idle_passes = 0;
    while (!position.won()) {
        const auto home = lowest_move_home(position);
        if (home) {
            idle_passes = 0;
        } else if (!position.allows(Move::draw()) || (position[stock].empty() && ++idle_passes == 2)) {
            return {};
        }
        moves.push_back(home.value_or(Move::draw()));
        position.apply(moves.back());
    }
    return moves;
}

bool finish_is_free(const Game& game) {
    Position position = game.position();
    for (const Move& move : moves_straight_home(position)) {
        if (game.rules().scoring == Scoring::standard && standard_points(position, move) < 0) return false;
        position.apply(move);
    }
    return position.won();
}

}  // namespace klondike
