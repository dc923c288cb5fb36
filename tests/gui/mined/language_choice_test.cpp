#include <fmt/core.h>
#include <gmock/gmock.h>

#include <csignal>
#include <filesystem>

#include "support/desktop.h"

namespace mined {
namespace {

// A copy of the game with two languages, which translate only the title and the first menu.
class LanguageChoice : public testing::Test {
protected:
    LanguageChoice() {
        add_language("ru", "Русский", "~Игра");
        add_language("zh_CN", "简体中文", "游戏(~G)");
        for (const std::string folder : {"help", "bitmaps"})
            std::filesystem::create_symlink(test::source_file(folder), home / ("share/mined-game/" + folder));
        std::filesystem::create_directory(home / "bin");
        std::filesystem::copy(test::built_program("mined"), home / "bin/mined");
        environment["LC_ALL"] = "C.UTF-8";
    }

    void add_language(const std::string& language, const std::string& name, const std::string& menu) const {
        const std::string folder = "share/mined-game/locale/" + language;
        home.write(folder + "/name.txt", name);
        const std::string messages = folder + "/LC_MESSAGES/mined-game";
        home.write(messages + ".po",
                   fmt::format(R"(msgid "" msgstr "Content-Type: text/plain; charset=UTF-8\n"
            msgid "Mined Game" msgstr "In {}" msgid "~Game" msgstr "{}")",
                               language, menu));
        ASSERT_EQ(test::run({"msgfmt", "-o", home / (messages + ".mo"), home / (messages + ".po")}).status,
                  0);
    }

    void start(const std::string& desktops_language, const std::string& title) {
        if (game) game->signal(SIGKILL);
        game.reset();
        ASSERT_TRUE(test::eventually([&] { return desktop.titles().empty(); }));
        desktop.forget_dead_windows();
        environment["LANGUAGE"] = desktops_language;
        game = std::make_unique<test::Process>(std::vector{home / "bin/mined"}, environment);
        desktop.wait_until_active(title);
    }

    bool comes_to_store(const std::string& setting) const {
        return test::comes_to_hold(home / ".config/mined-game/mined.xml", setting);
    }

    test::Desktop desktop;
    test::TempFolder home;
    test::Environment environment = desktop.environment(home.path());
    std::unique_ptr<test::Process> game;
};

TEST_F(LanguageChoice, OverrulesTheDesktopFromTheNextStart) {
    start("en", "Mined Game");
    desktop.keys("alt+o s");
    desktop.wait_until_active("Mined Game - Settings");
    desktop.keys("alt+l alt+a Tab Tab Down Down");
    ASSERT_TRUE(comes_to_store(R"(key="language" value="ru")"));
    start("en", "In ru");

    game.reset();
    home.write(".config/mined-game/mined.xml",
               "<settings version='1'><setting key='language' value='en'/></settings>");
    start("ru", "Mined Game");
}

TEST_F(LanguageChoice, WithoutAFontItSaysSoOnceAndUsesEnglish) {
    environment["FONTCONFIG_FILE"] =
        home.write("fonts.conf", "<fontconfig><cachedir>" + home / "cache" + "</cachedir></fontconfig>");
    start("zh_CN", "Mined Game Message");
    ASSERT_TRUE(comes_to_store("told-of-font"));
    start("zh_CN", "Mined Game");
    desktop.wait_until_handled("Mined Game");
    EXPECT_THAT(desktop.titles(), testing::ElementsAre("Mined Game"));
}

TEST_F(LanguageChoice, ACyrillicMnemonicAndAnAcceleratorWorkInBothOfARussiansLayouts) {
    for (const char* layouts : {"ru,us", "us,ru"}) {
        ASSERT_EQ(test::run({"setxkbmap", layouts}, environment).status, 0);
        start("ru", "In ru");
        desktop.keys("alt+#56");  // И and B
        EXPECT_TRUE(test::eventually([&] { return desktop.menus().size() == 1; })) << layouts;
        desktop.keys("Escape Escape ctrl+#32");  // Щ and O
        desktop.wait_until_active("Open Replay or Board");
    }
}

}  // namespace
}  // namespace mined
