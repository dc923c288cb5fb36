#pragma once

#include <bit>
#include <functional>

#include "base/text.h"
#include "mined/formats/position_text.h"
#include "mined/rules/field.h"
#include "mined/solver/player.h"
#include "support/property.h"

namespace mined {

// Rows are parted by spaces.
inline Position position_from(std::string text) {
    std::replace(text.begin(), text.end(), ' ', '\n');
    return parse_positions(text).front().position;
}

inline std::vector<Square> squares_where(Size size, const std::function<bool(Square)>& wanted) {
    std::vector<Square> squares;
    for (int index = 0; index < size.squares(); ++index) {
        if (wanted(size.square(index))) squares.push_back(size.square(index));
    }
    return squares;
}

inline std::vector<Square> covered_in(const Position& position) {
    return squares_where(position.size(), [&](Square square) { return position.is_covered(square); });
}

// Shows that share of the safe squares, anywhere and without cascades.
inline Position scattered(const Board& board, int percent, base::Rng& rng) {
    Position position(board.size());
    for (const Square square : covered_in(position)) {
        if (!board.is_mine(square) && rng.below(100) < percent) position.set(square, board.number(square));
    }
    return position;
}

// At most 14 squares are covered, and flags lie anywhere.
inline Position pick_small_position() {
    base::Rng rng = test::pick_rng();
    Size size{test::pick(2, 6), test::pick(2, 5), 0};
    size.mines = test::pick(1, std::min(8, size.squares() - 1));
    const Board board = random_board(size, {0, 0}, FirstSquare::safe, rng);
    Position position(size);
    for (int percent = test::pick(10, 60); covered_in(position).size() > 14 || position == Position(size);
         percent += 3)
        position = scattered(board, percent, rng);
    for (const Square square : covered_in(position)) {
        if (rng.below(100) < (board.is_mine(square) ? 70 : 3)) position.set(square, Position::flagged);
    }
    return position;
}

// Brute force: tries every set of covered squares, as a bit each.
struct AllLayouts {
    AllLayouts(const Position& position, const std::vector<Square>& numbers, bool use_total)
        : size(position.size()), covered(covered_in(position)) {
        std::vector<std::pair<unsigned, int>> rules;
        rules.reserve(numbers.size() + 1);
        for (const Square number : numbers) rules.emplace_back(bits_around(number), position.at(number));
        if (use_total) rules.emplace_back(~0U, size.mines);
        for (unsigned layout = 0; layout < 1U << covered.size(); ++layout) {
            const auto met = [&](const auto& rule) {
                return std::popcount(layout & rule.first) == rule.second;
            };
            if (std::all_of(rules.rbegin(), rules.rend(), met)) layouts.push_back(layout);
        }
    }

    explicit AllLayouts(const Position& position)
        : AllLayouts(position,
                     squares_where(position.size(), [&](Square each) { return !position.is_covered(each); }),
                     true) {}

    unsigned bit(Square square) const {
        const auto found = std::find(covered.begin(), covered.end(), square);
        return found == covered.end() ? 0 : 1U << (found - covered.begin());
    }
    unsigned bits_around(Square square) const {
        unsigned bits = 0;
        for (const Square neighbour : size.around(square)) bits |= bit(neighbour);
        return bits;
    }
    double risk(Square square) const {
        const unsigned wanted = bit(square);
        const auto mines = std::count_if(layouts.begin(), layouts.end(),
                                         [&](unsigned each) { return (each & wanted) != 0; });
        return static_cast<double>(mines) / static_cast<double>(layouts.size());
    }

    Size size;
    std::vector<Square> covered;
    std::vector<unsigned> layouts;
};

}  // namespace mined
