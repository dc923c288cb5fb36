// The pages of pm/media, which Chess has too.
#include <gtest/gtest.h>

#include <csignal>

#include "desk/media/picture_file.h"
#include "support/running.h"
#include "support/sound_capture.h"

namespace shared_pages {
namespace {

using test::eventually;

const std::string notebook = "Klondike - Settings";

struct AtPage : test::Running {
    explicit AtPage(const std::string& tab, const test::Environment& more = {})
        : Running("klondike", "Klondike") {
        environment.insert(more.begin(), more.end());
        if (!more.empty()) restart();
        desktop.keys("alt+o s");
        desktop.wait_until_active(notebook);
        desktop.keys("alt+" + tab);
    }

    std::string pink_picture(const std::string& name) const {
        return home.write(name,
                          desk::encode_png(desk::Image(20, 30, desk::opaque(test::colour::own_picture))));
    }

    void drop(const std::string& path, test::Point offset = {300, 225}) const {
        const test::Rect area = desktop.area(notebook);
        desktop.drop_file(path, notebook, {area.x + offset.x, area.y + offset.y});
    }

    void answer_file_dialog(const std::string& title, const std::string& path) const {
        desktop.wait_until_active(title);
        desktop.type(path);
        desktop.keys("Return");
    }

    // The notebook never covers the table's left edge.
    bool table_turns(std::uint32_t colour) const {
        const test::Rect area = desktop.area("Klondike");
        return eventually([&] {
            return desktop.screenshot(area).at({area.x + 12, area.bottom() - 60}) == colour;
        });
    }

    bool page_shows(std::uint32_t colour, bool wanted = true) const {
        return eventually([&] { return desktop.screenshot(notebook).has(colour) == wanted; });
    }

    void dismiss_message() const {
        ASSERT_TRUE(
            eventually([&] { return desktop.titles().size() == 3 && desktop.active_title() != notebook; }));
        desktop.keys("Return");
        ASSERT_TRUE(eventually([&] { return desktop.titles().size() == 2; }));
    }
};

TEST(BackgroundPage, TakesADropPlacesItAndUndoes) {
    AtPage game("g");
    ASSERT_TRUE(game.page_shows(test::colour::felt));
    game.drop(game.pink_picture("my picture.png"));
    EXPECT_TRUE(game.table_turns(test::colour::own_picture));
    EXPECT_TRUE(game.page_shows(test::colour::own_picture));
    game.desktop.keys("alt+e");
    EXPECT_TRUE(game.table_turns(test::colour::felt));
    game.desktop.keys("alt+t");
    EXPECT_TRUE(game.table_turns(test::colour::own_picture));
    game.desktop.keys("alt+u");
    EXPECT_TRUE(game.table_turns(test::colour::felt));
    EXPECT_TRUE(game.page_shows(test::colour::own_picture, false));
    EXPECT_EQ(game.process().errors(), "");
}

TEST(BackgroundPage, KeepsItsCopyThroughABadDropAndARestart) {
    AtPage game("g");
    const std::string picture = game.pink_picture("a.png");
    game.desktop.keys("alt+o");
    game.answer_file_dialog("Background Bitmap", picture);
    game.desktop.wait_until_active(notebook);
    ASSERT_TRUE(game.table_turns(test::colour::own_picture));
    game.drop(game.home.write("a.png", test::read(picture).substr(0, 50)));
    game.dismiss_message();
    EXPECT_TRUE(game.table_turns(test::colour::own_picture));
    game.process().signal(SIGTERM);
    game.process().wait();
    game.restart();
    EXPECT_TRUE(game.table_turns(test::colour::own_picture));
}

TEST(ColourDialog, AppliesAtOnceAndCancelRestores) {
    AtPage game("g");
    game.desktop.keys("alt+l space");
    game.desktop.wait_until_active("Color");
    game.desktop.keys("Right");
    EXPECT_TRUE(game.table_turns(test::colour::right_of_felt));
    game.desktop.keys("Escape");
    EXPECT_TRUE(game.table_turns(test::colour::felt));
    game.desktop.wait_until_active(notebook);
    game.desktop.keys("Return");
    game.desktop.wait_until_active("Color");
    game.desktop.keys("alt+r End Tab 2 0 0 alt+b Home Return");
    game.desktop.wait_until_active(notebook);
    EXPECT_TRUE(game.table_turns(200U << 16 | (test::colour::felt & 0xFF00)));
}

TEST(SetPage, PreviewsAFolderThatIsDroppedOrOpened) {
    AtPage game("c");
    ASSERT_TRUE(game.page_shows(test::colour::red_suit));
    game.pink_picture("deck/4412.png");
    game.drop(game.home / "deck");
    EXPECT_TRUE(game.page_shows(test::colour::own_picture));
    game.desktop.keys("alt+r");
    EXPECT_TRUE(game.page_shows(test::colour::own_picture, false));
    game.desktop.keys("alt+o");
    game.answer_file_dialog("Open a Library or a Folder", game.home / "deck");
    game.desktop.keys("Return");
    game.desktop.wait_until_active(notebook);
    EXPECT_TRUE(game.page_shows(test::colour::own_picture));
    game.drop(game.home.write("CARDBAD.DLL", "MZ"));
    game.dismiss_message();
    EXPECT_TRUE(game.page_shows(test::colour::own_picture));
}

TEST(SoundPage, TriesReplacesAndResetsASound) {
    const test::SoundCapture capture;
    const std::string ours = test::source_file("sounds/klondike/flip.wav");
    const std::string other = test::source_file("sounds/chess/check.wav");
    AtPage game("s", capture.environment());
    const std::string to_flips_try_button = "Tab Tab Tab Tab Tab Tab Tab";
    game.desktop.keys(to_flips_try_button + " space");
    EXPECT_TRUE(capture.hears(ours));
    game.desktop.keys("Tab space");
    game.answer_file_dialog("Sound for Flip", other);
    game.desktop.wait_until_active(notebook);
    EXPECT_TRUE(capture.hears(other));
    capture.forget();
    game.desktop.keys("Tab space shift+Tab shift+Tab space");
    EXPECT_TRUE(capture.hears(ours));
    EXPECT_FALSE(capture.holds(other));
    game.drop(other, {200, 110});
    EXPECT_TRUE(capture.hears(other));
}

TEST(SharedPages, F1ExplainsEachField) {
    using Titles = std::vector<std::string>;
    AtPage game("s");
    EXPECT_EQ(game.f1_on_controls(6), (Titles{"Sound Page", "Play Sounds", "Sound for an Event", "Try",
                                              "Your Own Sound", "Reset a Sound"}));
    game.desktop.keys("alt+c Tab");
    EXPECT_EQ(game.f1_on_controls(2), (Titles{"Opening a Set", "Reset the Set"}));
    game.desktop.keys("alt+g Tab");
    EXPECT_EQ(game.f1_on_controls(2), (Titles{"Background Color", "Background Bitmap"}));
    game.desktop.keys("alt+l space");
    game.desktop.wait_until_active("Color");
    EXPECT_EQ(game.f1_on_controls(2), (Titles{"Color Palette", "Red, Green and Blue"}));
}

}  // namespace
}  // namespace shared_pages
