#include "mined/solver/drill.h"

#include "base/index.h"
#include "mined/rules/game.h"
#include "mined/solver/analysis.h"
#include "mined/solver/proof.h"
#include "mined/solver/reason.h"
#include "mined/solver/replay_guesses.h"

namespace mined {
namespace {

using namespace solver;

// As dense as the harder levels, but small enough to take in.
constexpr std::array<Size, 4> drill_sizes{{{9, 9, 15}, {10, 8, 16}, {11, 8, 17}, {12, 7, 17}}};

std::vector<Cell> cells_in(const Grid& grid, Grid::State state) {
    std::vector<Cell> cells;
    for (Cell cell = 0; cell < grid.end(); ++cell) {
        if (grid.state(cell) == state) cells.push_back(cell);
    }
    return cells;
}

// Tries the techniques in turn on one position.
struct Attempt {
    explicit Attempt(const Position& position) : before(Grid::without_total(position)), after(before) {
        base::Budget budget{{}, base::Budget::usual_steps / 100};
        for (const Technique each : {Technique::one, Technique::two, Technique::chain, Technique::count}) {
            before = after;
            if (each == Technique::one) after.use_single_numbers();
            if (each == Technique::two) after.deduce();
            if (each == Technique::chain) after = proved_by_numbers(position, budget);
            if (each == Technique::count) after = analyse(position, budget).grid;
            safe = cells_in(after, Grid::State::safe);
            if (safe.empty()) continue;
            if (!budget.spent()) technique = each;
            return;
        }
    }

    // Not where the count gives the answer away, nor where two numbers must be used twice.
    bool is_clear_case() const {
        if (technique == Technique::count) return true;
        if (technique != Technique::two || before.mines_left() == 0) return before.mines_left() > 0;
        Prover prover(before);
        base::Budget budget;
        return std::ranges::any_of(
            safe, [&](Cell cell) { return prover.prove(cell, false, 2, budget).has_value(); });
    }

    Grid before;  // what the easier techniques prove
    Grid after;
    std::vector<Cell> safe;
    std::optional<Technique> technique;
};

// Where it must guess, it is lucky.
Square lucky_square(const Field& field, base::Rng& rng) {
    for (;;) {
        const Square square = field.size().square(rng.below(field.size().squares()));
        if (field.can_uncover(square) && !field.board().is_mine(square)) return square;
    }
}

std::vector<Position> positions_of_a_game(Technique technique, base::Rng& rng) {
    const Size size = base::nth(drill_sizes, rng.below(base::count(drill_sizes)));
    const Square first = size.square(rng.below(size.squares()));
    Field field(random_board(size, first, FirstSquare::opens_area, rng));
    field.apply({Move::Kind::uncover, first});
    std::vector<Position> found;
    while (field.result() == Result::unfinished) {
        const Attempt attempt(field.position());
        if (attempt.technique == technique && attempt.is_clear_case()) {
            Position& position = found.emplace_back(field.position());
            for (const Cell cell : cells_in(attempt.before, Grid::State::mine))
                position.set(attempt.before.square(cell), Position::flagged);
        }
        for (const Cell cell : attempt.safe) field.apply({Move::Kind::uncover, attempt.after.square(cell)});
        if (attempt.safe.empty()) field.apply({Move::Kind::uncover, lucky_square(field, rng)});
    }
    return found;
}

bool can_be_told(const Position& position) {
    const Attempt attempt(position);
    return std::ranges::any_of(attempt.safe, [&](Cell cell) {
        return reason_for(position, attempt.after.square(cell), 0).effort < untold_effort;
    });
}

Position keeping_flags_of(const Grid& proved, Position position) {
    for (const Square square : position.size().all()) {
        if (position.is_covered(square) && proved.state(proved.cell(square)) != Grid::State::mine)
            position.set(square, Position::covered);
    }
    return position;
}

}  // namespace

Position drill_position(Technique technique, base::Rng& rng) {
    for (;;) {
        const std::vector<Position> found = positions_of_a_game(technique, rng);
        if (found.empty()) continue;
        const Position& position = base::nth(found, rng.below(base::count(found)));
        if (technique != Technique::chain || can_be_told(position)) return position;
    }
}

Position with_proved_flags(Position position, const base::Budget& budget) {
    base::Budget left = budget;
    const Grid proved = analyse(position, left).grid;
    return keeping_flags_of(proved, std::move(position));
}

std::vector<Position> mistakes_in(const Replay& replay, int most, const std::stop_token& stop) {
    std::vector<Position> mistakes;
    Game game(replay);
    std::size_t played = 0;
    for (const Guess& guess : guesses_in(replay, stop)) {
        for (; played < guess.event; ++played) game.handle(replay.events[played]);
        if (guess.forced) continue;
        base::Budget budget{stop, base::Budget::usual_steps / 10};
        Analysis analysis = analyse(game.field().position(), budget);
        if (analysis.outcome != Outcome::counted || analysis.grid.next_safe() == no_cell) continue;
        mistakes.insert(mistakes.begin(), keeping_flags_of(analysis.grid, game.field().position()));
        if (base::count(mistakes) > most) mistakes.pop_back();
    }
    return mistakes;
}

}  // namespace mined
