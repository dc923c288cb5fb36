#include "mined/rules/zini.h"

#include <queue>
#include <tuple>
#include <utility>

#include "base/index.h"

namespace mined {
namespace {

// A unit is one click of the 3BV that is still to do. A number's premium is what clearing around it saves:
// the units that it uncovers, less the clicks that it takes.
class GreedyPlayer {
public:
    explicit GreedyPlayer(const Board& board)
        : board_(board), size_(board.size()), spots_(static_cast<std::size_t>(size_.squares())) {
        for (const Square square : size_.all()) {
            if (board_.is_blank(square) && at(square).unit == no_unit) add_opening(square);
        }
        for (const Square square : size_.all()) {
            if (is_number(square) && at(square).last_opening == no_unit) add_lone_number(square);
        }
        for (const Square square : size_.all()) change_premium(square, -board_.number(square) - 2);
    }

    int clicks() {
        int clicks = 0;
        while (!best_.empty()) {
            const auto [premium, left, up] = best_.top();
            best_.pop();
            const Square number{-left, -up};
            if (premium != at(number).premium) continue;
            clicks += 1 + int{uncover(number)};
            for (const Square square : size_.around(number)) {
                if (!board_.is_mine(square)) uncover(square);
                if (board_.is_mine(square) && flag(square)) ++clicks;
            }
        }
        return clicks + units_left_;
    }

private:
    static constexpr int no_unit = -1;

    struct Spot {
        int unit = no_unit;          // that it is, or is a blank of
        int last_opening = no_unit;  // that it borders
        int premium = 0;
        bool done = false;  // uncovered or flagged
    };

    Spot& at(Square square) { return spots_[size_.index(square)]; }
    bool is_number(Square square) const { return !board_.is_mine(square) && board_.number(square) > 0; }

    void add_opening(Square first) {
        const int unit = at(first).unit = units_left_++;
        std::vector<Square>& border = borders_.emplace_back();
        for (std::vector<Square> waiting{first}; !waiting.empty();) {
            const Square blank = waiting.back();
            waiting.pop_back();
            for (const Square square : size_.around(blank)) {
                if (board_.is_blank(square)) {
                    if (std::exchange(at(square).unit, unit) != unit) waiting.push_back(square);
                } else if (std::exchange(at(square).last_opening, unit) != unit) {
                    border.push_back(square);
                    ++at(square).premium;
                }
            }
        }
    }

    void add_lone_number(Square number) {
        at(number).unit = units_left_++;
        ++at(number).premium;
        for (const Square square : size_.around(number)) ++at(square).premium;
    }

    void change_premium(Square square, int change) {
        const int premium = at(square).premium += change;
        if (premium >= 0 && is_number(square)) best_.emplace(premium, -square.x, -square.y);
    }

    bool flag(Square mine) {
        if (std::exchange(at(mine).done, true)) return false;
        for (const Square square : size_.around(mine)) change_premium(square, 1);
        return true;
    }

    bool uncover(Square square) {
        if (std::exchange(at(square).done, true)) return false;
        const int unit = at(square).unit;
        if (unit == no_unit) {
            change_premium(square, 1);
        } else if (board_.is_blank(square)) {
            // An opening that is uncovered has no border left.
            const std::vector<Square> border = std::exchange(base::nth(borders_, unit), {});
            if (!border.empty()) --units_left_;
            for (const Square number : border) {
                change_premium(number, -1);
                uncover(number);
            }
        } else {
            // Its own premium stays: the unit that it loses is the click that it no longer needs.
            --units_left_;
            for (const Square neighbour : size_.around(square)) change_premium(neighbour, -1);
        }
        return true;
    }

    const Board& board_;
    Size size_;
    std::vector<Spot> spots_;
    std::vector<std::vector<Square>> borders_;  // of each opening
    int units_left_ = 0;
    // The highest premium first, then the leftmost and the topmost. Outdated entries are passed over.
    std::priority_queue<std::tuple<int, int, int>> best_;
};

}  // namespace

int zini_of(const Board& board) {
    return GreedyPlayer(board).clicks();
}

}  // namespace mined
