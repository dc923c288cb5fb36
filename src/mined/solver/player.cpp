#include "mined/solver/player.h"

#include "mined/solver/guess.h"

namespace mined {
namespace {

using namespace solver;

// The nearest move that a grid proves right.
std::optional<Move> proved_move(const Position& position, const Grid& grid, Square last, bool flag_mines) {
    std::optional<Move> best;
    int least_distance = 0;
    for (Cell cell = 0; cell < grid.end(); ++cell) {
        const bool mine = grid.state(cell) == Grid::State::mine;
        if (mine ? !flag_mines : grid.state(cell) != Grid::State::safe) continue;
        const Square square = grid.square(cell);
        const bool flagged = position.at(square) == Position::flagged;
        const int distance =
            (square.x - last.x) * (square.x - last.x) + (square.y - last.y) * (square.y - last.y);
        if ((mine && flagged) || (best && distance >= least_distance)) continue;
        best = {mine || flagged ? Move::Kind::mark : Move::Kind::uncover, square};
        least_distance = distance;
    }
    return best;
}

std::optional<Move> choose_move(const Position& position, Square last, bool flag_mines,
                                const base::Budget& budget) {
    Grid quick(position);
    quick.deduce();
    if (const auto move = proved_move(position, quick, last, flag_mines); move && quick.broken() == no_cell)
        return move;
    base::Budget for_odds = budget;
    Analysis analysis = analyse(position, for_odds);
    if (const auto move = proved_move(position, analysis.grid, last, flag_mines)) return move;
    if (analysis.grid.unknown_count() == 0) return std::nullopt;
    base::Budget for_guess = budget;
    const Square guess = analysis.grid.square(choose_guess(analysis, for_guess));
    return Move{position.at(guess) == Position::flagged ? Move::Kind::mark : Move::Kind::uncover, guess};
}

Position seen_in(const Grid& grid, const Board& board) {
    Position position(board.size());
    for (Cell cell = 0; cell < grid.end(); ++cell) {
        if (grid.state(cell) == Grid::State::open)
            position.set(grid.square(cell), board.number(grid.square(cell)));
    }
    return position;
}

}  // namespace

std::optional<Square> next_square(const Position& position, const base::Budget& budget) {
    const std::optional<Move> move = choose_move(position, autoplay_start, false, budget);
    return move ? std::optional(move->square) : std::nullopt;
}

std::optional<Move> next_move(const Position& position, Square last, const base::Budget& budget) {
    return choose_move(position, last, true, budget);
}

bool autoplay_wins(const Board& board, const std::function<void(const Position&)>& on_stuck) {
    Analysis analysis{Grid(board.size())};
    Grid& grid = analysis.grid;
    const auto number_at = [&](Cell cell) { return board.number(grid.square(cell)); };
    for (Cell next = grid.cell(autoplay_start); !board.is_mine(grid.square(next));) {
        grid.open(next, number_at(next));
        grid.open_all_safe(number_at);
        if (grid.unknown_count() == 0) return true;
        if (on_stuck) on_stuck(seen_in(grid, board));
        base::Budget for_odds;
        analysis.reckon(for_odds);
        next = grid.next_safe();
        if (next != no_cell) continue;
        if (grid.unknown_count() == 0) return true;
        base::Budget for_guess;
        next = choose_guess(analysis, for_guess);
    }
    return false;
}

}  // namespace mined
