#include "gui/mined/player.h"

#include <algorithm>
#include <array>

#include "base/files.h"
#include "support/saved_games.h"

namespace mined {
namespace {

char sign_of(const test::Screenshot& square) {
    const auto has = [&](std::uint32_t colour) {
        return std::count(square.pixels.begin(), square.pixels.end(), colour) > 0;
    };
    if (has(test::colour::blast)) return 'X';
    if (has(test::colour::flag)) return 'F';
    if (has(test::colour::wrong_mark)) return 'W';
    if (has(test::colour::mine)) return '*';
    if (!has(test::colour::open_square) && !has(test::colour::hint_reason)) {
        const test::Screenshot middle = square.part(square.area.inset(square.area.w / 5));
        return !has(test::colour::covered_edge) && !has(test::colour::hint_subject) ? '.'
               : middle.has(test::colour::question_mark)                            ? '?'
                                                                                    : 'H';
    }
    using test::colour::numbers;
    const auto* const found = std::find_if(numbers.begin(), numbers.end(), has);
    return found == numbers.end() ? '0' : static_cast<char>('1' + (found - numbers.begin()));
}

}  // namespace

Player::Player(Size board_size, const std::vector<std::string>& arguments, test::Desktop& screen)
    : Running("mined", main_title, arguments, screen), size(board_size) {}

void Player::restart_on(const std::string& rows) {
    size = parse_boards(rows).front().size();
    restart({home.write("board.txt", rows)});
}

test::Rect Player::board() const {
    test::Rect inside;
    const bool painted = test::eventually([&] {
        const test::Screenshot window = desktop.screenshot(main_title);
        // Smoothed text has stray pixels of the outline's colour, so look for runs of it.
        const auto run =
            std::search_n(window.pixels.begin(), window.pixels.end(), 30, test::colour::board_outline);
        if (run == window.pixels.end()) return false;
        const int offset = static_cast<int>(run - window.pixels.begin());
        test::Rect outline{window.area.x + offset % window.area.w, window.area.y + offset / window.area.w, 1,
                           1};
        while (outline.right() < window.area.right() &&
               window.at({outline.right(), outline.y}) == test::colour::board_outline)
            ++outline.w;
        while (outline.bottom() < window.area.bottom() &&
               window.at({outline.x, outline.bottom()}) == test::colour::board_outline)
            ++outline.h;
        int line = 1;
        while (line < 4 && window.at({outline.x + line, outline.y + line}) == test::colour::board_outline)
            ++line;
        inside = outline.inset(line);
        return inside.w % size.width == 0 && inside.w * size.height == inside.h * size.width;
    });
    if (!painted) throw std::runtime_error("no board of " + to_text(size) + " shows");
    return inside;
}

test::Point Player::centre(Square square) const {
    const test::Rect area = board();
    const int side = area.w / size.width;
    return {area.x + square.x * side + side / 2, area.y + square.y * side + side / 2};
}

void Player::click(Square square, int button) const {
    desktop.click(centre(square), button);
}

void Player::clear(Field& field) const {
    const test::Point first = centre({0, 0});
    const int side = board().w / size.width;
    for (int index = 0; index < size.squares(); ++index) {
        const Square square = size.square(index);
        if (field.board().is_mine(square) || !field.apply({Move::Kind::uncover, square})) continue;
        desktop.click({first.x + square.x * side, first.y + square.y * side});
    }
}

std::string Player::seen() const {
    const test::Screenshot shot = desktop.screenshot(board());
    const int side = shot.area.w / size.width;
    std::string rows;
    for (int y = 0; y < size.height; ++y) {
        for (int x = 0; x < size.width; ++x) {
            rows += sign_of(shot.part({shot.area.x + x * side, shot.area.y + y * side, side, side}));
        }
        rows += '\n';
    }
    return rows;
}

testing::AssertionResult Player::comes_to_show(const std::string& rows) const {
    if (test::eventually([&] { return seen() == rows; })) return testing::AssertionSuccess();
    return testing::AssertionFailure() << "the board shows\n" << seen() << "and not\n" << rows;
}

testing::AssertionResult Player::comes_to_show(const Field& field) const {
    std::string rows;
    for (int index = 0; index < size.squares(); ++index) {
        const Square square = size.square(index);
        const char sign = "H0nF?X*WF"[static_cast<int>(field.picture(square))];
        rows += sign == 'n' ? static_cast<char>('0' + field.board().number(square)) : sign;
        if (square.x == size.width - 1) rows += '\n';
    }
    return comes_to_show(rows);
}

bool Player::comes_to_have(Square square, std::uint32_t colour) const {
    const test::Point middle = centre(square);
    const int side = board().w / size.width;
    return test::eventually([&] {
        return desktop.screenshot(test::Rect{middle.x - side / 2, middle.y - side / 2, side, side})
            .has(colour);
    });
}

std::string Player::saved_game() const {
    return test::shown_game(home / ".local/state/mined-game/mined");
}

std::string Player::history(int games) const {
    std::string lines;
    test::eventually([&] {
        lines = test::run({test::built_program("mined"), "history", "--json"}, environment).output;
        return std::count(lines.begin(), lines.end(), '\n') >= games;
    });
    return lines;
}

Board seeded_board(Size size, std::uint64_t seed, Square first) {
    base::Rng rng(seed);
    return random_board(size, first, FirstSquare::safe, rng);
}

Square first_mine(const Board& board) {
    int index = 0;
    while (!board.is_mine(board.size().square(index))) ++index;
    return board.size().square(index);
}

}  // namespace mined
