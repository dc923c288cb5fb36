// From the release of Button 1 until the last square of a whole-board cascade shows on the screen, and until
// that move is saved.
#include <fmt/core.h>
#include <unistd.h>

#include "base/files.h"
#include "mined/formats/board_text.h"
#include "support/running.h"
#include "support/saved_games.h"
#include "support/startup.h"

namespace {

constexpr int square_pixels = 24;

struct Times {
    double painted_ms;  // the median
    double saved_ms;    // the longest
};

Times time_cascades(test::Desktop& desktop, int side) {
    // Three mines shut one square off, so that the game is not won.
    mined::Board board(side, side);
    for (const mined::Square mine : {mined::Square{side - 2, 0}, {side - 2, 1}, {side - 1, 1}})
        board.set_mine(mine);
    const test::TempFolder folder;
    const test::Running game("mined", "Mined Game", {folder.write("board.txt", mined::board_text(board))},
                             desktop);
    const test::Rect window = desktop.area("Mined Game");
    const test::Point last{window.x + (window.w + (side - 1) * square_pixels) / 2,
                           window.bottom() - 42 - square_pixels / 2};
    const auto shows_open = [&](test::Point point) {
        return desktop.screenshot(test::Rect{point.x, point.y, 1, 1}).has(test::colour::open_square);
    };
    const test::Point first{last.x - 4 * square_pixels, last.y - 4 * square_pixels};
    // A restarted game stays the one shown until the next move, so a save shows as a change of text.
    const auto saved = [&] { return test::shown_game(game.home / ".local/state/mined-game/mined"); };
    std::vector<double> times;
    double slowest_save = 0;
    while (times.size() < 41) {
        desktop.move(first);
        desktop.press();
        if (!test::eventually([&] { return shows_open(first) && !shows_open(last); }))
            throw std::runtime_error("no pressed square");
        const std::string without_move = saved();
        const double start = test::precise_ms();
        desktop.release();
        while (!shows_open(last)) ::usleep(50);
        times.push_back(test::precise_ms() - start);
        while (saved() == without_move) ::usleep(200);
        slowest_save = std::max(slowest_save, test::precise_ms() - start);
        desktop.keys("ctrl+r");
        test::eventually([&] { return !shows_open(last); });
    }
    return {test::median(times), slowest_save};
}

}  // namespace

int main() try {
    test::Desktop desktop("openbox", "1920x1800");
    const double small = time_cascades(desktop, 20).painted_ms;
    const auto [large, saved] = time_cascades(desktop, 64);
    fmt::print(
        "20x20: {:.2f} ms\n64x64: {:.2f} ms, {:.2f} of a 60 Hz frame\ncost a square, 64x64 over 20x20: "
        "{:.2f}\n",
        small, large, large * 60 / 1000, large / (64 * 64) / (small / (20 * 20)));
    fmt::print("slowest save at 64x64: {:.1f} ms\n", saved);
} catch (const std::exception& error) {
    fmt::print(stderr, "{}\n", error.what());
    return 1;
}
