// Menus, dialogs, fields, lists and the help, as a screen reader meets them.
#include <gmock/gmock.h>

#include "reader/reader.h"

namespace {

using testing::HasSubstr;

const std::string mined_title = "Mined Game";

TEST(Reader, FindsAGameWhenAccessibilityIsSwitchedOnLater) {
    test::Reader reader("mined", mined_title, {}, test::Reader::Start::switched_off);
    const std::string maps = "/proc/" + std::to_string(reader.game.process().id()) + "/maps";
    ASSERT_TRUE(test::comes_to_hold(maps, "a11y-switch"));
    reader.game.desktop.wait_until_handled(mined_title);
    EXPECT_THAT(test::read(maps), testing::Not(HasSubstr("libatk")));

    test::switch_accessibility(true);
    EXPECT_TRUE(reader.window(mined_title).is(ATSPI_STATE_ACTIVE));
    EXPECT_TRUE(test::listen_until([&] { return reader.focus().is(ATSPI_STATE_FOCUSED); }));
    EXPECT_EQ(reader.game.process().errors(), "");
}

TEST(Reader, FollowsTheMenus) {
    const test::Reader reader("mined", mined_title);
    const std::string board = reader.focus().role() + ": " + reader.focus().name();
    reader.keys("F10");
    EXPECT_EQ(reader.focus_becomes("menu: Game"), "menu: Game");
    reader.keys("Down");
    EXPECT_EQ(reader.focus_becomes("menu item: New game"), "menu item: New game");
    reader.keys("Down Right");
    ASSERT_EQ(reader.focus_becomes("check menu item: Learn"), "check menu item: Learn");
    EXPECT_TRUE(reader.focus().is(ATSPI_STATE_SHOWING));
    reader.keys("F10");
    EXPECT_EQ(reader.focus_becomes(board), board);
    EXPECT_FALSE(reader.window(mined_title).find("menu item", "Redo").is(ATSPI_STATE_ENABLED));
}

TEST(Reader, ReadsAFieldAndItsCaret) {
    const test::Reader reader("mined", mined_title);
    reader.keys("ctrl+o");
    ASSERT_EQ(reader.focus_becomes("entry: File name:"), "entry: File name:");
    const test::Element field = reader.focus();
    ASSERT_TRUE(atspi_editable_text_set_text_contents(ATSPI_EDITABLE_TEXT(field.object()), "größe", nullptr));
    reader.keys("Left x");
    EXPECT_TRUE(test::listen_until([&] { return field.text() == "größxe"; })) << field.text();
    EXPECT_EQ(field.caret(), 5);
}

// Orca would read the whole dialog again before a notice inside it.
TEST(Reader, HearsADialogsAnnouncementsFromTheMainWindow) {
    const test::Reader reader("mined", mined_title);
    reader.keys("ctrl+o");
    ASSERT_EQ(reader.focus_becomes("entry: File name:"), "entry: File name:");
    reader.keys("slash Return");
    ASSERT_THAT(reader.hear("Folder"), HasSubstr("Folder: /\n"));
    EXPECT_NO_THROW(reader.window(mined_title).find("notification", "Folder: /"));
}

TEST(Reader, CannotActUnderADialogOrOnOneThatHasClosed) {
    const test::Reader reader("mined", mined_title);
    const test::Element item = reader.window(mined_title).find("menu item", "Product Information...");
    ASSERT_TRUE(item.act());
    const test::Element ok = reader.window("Product Information").find("push button", "Ok");
    item.act();
    EXPECT_EQ(reader.application().count(), 2);
    ASSERT_TRUE(ok.act());
    reader.game.desktop.wait_until_closed("Product Information");
    EXPECT_FALSE(ok.act());
    item.act();
    EXPECT_EQ(reader.application().count(), 2);
}

TEST(Reader, ReadsAHelpPageAsADocument) {
    const test::Reader reader("mined", mined_title);
    reader.keys("Right F1");
    ASSERT_TRUE(test::listen_until([&] { return reader.focus().parent().role() == "document frame"; }));
    const test::Element page = reader.focus().parent();
    reader.keys("Down");
    EXPECT_TRUE(test::listen_until([&] { return reader.focus().object() == page.child(1).object(); }));
    reader.keys("End End");
    EXPECT_THAT(reader.hear("end"), HasSubstr("This is the end of the page."));

    const test::Element link = page.find("link", "adjacent squares");
    EXPECT_THAT(link.parent().text(), HasSubstr("the numbers on the adjacent squares."));
    ASSERT_TRUE(link.act());
    reader.game.desktop.wait_for_title("Mined Game Help - Adjacent");

    ASSERT_TRUE(reader.window(mined_title).find("menu item", "Learn to play").act());
    ASSERT_TRUE(test::listen_until([&] { return reader.focus().parent().name() == "Learn to play"; }));
    const test::Element steps = reader.focus().parent().find("table");
    EXPECT_THAT(steps.cell(0, 0).child(0).name(), HasSubstr("Step 1"));
    EXPECT_THAT(steps.cell(0, 1).text(), testing::MatchesRegex("0 of [0-9]+ solved"));

    const std::string first_step = steps.cell(0, 0).text();
    ASSERT_TRUE(steps.cell(0, 0).take_focus());
    reader.game.desktop.activate("Mined Game Help - Learn to play");
    ASSERT_TRUE(test::listen_until([&] { return reader.focus().text() == first_step; }));
    reader.keys("Return");
    EXPECT_THAT(reader.hear(first_step), HasSubstr(first_step));
}

TEST(Reader, HearsTheAnswersOfASearch) {
    const test::Reader reader("mined", mined_title);
    reader.keys("F1");
    reader.game.desktop.wait_for_title("Mined Game Help - ");
    reader.keys("ctrl+s");
    ASSERT_EQ(reader.focus_becomes("entry: Search for:"), "entry: Search for:");
    reader.game.desktop.type("qqqq");
    EXPECT_THAT(reader.hear("Nothing"), HasSubstr("Nothing found."));
    reader.keys("ctrl+a");
    reader.game.desktop.type("flag");
    ASSERT_TRUE(test::listen_until([&] { return reader.focus().text() == "flag"; }));
    const std::string second = reader.application().find("list box", "Answers").child(1).name();
    reader.keys("Down");
    EXPECT_THAT(reader.hear(second + ": "), HasSubstr(second + ": "));
}

// This process registers for keys, as Orca does, and then answers nothing.
TEST(Reader, ThatHasStoppedDoesNotHangTheGame) {
    const test::Reader reader("mined", mined_title);
    const auto swallow = [](AtspiDeviceEvent*, void*) -> gboolean { return TRUE; };
    AtspiDeviceListener* keys = atspi_device_listener_new(swallow, nullptr, nullptr);
    const auto manner =
        static_cast<AtspiKeyListenerSyncType>(ATSPI_KEYLISTENER_SYNCHRONOUS | ATSPI_KEYLISTENER_CANCONSUME);
    atspi_register_keystroke_listener(keys, nullptr, 0, 1 << ATSPI_KEY_PRESSED_EVENT, manner, nullptr);
    reader.keys("F1");
    EXPECT_NE(reader.game.desktop.wait_for_title("Mined Game Help - "), "");
    atspi_deregister_keystroke_listener(keys, nullptr, 0, 1 << ATSPI_KEY_PRESSED_EVENT, nullptr);
    g_object_unref(keys);
}

}  // namespace
