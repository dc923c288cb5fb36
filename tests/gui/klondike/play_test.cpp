#include <gtest/gtest.h>

#include "gui/klondike/player.h"
#include "klondike/core/helpers.h"
#include "support/damage.h"
#include "support/sound_capture.h"

namespace klondike {
namespace {

constexpr PileId column(int number) {
    return first_column + number - 1;
}

TEST(KlondikeMouse, DragsCardsAndRunsAndDropsForgivingly) {
    Player player;
    const test::Desktop& desktop = player.desktop;
    const auto drag = [&](const char* card, const pm::Rect& to) {
        desktop.drag(Player::grip(player.card(card)), Player::grip(to));
    };
    drag("AS", player.top(first_foundation + 2));
    player.wait_for_moves("AS>F");
    EXPECT_EQ(player.game().position()[first_foundation + 2].size(), 1);

    // Mostly over column 5, where it may not go, and a little over the queen in column 6.
    drag("AH", player.top(first_foundation));
    player.wait_for_moves("AS>F AH>F");
    const pm::Rect beside = player.top(column(5));
    drag("JS", beside.moved(beside.w / 3, 0));
    player.wait_for_moves("AS>F AH>F JS>6");

    desktop.click(Player::grip(player.top(stock)));
    player.wait_for_moves("AS>F AH>F JS>6 D");
    drag("QD", player.top(column(5)));
    drag("3C", player.top(column(2)).moved(0, 220));
    drag("9D", player.top(column(2)));
    player.wait_for_moves("AS>F AH>F JS>6 D 9D>2");
    drag("4D", player.top(column(3)));
    player.wait_for_moves("AS>F AH>F JS>6 D 9D>2 4D>3");
    drag("3C", player.top(column(3)));
    player.wait_for_moves("AS>F AH>F JS>6 D 9D>2 4D>3 3C>3");
    drag("QD", player.top(column(5)));
    player.wait_for_moves("AS>F AH>F JS>6 D 9D>2 4D>3 3C>3 QD>5");
    EXPECT_EQ(player.game().position()[column(5)].top(), card("JS"));
}

TEST(KlondikeMouse, ACardSlidesBackAndDraggingRedrawsLittle) {
    Player player;
    const test::Desktop& desktop = player.desktop;
    const pm::Rect queen = player.card("QH");
    player.wait_for_colour({queen.x + queen.w / 2, queen.bottom() - 4}, test::colour::card_paper);
    const test::Screenshot before = desktop.screenshot(player.table);
    const pm::Rect away = queen.moved(200, 220);
    const pm::Point white{away.x + away.w - 4, away.y + away.h / 2};
    desktop.move(Player::grip(queen));
    desktop.press();
    desktop.move(Player::grip(away));
    player.wait_for_colour(white, test::colour::card_paper);

    test::Damage damage(desktop, "Klondike");
    desktop.move(Player::grip(away.moved(10, 0)));
    player.wait_for_colour({white.x + 10, white.y}, test::colour::card_paper);
    EXPECT_LE(damage.take_pixels(), (queen.w + 10) * queen.h);

    desktop.release();
    EXPECT_TRUE(test::eventually([&] { return desktop.screenshot(player.table).pixels == before.pixels; }));
    EXPECT_EQ(player.moves(), "");
}

TEST(KlondikeMouse, ClickAndClickDoubleClickAndTheCardPopup) {
    Player player;
    const test::Desktop& desktop = player.desktop;
    desktop.double_click(Player::grip(player.card("AS")));
    player.wait_for_moves("AS>F");
    desktop.click(Player::grip(player.card("JS")));
    desktop.click(Player::grip(player.card("QH")));
    player.wait_for_moves("AS>F JS>1");

    desktop.click(Player::grip(player.card("4C")));
    desktop.click(Player::grip(player.card("5C")));
    EXPECT_TRUE(test::eventually([&] { return player.shows_note(); }));
    desktop.click(Player::grip(player.card("AH")), test::Desktop::button_2);
    desktop.keys("o");
    player.wait_for_moves("AS>F JS>1 AH>F");
    desktop.click(Player::grip(player.card("JS")), test::Desktop::button_2);
    desktop.keys("m 6");
    player.wait_for_moves("AS>F JS>1 AH>F JS>6");
}

TEST(KlondikeMouse, ADoubleClickWorksWhateverIsPicked) {
    Player player;
    const test::Desktop& desktop = player.desktop;
    const auto double_click = [&](const char* card) {
        const pm::Point point = Player::grip(player.card(card));
        desktop.double_click(point);
    };
    desktop.keys("7");
    double_click("AS");
    player.wait_for_moves("AS>F");
    desktop.keys("1");
    double_click("AH");
    player.wait_for_moves("AS>F AH>F");

    // The cursor stays on the stock, where F has no card to send.
    desktop.click(Player::grip(player.top(stock)));
    desktop.keys("f w 3");
    player.wait_for_moves("AS>F AH>F D 4D>3");
}

std::string keys_for(const Position& position, const Move& move) {
    if (move.kind == Move::Kind::draw) return "d ";
    const auto key_of = [](PileId pile) { return std::to_string(pile - first_column + 1) + " "; };
    const PileId from = position.find(move.card).pile;
    std::string keys = from == waste ? "w " : key_of(from);
    if (is_foundation(from)) keys = key_of(first_column + lane_of(from)) + "Up Escape space ";
    return keys + (is_foundation(move.to) ? "f " : key_of(move.to));
}

TEST(KlondikeKeys, WinAWholeGameWhichFinishesByItself) {
    Player player;
    Game game(1, Rules{});
    for (const Move& move : solve(game.position(), {}).moves) {
        if (move.kind != Move::Kind::flip) player.desktop.keys(keys_for(game.position(), move));
        game.play({move});
        if (finish_is_free(game)) break;
    }
    ASSERT_FALSE(game.position().won());
    player.desktop.wait_until_active("Win");
    // The cards bounce along the foot of the table.
    const pm::Rect foot{player.table.x, player.table.bottom() - 40, player.table.w, 30};
    EXPECT_TRUE(
        test::eventually([&] { return player.desktop.screenshot(foot).has(test::colour::card_paper); }));
    Player::wait_for("the win to count", [&] { return player.tally().won == 1; });
    EXPECT_EQ(player.tally().won_with_help, 0);
    player.desktop.keys("c");
    player.desktop.wait_until_active("Klondike");
    player.desktop.keys("Escape");
    EXPECT_TRUE(
        test::eventually([&] { return !player.desktop.screenshot(foot).has(test::colour::card_paper); }));
    player.desktop.keys("ctrl+n d");
    EXPECT_TRUE(test::eventually([&] { return player.game().deal() != 1; }));
    EXPECT_EQ(player.tally().played, 1);
    EXPECT_EQ(player.process().errors(), "");
}

TEST(KlondikeKeys, TheCursorUndoRedoAndResume) {
    Player player;
    player.desktop.keys(
        "Left Left Left Left Left Left Left Return space Right Right Right Right Right Right Right space Up");
    player.wait_for_moves("AS>F JS>1");
    player.desktop.keys("Left Left Left Left Left Left space");
    player.wait_for_moves("AS>F JS>1 D");
    player.desktop.keys("ctrl+z ctrl+z");
    player.wait_for_moves("AS>F");

    player.restart();
    player.desktop.keys("ctrl+y");
    player.wait_for_moves("AS>F JS>1");
    player.desktop.keys("p d p 6 f");
    player.wait_for_moves("AS>F JS>1 AH>F");
    player.desktop.keys("ctrl+r d");
    player.wait_for_moves("D");
    EXPECT_TRUE(test::eventually([&] { return player.games_left() == 1; }));

    player.desktop.keys("ctrl+d");
    player.desktop.wait_until_active("Choose Deal");
    player.desktop.type("2147483647");
    player.desktop.keys("Return");
    player.desktop.wait_until_active("Klondike");
    player.desktop.keys("d");
    EXPECT_TRUE(
        test::eventually([&] { return player.game().deal() == max_deal && player.games_left() == 2; }));
}

TEST(KlondikeKeys, AHiddenCursorOnlyShowsUnlessThePointerMovedLast) {
    Player player;
    const test::Desktop& desktop = player.desktop;
    desktop.click(Player::grip(player.top(stock)));
    player.wait_for_moves("D");
    desktop.move(Player::grip(player.card("AS")));
    desktop.keys("Return");
    player.wait_for_moves("D AS>F");
    desktop.click(Player::grip(player.top(stock)));
    desktop.keys("space");
    player.wait_for_moves("D AS>F D D");
    desktop.move(player.bare_spot());
    desktop.keys("space 6 f");
    player.wait_for_moves("D AS>F D D AH>F");
}

TEST(KlondikeKeys, UndoAndUnfinishedGamesBringBackOtherGames) {
    Player player;
    const test::Desktop& desktop = player.desktop;
    desktop.keys("d ctrl+n");
    Player::wait_for("the note", [&] { return player.shows_note(); });
    desktop.keys("ctrl+z 7 f");
    player.wait_for_moves("D AS>F");

    Game other(2, Rules{});
    other.play({Move::draw()});
    player.store(other, "waiting-2.xml");
    desktop.keys("alt+g m");
    desktop.wait_until_active("Unfinished Games");
    EXPECT_EQ(player.f1(), "Help for the list of unfinished games");
    desktop.keys("Return");
    Player::wait_for("the other game", [&] { return player.game().deal() == 2 && player.games_left() == 1; });

    desktop.wait_until_active("Klondike");
    desktop.keys("alt+g m");
    desktop.wait_until_active("Unfinished Games");
    desktop.keys("Return");
    player.wait_for_moves("D AS>F");
}

TEST(KlondikeStatusBar, ItsButtonsUndoAndHintAndLeaveTheKeysWithTheTable) {
    Player player;
    const test::Desktop& desktop = player.desktop;
    const pm::Point hint{player.table.right() - 25, player.table.bottom() + 14};
    const pm::Point undo{hint.x - 56, hint.y};
    desktop.keys("d d");
    player.wait_for_moves("D D");
    desktop.click(undo);
    player.wait_for_moves("D");
    desktop.click(hint);
    EXPECT_TRUE(
        test::eventually([&] { return desktop.screenshot(player.table).has(test::colour::hinted_card); }));
    desktop.keys("7 Return");
    player.wait_for_moves("D AS>F");
}

TEST(KlondikeStatusBar, ItShowsTheDrawThatTheMenuChoosesAndTheCardsLeft) {
    Player player;
    const test::Desktop& desktop = player.desktop;
    const auto field = [&](int x) {
        return desktop.screenshot(pm::Rect{player.table.x + x, player.table.bottom() + 6, 20, 18}).pixels;
    };
    const auto changes = [&](int x, const char* keys, const char* topic) {
        desktop.move({player.table.x + x + 10, player.table.bottom() + 14});
        EXPECT_EQ(player.f1(), topic);
        const auto before = field(x);
        desktop.keys(keys);
        return test::eventually([&] { return field(x) != before; });
    };
    EXPECT_TRUE(changes(170, "alt+o n", "Help for Draw"));
    EXPECT_TRUE(changes(245, "d", "Help for the Stock field"));
    player.wait_for_moves("D");
    EXPECT_EQ(player.game().position()[stock].size(), 23);
}

TEST(KlondikeStatusBar, TheWindowStartsWideEnoughForEveryField) {
    Player player;
    player.set("3");  // The Pass field shows too, and takes as much room as a longer language.
    ASSERT_TRUE(test::comes_to_hold(player.settings_file(), "passes"));
    player.restart({"--deal", "1"});
    player.find_table();
    player.desktop.move({player.table.right() - 360, player.table.bottom() + 14});
    EXPECT_EQ(player.f1(), "Help for the Moves field");
}

TEST(KlondikeSlips, OneClickOrEnterTooManyGivesUpNoGame) {
    Player player;
    const test::Desktop& desktop = player.desktop;
    const pm::Point on_stock = Player::grip(player.top(stock));
    const auto double_click = [&] { desktop.double_click(on_stock); };
    // The menu's first items lie over the stock.
    desktop.keys("d alt+g");
    double_click();
    desktop.keys("ctrl+z 7 f");
    player.wait_for_moves("D AS>F");

    desktop.keys("p");
    double_click();
    desktop.keys("6 f");
    player.wait_for_moves("D AS>F AH>F");

    desktop.keys("Up Left Left Left Left ctrl+d");
    desktop.wait_until_active("Choose Deal");
    desktop.move({on_stock.x + 1, on_stock.y});
    desktop.keys("5 Return");
    desktop.wait_until_active("Klondike");
    desktop.keys("Return ctrl+z d");
    player.wait_for_moves("D AS>F AH>F D");
    EXPECT_EQ(player.games_left(), 0);
}

TEST(KlondikeKeys, UnderIceWmItPlaysMinimizesAndExitsWhileTheSolverThinks) {
    test::Desktop desktop("icewm");
    constexpr int hard_deal = 29;
    Player player(hard_deal, desktop);
    desktop.click(Player::grip(player.top(stock)));
    player.wait_for_moves("D");
    desktop.keys("alt+F9");
    Player::wait_for("the window to go", [&] { return !desktop.is_visible("Klondike"); });
    desktop.activate("Klondike");
    desktop.wait_until_active("Klondike");
    desktop.keys("d c F3");
    EXPECT_EQ(player.process().wait(), 0);
    EXPECT_EQ(player.moves(), "D D");
    EXPECT_EQ(player.process().errors(), "");
}

TEST(KlondikeSolver, HintsAndGoesBackToTheLastWinnablePosition) {
    Player player;
    Game game(1, {{1, 3}});
    while (game.play({Move::draw()})) {
    }
    player.resume(game);
    player.desktop.keys("ctrl+b");
    ASSERT_TRUE(test::eventually([&] { return player.game().played() < game.played(); }));
    const Solution solution = solve(player.game().position(), {});
    EXPECT_EQ(solution.verdict, Verdict::winnable);
    EXPECT_TRUE(player.saved().value_or(SavedGame{game}).assisted);

    player.desktop.keys("h");
    EXPECT_TRUE(test::eventually(
        [&] { return player.desktop.screenshot(player.table).has(test::colour::hinted_card); }));
}

TEST(KlondikeSolver, AnswersAfterEveryMoveWhileThatIsTicked) {
    Player player;
    player.desktop.keys("alt+a a d");
    player.wait_for_moves("D");
    EXPECT_TRUE(test::eventually([&] { return player.shows_note(); }));
    EXPECT_TRUE(test::eventually([&] { return player.saved().value_or(SavedGame{player.game()}).assisted; }));
    player.desktop.keys("alt+a a");
    EXPECT_TRUE(test::eventually([&] { return !player.shows_note(); }));
}

TEST(KlondikeSolver, AStuckGameSaysSoUnasked) {
    Player player;
    EXPECT_FALSE(player.shows_note());
    Game game(7, {{3, 1}});
    while (const auto move = useful_move(game.position())) game.play({*move});
    player.resume(game);
    EXPECT_TRUE(test::eventually([&] { return player.shows_note(); }));
}

TEST(KlondikeSound, EachEventIsHeard) {
    const test::SoundCapture capture;
    Player player;
    player.environment.merge(capture.environment());
    Game nearly_won = won_game(1, {});
    nearly_won.go_to(nearly_won.played() - 2);
    player.resume(nearly_won);
    for (const auto& [keys, sound] : {std::pair{"ctrl+f", "win"}, {"n", "deal"}, {"d", "flip"}}) {
        if (std::string(sound) == "deal") player.desktop.wait_until_active("Win");
        if (std::string(sound) == "flip") player.desktop.wait_until_active("Klondike");
        player.desktop.keys(keys);
        EXPECT_TRUE(capture.hears(test::source_file("sounds/klondike/" + std::string(sound) + ".wav")))
            << sound;
    }
    player.resume(Game(1, Rules{}));
    capture.forget();
    player.desktop.keys("1 2");
    EXPECT_TRUE(capture.hears(test::source_file("sounds/klondike/illegal.wav")));
    player.desktop.keys("d w 3");
    EXPECT_TRUE(capture.hears(test::source_file("sounds/klondike/drop.wav")));
}

TEST(KlondikeTable, ANoteStepsAsideForALongColumn) {
    const pm::Rect table{0, 0, 700, 540};
    EXPECT_EQ(TableLayout(table, dealt(1)).note({200, 28}, 8).x, 250);
    for (int number = 1; number <= column_count; ++number) {
        Position position;
        position[column(number)] = {std::vector<Card>(19), 6};
        const TableLayout layout(table, position);
        const pm::Rect note = layout.note({200, 28}, 8);
        EXPECT_EQ(layout.overlap(column(number), note), 0) << number;
        EXPECT_EQ(table.overlap(note), note) << number;
    }
}

TEST(KlondikeTable, TheLongestColumnShowsEveryRankAtAnySize) {
    Position position;
    position[column(7)] = {std::vector<Card>(19), 6};
    for (int width = 44; width < 300; ++width) {
        const pm::Extent size = TableLayout::table_for(width);
        const TableLayout layout({0, 0, size.w, size.h}, position);
        const int step = layout.card({column(7), 18}).y - layout.card({column(7), 17}).y;
        ASSERT_EQ(layout.card_width(), width);
        ASSERT_GE(step * 100, 26 * width) << width;
        ASSERT_LE(layout.top(column(7)).y + index_height(width), size.h) << width;
    }
}

}  // namespace
}  // namespace klondike
