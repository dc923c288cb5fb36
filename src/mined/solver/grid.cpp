#include "mined/solver/grid.h"

#include <bit>

#include "base/bits.h"

namespace mined::solver {
namespace {

constexpr std::uint8_t in_singles = 1;
constexpr std::uint8_t in_pairs = 2;

// Direction 7 - d is the opposite of direction d.
constexpr std::array<Square, 8> directions{
    {{-1, -1}, {0, -1}, {1, -1}, {-1, 0}, {1, 0}, {-1, 1}, {0, 1}, {1, 1}}};

// Counted ahead for each set of neighbours, because the innermost loops of deduce() need it.
constexpr auto bits_in = [] {
    std::array<std::uint8_t, 256> table{};
    for (unsigned byte = 0; byte < table.size(); ++byte)
        table[byte] = static_cast<std::uint8_t>(base::count_bits(byte));
    return table;
}();

// Another square that shares neighbours with a square, and those neighbours as each of the two sees them.
struct Partner {
    Square offset;
    unsigned ours = 0;
    unsigned theirs = 0;
};

constexpr unsigned neighbours_touching(Square other) {
    unsigned mask = 0;
    for (unsigned direction = 0; direction < 8; ++direction) {
        const int across = directions[direction].x - other.x;
        const int down = directions[direction].y - other.y;
        if (across * across <= 1 && down * down <= 1) mask |= 1U << direction;
    }
    return mask;
}

constexpr auto partners = [] {
    std::array<Partner, 24> table{};
    std::size_t count = 0;
    for (int y = -2; y <= 2; ++y) {
        for (int x = -2; x <= 2; ++x) {
            if (x != 0 || y != 0)
                table[count++] = {{x, y}, neighbours_touching({x, y}), neighbours_touching({-x, -y})};
        }
    }
    return table;
}();

}  // namespace

// The border is two cells deep. The right end of one row is the left end of the next.
Grid::Grid(Size size)
    : size_(size),
      stride_(size.width + 2),
      spots_(static_cast<std::size_t>(stride_ * (size.height + 4) + 2)),
      unknown_count_(size.squares()),
      mines_left_(size.mines) {
    for (std::size_t direction = 0; direction < 8; ++direction)
        offsets_[direction] = moved(0, directions[direction].x, directions[direction].y);
    for (int y = 0; y < size.height; ++y) {
        const unsigned beyond_row = (y == 0 ? 0x07U : 0) | (y == size.height - 1 ? 0xE0U : 0);
        for (int x = 0; x < size.width; ++x) {
            const unsigned beyond = beyond_row | (x == 0 ? 0x29U : 0) | (x == size.width - 1 ? 0x94U : 0);
            spots_[cell({x, y})] = {State::unknown, static_cast<std::uint8_t>(~beyond)};
        }
    }
}

Grid::Grid(const Position& position) : Grid(position.size()) {
    for (int y = 0; y < size_.height; ++y) {
        for (int x = 0; x < size_.width; ++x) {
            if (!position.is_covered({x, y})) open(cell({x, y}), position.at({x, y}));
        }
    }
}

Grid Grid::without_total(const Position& position) {
    Grid grid(position);
    grid.uses_total_ = false;
    return grid;
}

std::vector<Cell> Grid::unknown_cells() const {
    std::vector<Cell> cells;
    cells.reserve(static_cast<std::size_t>(unknown_count_));
    for (Cell cell = 0; cell < end(); ++cell) {
        if (is_unknown(cell)) cells.push_back(cell);
    }
    return cells;
}

Rule Grid::rule_at(Cell cell) const {
    Rule rule{cell, spots_[cell].need};
    for (unsigned left = spots_[cell].unknown; left != 0; left &= left - 1)
        rule.add(cell + offsets_[static_cast<std::size_t>(std::countr_zero(left))]);
    return rule;
}

std::vector<Rule> Grid::rules() const {
    std::vector<Rule> rules;
    for (Cell cell = 0; cell < end(); ++cell) {
        if (spots_[cell].unknown != 0 && state(cell) == State::open) rules.push_back(rule_at(cell));
    }
    return rules;
}

inline void Grid::queue(Cell cell) {
    Spot& spot = spots_[cell];
    if (spot.state != State::open || (spot.queues & in_singles) != 0) return;
    if (spot.unknown == 0 && spot.need == 0) return;
    spot.queues |= in_singles;
    singles_.push_back(cell);
}

void Grid::settle(Cell cell, bool mine) {
    const int mines = mine ? 1 : 0;
    spots_[cell].state = mine ? State::mine : State::safe;
    --unknown_count_;
    mines_left_ -= mines;
    if (!mine) safe_.push_back(cell);
#pragma GCC unroll 8
    for (unsigned direction = 0; direction < 8; ++direction) {
        const Cell neighbour = cell + offsets_[direction];
        Spot& spot = spots_[neighbour];
        spot.unknown &= static_cast<std::uint8_t>(~(0x80U >> direction));
        spot.need = static_cast<std::int8_t>(spot.need - mines);
        queue(neighbour);
    }
}

void Grid::open(Cell cell, int number) {
    if (is_unknown(cell)) settle(cell, false);
    spots_[cell].state = State::open;
    renumber(cell, number);
}

void Grid::renumber(Cell cell, int change) {
    spots_[cell].need = static_cast<std::int8_t>(spots_[cell].need + change);
    queue(cell);
}

Cell Grid::next_safe() {
    while (!safe_.empty()) {
        const Cell cell = safe_.back();
        safe_.pop_back();
        if (state(cell) == State::safe) return cell;
    }
    return no_cell;
}

void Grid::deduce() {
    do {
        use_single_numbers();
    } while (broken_ == no_cell && (use_a_pair() || use_the_total()));
}

void Grid::settle_around(Cell cell, unsigned neighbours, bool mine) {
    for (; neighbours != 0; neighbours &= neighbours - 1)
        settle(cell + offsets_[static_cast<std::size_t>(std::countr_zero(neighbours))], mine);
}

void Grid::use_single_numbers() {
    while (!singles_.empty()) {
        const Cell cell = singles_.back();
        singles_.pop_back();
        Spot& spot = spots_[cell];
        const int room = bits_in[spot.unknown];
        if (spot.need == 0 || spot.need == room) {
            settle_around(cell, spot.unknown, spot.need != 0);
        } else if (spot.need < 0 || spot.need > room) {
            if (broken_ == no_cell) broken_ = cell;
        } else if ((spot.queues & in_pairs) == 0) {
            spot.queues |= in_pairs;
            pairs_.push_back(cell);
        }
        spot.queues &= in_pairs;
    }
}

bool Grid::use_a_pair() {
    while (!pairs_.empty()) {
        const Cell cell = pairs_.back();
        if (spots_[cell].unknown != 0 && use_pairs_with(cell)) return true;
        pairs_.pop_back();
        spots_[cell].queues &= in_singles;
    }
    return false;
}

// If one number needs as many more mines than another as it has cells of its own, those are all mines,
// and the other's own cells are safe.
bool Grid::use_pairs_with(Cell cell) {
    const Spot ours = spots_[cell];
    for (const Partner& partner : partners) {
        const Cell other = moved(cell, partner.offset.x, partner.offset.y);
        const Spot theirs = spots_[other];
        if (theirs.state != State::open || (ours.unknown & partner.ours) == 0) continue;
        const unsigned our_own = ours.unknown & ~partner.ours;
        const unsigned their_own = theirs.unknown & ~partner.theirs;
        const int surplus = ours.need - theirs.need;
        const bool ours_are_mines = surplus == bits_in[our_own];
        if ((our_own | their_own) == 0 || (!ours_are_mines && -surplus != bits_in[their_own])) continue;
        settle_around(cell, our_own, ours_are_mines);
        settle_around(other, their_own, !ours_are_mines);
        return true;
    }
    return false;
}

bool Grid::use_the_total() {
    if (!uses_total_ || unknown_count_ == 0 || (mines_left_ != 0 && mines_left_ != unknown_count_))
        return false;
    const bool mines = mines_left_ != 0;
    for (const Cell cell : unknown_cells()) settle(cell, mines);
    return true;
}

}  // namespace mined::solver
