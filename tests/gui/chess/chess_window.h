#pragma once

#include <algorithm>

#include "base/files.h"
#include "chess/core/helpers.h"
#include "chess/play/settings.h"
#include "chess/records/saved_game.h"
#include "chess/view/projection.h"
#include "support/running.h"
#include "support/saved_games.h"

namespace chess {

// The real program, for two players and without animation. What it has done is read from its saved game.
class ChessWindow : public testing::Test {
protected:
    explicit ChessWindow(test::Desktop& screen = test::shared_desktop())
        : app("os2chess", "Chess", {}, screen) {}

    void SetUp() override {
        // A copy that still runs may save its place over these settings, as it does once i3 has tiled it.
        app.kill();
        app.home.write(".config/mined-game/chess.xml",
                       "<settings version='1'><setting key='players' value='2'/>"
                       "<setting key='animation-speed' value='10'/></settings>");
        app.restart();
        ASSERT_TRUE(shows(table_colour));
        table = desktop.screenshot("Chess").box_of(table_colour);
    }

    SavedGame saved() const {
        const std::string text = test::shown_game(app.home / ".local/state/mined-game/chess");
        tinyxml2::XMLDocument document;
        return text.empty() ? SavedGame() : read_saved_game(base::parse_xml(document, text, "chess-save"));
    }

    testing::AssertionResult comes_to(const std::function<bool(const SavedGame&)>& condition) const {
        if (test::eventually([&] { return condition(saved()); })) return testing::AssertionSuccess();
        return testing::AssertionFailure() << saved().game.shown() << " plies shown of\n"
                                           << pgn_text(saved().game);
    }
    testing::AssertionResult has_moves(const std::string& moves) const {
        return comes_to([&](const SavedGame& kept) { return kept.game.movetext() == moves; });
    }
    testing::AssertionResult shows_plies(int plies) const {
        return comes_to([&](const SavedGame& kept) { return kept.game.shown() == plies; });
    }
    // A game that has only been opened has no record, and one that is finished has it no longer.
    testing::AssertionResult copies(const std::string& part, const std::string& keys = "ctrl+c") const {
        app.wait_until_idle();
        const std::string copied = desktop.copied_by(keys);
        return testing::AssertionResult(copied.find(part) != std::string::npos) << "it copies\n" << copied;
    }
    testing::AssertionResult copies_position(const std::string& part) const {
        return copies(part, "ctrl+shift+c");
    }
    bool archives(const std::string& part) const {
        return test::comes_to_hold(app.home / ".local/share/mined-game/chess-archive.pgn", part);
    }
    bool is_titled(const std::string& title) const {
        return test::eventually([&] { return std::ranges::count(desktop.titles(), title) == 1; });
    }

    bool shows(std::uint32_t colour, bool shown = true) const {
        return test::eventually([&] { return desktop.screenshot("Chess").has(colour) == shown; });
    }

    // The middle of a square, or a place that many squares' widths above it.
    pm::Point at(std::string_view square, double above = 0) const {
        const Projection projection(view, flipped, table.w, table.h);
        const Spot middle = projection.middle_of(parse_square(square).value_or(0));
        const Spot spot = projection.to_screen(middle);
        return {table.x + static_cast<int>(spot.x),
                table.y + static_cast<int>(spot.y - above * projection.unit_at(middle.y))};
    }

    void type_moves(std::string_view moves) const {
        for (const std::string_view move : base::split(moves, ' ')) {
            desktop.type(std::string(move));
            desktop.keys("Return");
        }
    }

    void open_dialog(const std::string& keys, const std::string& title) const {
        desktop.keys(keys);
        desktop.wait_until_active(title);
    }
    void close_dialog(const std::string& keys) const { open_dialog(keys, "Chess"); }

    // Into a field whose text is selected.
    void give_path(const std::string& path) const {
        desktop.type(path);
        desktop.keys("Return");
    }

    test::Running app;
    test::Desktop& desktop = app.desktop;
    pm::Rect table;
    View view = View::solid;
    bool flipped = false;
};

}  // namespace chess
