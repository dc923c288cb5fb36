#include <gmock/gmock.h>

#include <gtest/gtest.h>

#include <cstdio>
#include <set>

#include "desk/media/picture_file.h"
#include "gui/klondike/player.h"
#include "klondike/core/helpers.h"
#include "support/dialog_size.h"

namespace klondike {
namespace {

const std::string notebook = "Klondike - Settings";

std::string plain_picture(int rgb) {
    return desk::encode_png({30, 50, desk::opaque(rgb)});
}

pm::Point middle_of(const pm::Rect& area) {
    return {area.x + area.w / 2, area.y + area.h / 2};
}

TEST(KlondikeSettings, DroppedFilesBecomeTheBackTheDeckAndTheBackground) {
    Player player;
    const test::TempFolder files;
    const pm::Point on_stock = middle_of(player.top(stock));
    const pm::Point on_queen = middle_of(player.card("QH"));
    files.write("deck/4411.png", plain_picture(test::colour::own_face));
    player.desktop.drop_file(files.write("back 1.png", plain_picture(test::colour::own_back)), "Klondike",
                             on_stock);
    player.wait_for_colour(on_stock, test::colour::own_back);
    player.desktop.drop_file(files / "deck", "Klondike", player.bare_spot());
    player.wait_for_colour(on_queen, test::colour::own_face);
    player.desktop.drop_file(files.write("table.png", plain_picture(test::colour::own_table)), "Klondike",
                             player.bare_spot());
    player.wait_for_colour(player.bare_spot(), test::colour::own_table);

    // On a picture, an empty slot has a solid white sign on a dark plate.
    const test::Screenshot slot = player.desktop.screenshot(player.top(first_foundation).inset(8));
    EXPECT_TRUE(slot.has(test::colour::slot_sign));
    EXPECT_LT(slot.at(Player::grip(player.top(first_foundation))) & 0xFF,
              (test::colour::own_table & 0xFF) / 4);

    player.desktop.drop_file(files.write("cut.png", plain_picture(0).substr(0, 40)), "Klondike", on_stock);
    EXPECT_TRUE(test::eventually([&] { return player.desktop.titles().size() == 2; }));
    for (const char* name : {"back 1.png", "deck/4411.png", "table.png"}) std::remove((files / name).c_str());
    player.restart({"--deal", "1"});
    player.wait_for_colour(on_stock, test::colour::own_back);
    player.wait_for_colour(on_queen, test::colour::own_face);
    player.wait_for_colour(player.bare_spot(), test::colour::own_table);
}

TEST(KlondikeSettings, DialogsAreSmallEnoughForEveryScaleOnOffer) {
    const Player player;
    for (const auto& [keys, title] : {std::pair{"alt+o s", "Klondike - Settings"},
                                      {"alt+g s", "Statistics"},
                                      {"alt+g d", "Choose Deal"}}) {
        player.desktop.keys(keys);
        player.desktop.wait_until_active(title);
        EXPECT_TRUE(test::fits_every_scale(player.desktop.area(title))) << title;
        player.desktop.keys("Escape");
        player.desktop.wait_until_active("Klondike");
    }
}

TEST(KlondikeSettings, TheBacksPageTakesADropAndItsButtonsLeaveItAgain) {
    Player player;
    const test::TempFolder files;
    const pm::Rect stock_card = player.top(stock).inset(8);
    const test::Screenshot first_back = player.desktop.screenshot(stock_card);
    player.desktop.click(middle_of(stock_card), test::Desktop::button_2);
    player.desktop.keys("b");
    player.desktop.wait_until_active(notebook);
    player.desktop.drop_file(files.write("back.png", plain_picture(test::colour::own_back)), notebook,
                             middle_of(player.desktop.area(notebook)));
    Player::wait_for("the back",
                     [&] { return player.desktop.screenshot(notebook).has(test::colour::own_back); });
    player.desktop.keys("5 Escape");
    player.desktop.wait_until_closed(notebook);
    EXPECT_TRUE(test::eventually([&] {
        const test::Screenshot now = player.desktop.screenshot(stock_card);
        return !now.has(test::colour::own_back) && now.pixels != first_back.pixels;
    }));
    EXPECT_EQ(player.process().errors(), "");
}

TEST(KlondikeSettings, RulesChangeOnlyBeforeTheFirstMove) {
    Player player;
    const test::Desktop& desktop = player.desktop;
    desktop.keys("alt+o n alt+o a alt+a w ctrl+m");
    desktop.click(player.bare_spot(), test::Desktop::button_2);
    desktop.keys("s");
    desktop.wait_until_active(notebook);
    desktop.keys("3 v l Escape");
    desktop.wait_until_active("Klondike");
    const Rules chosen{{1, 3}, Scoring::vegas, false};
    desktop.wait_until_handled("Klondike");

    desktop.keys("7 f 7 7 1");
    player.wait_for_moves("AS>F T7 JS>1");
    desktop.keys("F10 o t F10 o s");
    desktop.wait_until_active(notebook);
    desktop.keys("1 Escape");
    desktop.wait_until_active("Klondike");
    Player::wait_for("the note", [&] { return player.shows_note(); });
    EXPECT_EQ(player.game().rules(), chosen);

    // Hardly one deal in a hundred can be won by these rules.
    desktop.keys("Escape ctrl+z");
    Player::wait_for("the note to go", [&] { return !player.shows_note(); });
    desktop.keys("ctrl+n");
    Player::wait_for("a new deal", [&] { return player.shows_note(); });
    desktop.keys("d ctrl+z");
    Player::wait_for("its file", [&] { return player.game().deal() != 1 && player.game().played() == 0; });
    EXPECT_EQ(player.game().rules().stock, (StockRules{3, 1}));
    EXPECT_EQ(solve(player.game().position(), {}).verdict, Verdict::winnable);
}

TEST(KlondikeSettings, AutoflipAndAutomaticFinishActAsSoonAsTheyMay) {
    Player player;
    const test::Desktop& desktop = player.desktop;
    desktop.keys("alt+o a 7 f p alt+o a p");
    Player::wait_for("the flip", [&] { return player.game().played() == 2; });

    player.set("m k n");
    Player::wait_for("the settings", [&] {
        return base::read_file(player.settings_file(), base::mebibyte).find("animation") != std::string::npos;
    });
    Game nearly_won = won_game(1, {});
    nearly_won.go_to(nearly_won.played() - 6);
    nearly_won.play({moves_straight_home(nearly_won.position()).front()});
    player.resume(nearly_won);
    desktop.keys("alt+o s");
    desktop.wait_until_active(notebook);
    EXPECT_EQ(player.tally().won, 0);
    desktop.keys("m");
    Player::wait_for(
        "the win", [&] { return desktop.is_open("Win") && player.shows_note() && player.tally().won == 1; });
}

TEST(KlondikeSettings, TheSameDealAgainTakesTheNewRules) {
    Player player;
    const test::Desktop& desktop = player.desktop;
    desktop.keys("d ctrl+r");
    desktop.keys("alt+o n d");
    Player::wait_for("the rules", [&] { return player.game().rules().stock.draw == 1; });
    EXPECT_EQ(player.game().deal(), 1);
    desktop.keys("alt+o t");

    desktop.keys("ctrl+d");
    desktop.wait_until_active("Choose Deal");
    desktop.keys("Return");
    desktop.wait_until_active("Klondike");
    desktop.keys("d d");
    player.wait_for_moves("D D");
    EXPECT_EQ(player.game().rules().stock.draw, 3);
    EXPECT_TRUE(test::eventually([&] { return player.games_left() == 2; }));
}

TEST(KlondikeSettings, ADeletedGameCountsAndResetClearsTheStatistics) {
    Player player;
    const test::Desktop& desktop = player.desktop;
    desktop.keys("d ctrl+n d alt+g m");
    desktop.wait_until_active("Unfinished Games");
    desktop.keys("Delete");
    desktop.wait_until_active("Delete Game");
    desktop.keys("alt+d");
    Player::wait_for("the loss", [&] { return player.tally().played == 1; });
    desktop.wait_until_active("Unfinished Games");
    desktop.keys("Escape");
    desktop.wait_until_active("Klondike");

    desktop.keys("alt+g s");
    desktop.wait_until_active("Statistics");
    // Reset is gray until the totals have been read.
    player.open_when_idle("r", "Reset Statistics");
    desktop.keys("r r Return");
    desktop.wait_until_active("Statistics");
    EXPECT_EQ(player.tally().played, 1);
    desktop.keys("r");
    desktop.wait_until_active("Reset Statistics");
    desktop.keys("alt+r");
    EXPECT_TRUE(test::eventually([&] { return player.tally() == Tally{}; }));
    EXPECT_NE(
        test::read(player.home / ".local/share/mined-game/klondike-statistics.xml.old").find("played=\"1\""),
        std::string::npos);

    desktop.wait_until_active("Statistics");
    desktop.keys("Escape");
    desktop.wait_until_active("Klondike");
    desktop.keys("alt+g s");
    desktop.wait_until_active("Statistics");
    desktop.keys("r Escape");
    desktop.wait_until_active("Klondike");
}

TEST(KlondikeSettings, TheLookPageLeavesTheKeyOfTheFacesTab) {
    const Player player;
    player.desktop.keys("alt+o s");
    player.desktop.wait_until_active(notebook);
    player.desktop.keys("k c");
    EXPECT_EQ(player.f1(), "Help for the Card Faces page");
}

TEST(KlondikeSettings, TheFacesPageChangesTheCardsOnTheTableAndAcesGoHomeWhenAsked) {
    Player player;
    const auto look = [&] { return player.desktop.screenshot(player.card("5C")).pixels; };
    for (const char* keys : {"alt+c alt+l", "alt+c alt+f"}) {
        const auto before = look();
        player.set(keys);
        EXPECT_TRUE(test::eventually([&] { return look() != before; })) << keys;
    }
    player.desktop.keys("alt+o h d");
    EXPECT_TRUE(test::eventually([&] { return player.game().position().cards_home() == 2; }));
}

TEST(KlondikeHelp, F1KnowsTheCardUnderThePointerOrTheCursorAndIsNoHelpInTheGame) {
    Player player;
    player.desktop.keys("d");
    player.wait_for_moves("D");
    const pm::Rect fanned = player.card("4H");
    player.desktop.move({fanned.x + 8, fanned.y + 20});
    EXPECT_THAT(player.f1_text(), testing::HasSubstr("4 of hearts"));
    player.desktop.keys("Right");
    EXPECT_THAT(player.f1_text(), testing::HasSubstr("It can go on a red jack"));
    player.desktop.keys("p");
    player.desktop.move(middle_of(player.card("TS")));
    EXPECT_THAT(player.f1_text(), Not(testing::HasSubstr("of spades")));
    EXPECT_FALSE(player.saved().value_or(SavedGame{player.game(), 0, true}).assisted);
}

TEST(KlondikeSettings, TheSmallestTableGrowsWithTheScale) {
    const test::Running game("klondike", "Klondike", {"--scale", "2"});
    constexpr std::size_t least_height = 6;  // its place in the size hints
    const auto hints = game.desktop.numbers_in(game.desktop.find("Klondike"), "WM_NORMAL_HINTS");
    EXPECT_GT(hints.at(least_height), 500U);
}

TEST(KlondikeHelp, F1ExplainsThePilesTheDialogsAndThePages) {
    Player player;
    const auto f1_at = [&](pm::Point point) {
        player.desktop.move(point);
        return player.f1();
    };
    EXPECT_EQ(f1_at(middle_of(player.top(stock))), "The Stock");
    EXPECT_EQ(f1_at(middle_of(player.top(first_foundation))), "The Foundations");
    EXPECT_EQ(f1_at(player.bare_spot()), "The Table");
    EXPECT_EQ(f1_at({player.table.right() - 135, player.table.bottom() + 12}), "Help for the Time field");
    player.desktop.keys("Right");
    EXPECT_EQ(player.f1(), "The Columns");

    // With a game to count, Reset is not gray.
    player.desktop.keys("d ctrl+n d");
    player.desktop.keys("alt+g s");
    player.desktop.wait_until_active("Statistics");
    player.open_when_idle("r", "Reset Statistics");
    player.desktop.keys("Escape");
    player.desktop.wait_until_active("Statistics");
    EXPECT_EQ(player.f1_on_controls(3),
              (std::vector<std::string>{"Help for the list of statistics", "Help for the Statistics dialog",
                                        "Help for Reset Statistics"}));
    player.desktop.keys("Escape");
    player.desktop.wait_until_active("Klondike");
    player.desktop.keys("alt+o s");
    player.desktop.wait_until_active(notebook);
    const std::vector<std::string> titles = player.f1_on_controls(4);
    EXPECT_EQ(std::set(titles.begin(), titles.end()).size(), 4U);
}

TEST(KlondikeHelp, F1ExplainsEveryMenuItem) {
    const Player player;
    const std::vector<std::string> titles = player.f1_on_menus();
    for (const char* item : {"New game", "Finish", "Hint", "Winnable deals only", "Menu bar", "Settings"}) {
        EXPECT_EQ(std::count(titles.begin(), titles.end(), "Help for " + std::string(item)), 1) << item;
    }
    // Draw one and Draw three share their topic.
    EXPECT_EQ(std::set(titles.begin(), titles.end()).size(), titles.size() - 1);
}

}  // namespace
}  // namespace klondike
