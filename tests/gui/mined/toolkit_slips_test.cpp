// Slips that the toolkit catches for all three games.
#include "gui/mined/player.h"
#include "mined/rules/levels.h"

namespace mined {
namespace {

const std::string slip_board = ".*..\n.*..\n*...\n";

// Returns once the program has handled all that was sent before.
void catch_up(const Player& game) {
    game.desktop.keys("alt+h r");
    game.desktop.wait_until_active("Product Information");
    game.desktop.keys("Escape");
    game.desktop.wait_until_active(main_title);
}

TEST(ToolkitSlips, AHeldKeyThatClosesABoxOrAMenuMakesNoMove) {
    Player game(default_size);
    game.restart_on(slip_board);
    game.desktop.keys("Down Up");
    for (const char* held : {"Return", "space"}) {
        game.desktop.keys("alt+h r");
        game.desktop.wait_until_active("Product Information");
        game.desktop.hold_until_it_repeats(held, main_title);
    }
    game.desktop.keys("alt+o");
    game.desktop.hold_until_it_repeats("Return", main_title);
    catch_up(game);
    EXPECT_TRUE(game.comes_to_show("HHHH\nHHHH\nHHHH\n"));
    game.desktop.keys("Return");
    EXPECT_TRUE(game.comes_to_show("2HHH\nHHHH\nHHHH\n"));
}

TEST(ToolkitSlips, ADoubleClickOnAMenuItemDoesNotReachTheBoard) {
    Player game(default_size, {"--level", "intermediate"});
    game.size = level_named("intermediate").size;
    const std::string covered = game.seen();
    const test::Rect board = game.board();
    game.desktop.keys("alt+g l");
    const auto menus = [&] { return game.desktop.menus(); };
    ASSERT_TRUE(test::eventually([&] { return menus().size() == 2; }));
    const test::Point item{menus().back().x + 10, menus().back().y + 2 * 18 + 10};  // Intermediate
    ASSERT_TRUE(board.contains(item));
    game.desktop.double_click(item);
    catch_up(game);
    EXPECT_TRUE(game.comes_to_show(covered));
}

TEST(ToolkitSlips, ALongPasteArrivesWholeOrIsRefused) {
    Player game(default_size);
    auto owner = game.desktop.offer_clipboard(std::string(5 << 20, '\n') + "..*\n*..\n");
    game.desktop.keys("ctrl+v");
    game.size = {3, 2, 2};
    ASSERT_TRUE(test::eventually([&] { return game.desktop.area(main_title).h < 250; }));
    EXPECT_TRUE(game.comes_to_show("HHH\nHHH\n"));

    owner.reset();
    owner = game.desktop.offer_clipboard(std::string(65 << 20, '\n'));
    game.desktop.keys("ctrl+v");
    game.desktop.wait_until_active("Mined Game Message");
    EXPECT_NE(game.process().errors().find("Clipboard: larger than the limit of 64 MiB"), std::string::npos);
}

}  // namespace
}  // namespace mined
