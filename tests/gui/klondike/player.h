#pragma once

#include <stdexcept>

#include "base/files.h"
#include "base/stored_file.h"
#include "base/text.h"
#include "klondike/records/statistics.h"
#include "klondike/rules/notation.h"
#include "klondike/ui/table_layout.h"
#include "support/running.h"

namespace klondike {

// The running program. It finds the table on the screen, and reads the game from what the program saves.
class Player : public test::Running {
public:
    explicit Player(int deal = 1, test::Desktop& screen = test::shared_desktop())
        : Running("klondike", "Klondike", {"--deal", std::to_string(deal)}, screen) {
        find_table();
    }

    void find_table() {
        wait_for("the table", [&] {
            const pm::Rect window = desktop.area("Klondike");
            table = desktop.screenshot(window).box_of(test::colour::felt);
            return table.w > window.w * 9 / 10 && table.h > window.h * 7 / 10 && saved().has_value();
        });
    }

    std::string save_file() const { return home / ".local/state/mined-game/klondike-1.xml"; }
    std::string settings_file() const { return home / ".config/mined-game/klondike.xml"; }

    std::optional<SavedGame> saved() const {
        try {
            tinyxml2::XMLDocument document;
            return read_saved_game(
                base::parse_xml(document, base::read_file(save_file(), base::mebibyte), "klondike-save"));
        } catch (const base::FileError&) {
            return std::nullopt;
        }
    }
    // Between two games there is no file for a moment.
    Game game() const {
        std::optional<SavedGame> found;
        const auto read = [&] { return (found = saved()).has_value(); };
        if (!test::eventually(read) || !found) throw std::runtime_error("no game is saved");
        return found->game;
    }

    // Starts the program again, on that game.
    void resume(const Game& wanted) {
        kill();
        base::StoredFile{save_file(), "klondike-save", 1}.save(
            [&](tinyxml2::XMLPrinter& xml) { write_saved_game(xml, {wanted}); });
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
};

}  // namespace klondike
