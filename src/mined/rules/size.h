#pragma once

#include <algorithm>
#include <array>
#include <string>
#include <string_view>
#include <vector>

namespace mined {

// Files may hold boards this large; the window plays up to max_custom_side.
constexpr int max_side = 255;
// Or positions. Each costs far more memory than its line of text.
constexpr int max_boards_in_file = 1'000'000;
constexpr int min_custom_side = 2;
constexpr int max_custom_side = 64;

struct Square {
    int x = 0;
    int y = 0;

    bool operator==(const Square&) const = default;
};

// The up to eight squares around one.
class Neighbours {
public:
    void add(Square square) { squares_[count_++] = square; }
    const Square* begin() const { return squares_.data(); }
    const Square* end() const { return squares_.data() + count_; }
    int count() const { return static_cast<int>(count_); }

private:
    std::array<Square, 8> squares_;
    std::size_t count_ = 0;
};

// Walks over every square of a board, row by row, in a range-based for loop.
struct SquareWalk {
    int width;
    Square at;
    Square past_last;

    SquareWalk begin() const { return *this; }
    Square end() const { return past_last; }
    Square operator*() const { return at; }
    void operator++() { at = at.x + 1 < width ? Square{at.x + 1, at.y} : Square{0, at.y + 1}; }
    bool operator==(Square other) const { return at == other; }
};

struct Size {
    int width = 0;
    int height = 0;
    int mines = 0;

    bool operator==(const Size&) const = default;

    int squares() const { return width * height; }
    bool contains(Square square) const {
        return square.x >= 0 && square.x < width && square.y >= 0 && square.y < height;
    }
    // Squares are numbered row by row.
    std::size_t index(Square square) const { return static_cast<unsigned>(square.y * width + square.x); }
    Square square(int index) const { return {index % width, index / width}; }
    SquareWalk all() const { return {width, {0, 0}, {0, height}}; }
    std::vector<Square> all_where(const auto& wanted) const {
        std::vector<Square> found;
        found.reserve(static_cast<std::size_t>(squares()));
        for (const Square square : all()) {
            if (wanted(square)) found.push_back(square);
        }
        return found;
    }

    Neighbours around(Square centre) const {
        Neighbours neighbours;
        for (int y = std::max(0, centre.y - 1); y <= std::min(height - 1, centre.y + 1); ++y) {
            for (int x = std::max(0, centre.x - 1); x <= std::min(width - 1, centre.x + 1); ++x) {
                if (Square{x, y} != centre) neighbours.add({x, y});
            }
        }
        return neighbours;
    }
};

// "30x16x99".
std::string to_text(Size size);

// Any size that a file may hold: sides from 1 to max_side, and no more mines than squares. Throws
// base::Error.
Size parse_size(std::string_view text);
// A size that can be dealt: sides within the custom limits, at least one mine and one safe square.
Size parse_custom_size(std::string_view text);

}  // namespace mined
