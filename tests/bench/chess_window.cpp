// What the window's CPU time is for one step of a drag, of a resize, and through a game, in the 3D view.
#include <fmt/core.h>

#include "base/rng.h"
#include "chess/formats/pgn.h"
#include "chess/formats/remarks.h"
#include "chess/play/settings.h"
#include "chess/rules/moves.h"
#include "chess/view/projection.h"
#include "support/desktop_parts.h"
#include "support/running.h"
#include "support/startup.h"

namespace {

using namespace chess;

// Random moves that leave both sides a move, each with a comment.
std::string long_game(int plies) {
    base::Rng rng(1);
    Game game;
    while (game.length() < plies) {
        const MoveList moves = legal_moves(game.position());
        const Move move = moves[rng.below(moves.size())];
        if (legal_moves(game.position().after(move)).empty()) continue;
        game.play(move);
        set_comment(game.edit_remarks(game.shown_node()), "A few words about this move.");
    }
    return pgn_text(game);
}

void time_steps(test::Running& app, const std::string& name, const std::function<void(int)>& step) {
    std::vector<double> times;
    for (int number = 0; number < 41; ++number) {
        const double before = test::cpu_microseconds(app.process().id());
        step(number);
        app.desktop.wait_until_handled("Chess");
        times.push_back(test::cpu_microseconds(app.process().id()) - before);
    }
    fmt::print("{:32} {:6.2f} ms\n", name, test::median(times) / 1000);
}

}  // namespace

int main() try {
    test::Desktop desktop;
    test::Running app("os2chess", "Chess", {}, desktop);
    desktop.wait_until_handled("Chess");
    const pm::Rect table = desktop.screenshot("Chess").box_of(table_colour);
    const Projection projection(View::solid, false, table.w, table.h);
    const Spot spot = projection.to_screen(projection.middle_of(square_at(4, 1)));
    const pm::Point pawn{table.x + static_cast<int>(spot.x), table.y + static_cast<int>(spot.y)};
    desktop.move(pawn);
    desktop.press();
    time_steps(app, "drag", [&](int number) { desktop.move({pawn.x + 5 * number, pawn.y - 7 * number}); });
    desktop.release();

    for (const int plies : {100, 1000}) {
        app.restart({app.home.write("long.pgn", long_game(plies))});
        desktop.wait_until_handled("Chess");
        time_steps(app, fmt::format("step back, {} plies", plies), [&](int) { desktop.keys("Prior"); });
        time_steps(app, fmt::format("resize, {} plies", plies), [&](int number) {
            test::run_tool(desktop, {"xdotool", "windowsize", std::to_string(desktop.find("Chess")),
                                     std::to_string(820 + 10 * number), std::to_string(560 + 5 * number)});
            desktop.wait_for_manager();
        });
    }
} catch (const std::exception& error) {
    fmt::print(stderr, "{}\n", error.what());
    return 1;
}
