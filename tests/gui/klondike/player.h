#pragma once

#include <algorithm>
#include <filesystem>
#include <stdexcept>

#include "base/files.h"
#include "base/stored_file.h"
#include "base/text.h"
#include "klondike/records/statistics.h"
#include "klondike/rules/notation.h"
#include "klondike/ui/table_layout.h"
#include "support/running.h"
#include "support/saved_games.h"

namespace klondike {

// The running program. It finds the table on the screen, and reads the game from what the program saves. A
// new game is saved from its first move.
class Player : public test::Running {
public:
    explicit Player(int deal = 1, test::Desktop& screen = test::shared_desktop())
        : Running("klondike", "Klondike", {"--deal", std::to_string(deal)}, screen),
          last_seen_(deal, Rules{}) {
        find_table();
    }

    void find_table() {
        wait_for("the table", [&] {
            const pm::Rect window = desktop.area("Klondike");
            table = desktop.screenshot(window).box_of(test::colour::felt);
            return table.w > window.w * 9 / 10 && table.h > window.h * 7 / 10;
        });
    }

    std::string games_folder() const { return home / ".local/state/mined-game/klondike"; }
    std::string settings_file() const { return home / ".config/mined-game/klondike.xml"; }

    std::optional<SavedGame> saved() const {
        const desk::Record shown{.xml = test::shown_game(games_folder())};
        if (shown.xml.empty()) return std::nullopt;
        return shown.read(read_saved_game);
    }
    // While its file is being renamed, or once it is won, this is the game as it was last seen.
    Game game() const {
        if (const std::optional<SavedGame> found = saved()) last_seen_ = found->game;
        return last_seen_;
    }

    void store(const Game& game, const std::string& name) const {
        base::StoredFile{games_folder() + "/" + name, "klondike-save", saved_game_version}.save(
            [&](tinyxml2::XMLPrinter& xml) { write_saved_game(xml, {game}); });
    }

    // Starts the program again, on that game.
    void resume(const Game& wanted) {
        kill();
        std::filesystem::remove_all(games_folder());
        store(wanted, "shown-1.xml");
        last_seen_ = wanted;
        restart();
        find_table();
    }

    // Presses those keys in the Settings notebook, and closes it.
    void set(const std::string& keys) const {
        desktop.keys("alt+o s");
        desktop.wait_until_active("Klondike - Settings");
        desktop.keys(keys + " Escape");
        desktop.wait_until_active("Klondike");
    }

    // The moves played so far, without the flips that came by themselves.
    std::string moves() const {
        const Game now = game();
        std::string text;
        for (int index = 0; index < now.played(); ++index) {
            const TimedMove& made = base::nth(now.moves(), index);
            if (!made.automatic) text += (text.empty() ? "" : " ") + move_text(made.move);
        }
        return text;
    }
    void wait_for_moves(const std::string& expected) const {
        if (test::eventually([&] { return moves() == expected; })) return;
        throw std::runtime_error("the moves are '" + moves() + "', not '" + expected + "'");
    }

    // The games that have been left for another, and cannot be reached by Undo any more.
    int games_left() const {
        const auto is_left = [](const std::string& name) {
            return name.starts_with("brief-") || name.starts_with("waiting-");
        };
        if (!base::is_folder(games_folder())) return 0;
        return static_cast<int>(std::ranges::count_if(base::list_folder(games_folder()), is_left));
    }
    // Of the games that are won or deleted.
    Tally tally() const {
        base::Storage storage([](const std::string&) {});
        return StatisticsFile(storage, home / ".local/share/mined-game/klondike-statistics.xml")
            .read()
            .draw_three;
    }

    pm::Rect card(std::string_view text) const {
        const Position position = game().position();
        return TableLayout(table, position).card(position.find(parse_card(text).value_or(Card())));
    }
    pm::Rect top(PileId pile) const {
        const Position position = game().position();
        return TableLayout(table, position).top(pile);
    }
    // On the strip that shows even when the card is covered.
    static pm::Point grip(const pm::Rect& card) { return {card.x + card.w / 2, card.y + card.w / 6}; }
    pm::Point bare_spot() const { return {table.x + 4, table.bottom() - 60}; }

    void wait_for_colour(pm::Point point, std::uint32_t colour) const {
        wait_for("a colour", [&] {
            return desktop.screenshot(pm::Rect{point.x, point.y, 1, 1}).at(point) == colour;
        });
    }
    bool shows_note() const {
        return desktop.screenshot(pm::Rect{table.x, table.bottom() - 30, table.w, 20})
            .has(test::colour::note);
    }

    static void wait_for(const std::string& what, const std::function<bool()>& condition) {
        if (!test::eventually(condition)) throw std::runtime_error("waited in vain for " + what);
    }

    pm::Rect table;

private:
    mutable Game last_seen_;
};

}  // namespace klondike
