#include <sys/stat.h>

#include <algorithm>
#include <csignal>
#include <filesystem>

#include "base/files.h"
#include "gui/mined/player.h"
#include "mined/rules/levels.h"

namespace mined {
namespace {

using Titles = std::vector<std::string>;

const std::string help_title = "Mined Game Help - ";

// Presses keys, and waits for that page of the help window.
void read_on(const Player& game, const std::string& keys, const std::string& page) {
    EXPECT_NE(game.desktop.active_title(), help_title + page) << "Waiting would show nothing of " << keys;
    game.desktop.keys(keys);
    game.desktop.wait_until_active(help_title + page);
}

test::Rect help_area(const Player& game) {
    return game.desktop.area(game.desktop.active_title());
}

test::Point middle_of(const test::Rect& area) {
    return {area.x + area.w / 2, area.y + area.h / 2};
}

// The box around that colour, under the help window's own title and menus.
test::Rect box_on_cover(const Player& game, std::uint32_t colour) {
    const test::Rect help = help_area(game);
    return game.desktop.screenshot(test::Rect{help.x + 4, help.y + 42, help.w - 8, help.h - 46})
        .box_of(colour);
}

// The coloured part of the child windows' titles, once it is as wanted.
test::Rect lit_title(const Player& game, const std::function<bool(const test::Rect&)>& wanted) {
    test::Rect title;
    EXPECT_TRUE(test::eventually([&] {
        title = box_on_cover(game, test::colour::title);
        return !title.empty() && wanted(title);
    })) << title.x
        << "," << title.y << " " << title.w << "x" << title.h;
    return title;
}

testing::AssertionResult copies(const Player& game, const std::function<bool(const std::string&)>& wanted) {
    game.desktop.keys("ctrl+c");
    if (test::eventually([&] { return wanted(game.desktop.clipboard()); }))
        return testing::AssertionSuccess();
    return testing::AssertionFailure() << game.desktop.clipboard();
}

TEST(F1, ExplainsEveryMenuAndItemGreyedOrNot) {
    Player game(default_size);
    const Titles titles = game.f1_on_menus();
    // The course's first page is its own explanation.
    for (const std::string& title : titles)
        EXPECT_TRUE(title.starts_with("Help for ") || title == "Learn to play") << title;
    for (const char* subject : {"the Game menu",
                                "the Assist menu",
                                "the Options menu",
                                "the Help menu",
                                "Restore",
                                "Minimize",
                                "Close",
                                "New game",
                                "Level",
                                "Advanced",
                                "MineHunt Expert",
                                "Custom",
                                "This game",
                                "File",
                                "Redo",
                                "Exit",
                                "Hint",
                                "Timer and mine counter",
                                "Settings",
                                "Keys help",
                                "Product Information"}) {
        EXPECT_GE(std::count(titles.begin(), titles.end(), std::string("Help for ") + subject), 1) << subject;
    }
}

TEST(F1, ExplainsATitleInTheMenuBarAndAButtonOfTheTitleBar) {
    Player game(default_size);
    const test::Rect window = game.desktop.area(main_title);
    Titles titles;
    for (const test::Point point : {test::Point{window.x + 24, window.y + 32},
                                    {window.x + 12, window.y + 12},
                                    {window.right() - 31, window.y + 12},
                                    {window.right() - 13, window.y + 12}}) {
        game.desktop.move(point);
        titles.push_back(game.f1());
    }
    EXPECT_EQ(titles, (Titles{"Help for the Game menu", "Help for the system menu", "Help for Minimize",
                              "Help for Maximize"}));
}

TEST(F1, FollowsThePointerWhileHelpIsOpen) {
    Player game(default_size);
    game.desktop.move(game.centre({1, 1}));
    read_on(game, "F1", "Covered square");
    const test::Rect window = game.desktop.area(main_title);
    game.desktop.move({window.x + window.w / 2, window.bottom() - 20});
    read_on(game, "F1", "Help for the Score field");
    read_on(game, "Down F1", "Using help");
    game.desktop.move(game.centre({2, 2}));
    read_on(game, "F1", "Covered square");
    game.desktop.move(middle_of(help_area(game)));
    read_on(game, "F1", "Using help");
}

TEST(F1, ExplainsWhatIsUnderThePointer) {
    Player game(default_size);
    game.restart_on("...*.*.*\n...*....\n");
    game.desktop.keys("alt+o q Home space");
    // Until then the menu may hold the pointer.
    ASSERT_TRUE(test::eventually([&] { return !game.seen().starts_with('H'); }));
    game.click({3, 0}, test::Desktop::button_2);
    game.click({4, 0}, test::Desktop::button_2);
    game.click({6, 0}, test::Desktop::button_2);
    game.click({6, 0}, test::Desktop::button_2);
    game.click({5, 0});
    game.desktop.wait_until_active("You Lose");
    EXPECT_EQ(game.f1_on_controls(4), (Titles{"Help for the Lose dialog", "Help for New game",
                                              "Help for Show me", "Help for the Lose dialog"}));
    game.desktop.keys("Escape");
    game.desktop.wait_until_active(main_title);

    const auto topic_at = [&](test::Point point) {
        game.desktop.move(point);
        return game.f1();
    };
    Titles squares;
    for (const Square square : {Square{0, 0}, {2, 0}, {3, 0}, {4, 0}, {5, 0}, {6, 0}, {7, 0}, {7, 1}}) {
        squares.push_back(topic_at(game.centre(square)));
    }
    EXPECT_EQ(squares,
              (Titles{"Blank square", "Numbered square", "Flagged square", "Wrong flag", "Exploded mine",
                      "Square with a question mark", "Mine without a flag", "Covered square"}));
    const test::Rect window = game.desktop.area(main_title);
    const int middle = window.x + window.w / 2;
    EXPECT_EQ(topic_at({middle, window.y + 62}), "Help for the Squares to uncover field");
    EXPECT_EQ(topic_at({middle, window.y + 100}), "Help for the little man");
    EXPECT_EQ(topic_at({middle, window.bottom() - 20}), "Help for the Score field");
    EXPECT_EQ(topic_at({middle, window.y + 12}), "Help for the main window");
    EXPECT_EQ(topic_at({0, 0}), "Help for the main window");
}

TEST(F1, FollowsTheKeysUntilThePointerMoves) {
    Player game(default_size);
    game.desktop.move(game.centre({1, 1}));
    game.desktop.keys("Tab");
    EXPECT_EQ(
        game.f1_on_controls(3),
        (Titles{"Help for the Score field", "Help for the Squares to uncover field", "Help for the board"}));
    game.desktop.keys("Home f");
    EXPECT_EQ(game.f1(), "Flagged square");
    EXPECT_EQ(game.f1(), "Flagged square");
    game.desktop.move(game.centre({2, 2}));
    EXPECT_EQ(game.f1(), "Covered square");
}

TEST(F1, ExplainsEachControlOfADialog) {
    Player game(default_size);
    game.desktop.keys("alt+g l c");
    game.desktop.wait_until_active("Custom Level");
    EXPECT_EQ(game.f1_on_controls(5), (Titles{"Help for Width", "Help for Height", "Help for Mines",
                                              "Help for Auto mines", "Help for the Custom Level dialog"}));
    game.desktop.keys("Escape");
    game.desktop.wait_until_active(main_title);
    game.desktop.keys("alt+h r");
    game.desktop.wait_until_active("Product Information");
    EXPECT_EQ(game.f1(), "Help for the Product Information dialog");
    game.desktop.keys("Return");
    game.desktop.wait_until_active(main_title);

    game.desktop.keys("alt+o s");
    game.desktop.wait_until_active("Mined Game - Settings");
    EXPECT_EQ(game.f1_on_controls(9),
              (Titles{"Help for the Play page", "Help for The first square",
                      "Help for A click on a number clears around it", "Help for A long press flags a square",
                      "Help for Every mine must be flagged to win", "Help for Show the Win and Lose boxes",
                      "Help for the speed of Watch it play", "Help for Undo in Settings",
                      "Help for Default in Settings"}));
    game.desktop.keys("ctrl+Tab");
    EXPECT_EQ(game.f1_on_controls(6), (Titles{"Help for the Look page", "Help for Scheme", "Help for Scale",
                                              "Help for Use the desktop's window frame", "Help for Language",
                                              "Help for Square size"}));
}

TEST(HelpWindow, IsReadWhollyFromTheKeyboardBesideADialog) {
    Player game(default_size);
    game.desktop.keys("alt+g l c");
    game.desktop.wait_until_active("Custom Level");
    read_on(game, "alt+h", "Help for the Custom Level dialog");
    EXPECT_TRUE(
        game.desktop.area(game.desktop.active_title()).overlap(game.desktop.area(main_title)).empty());
    read_on(game, "Tab Tab Return", "Help for Height");
    read_on(game, "F1", "Using help");
    read_on(game, "alt+Left", "Help for Height");
    read_on(game, "Escape", "Help for the Custom Level dialog");
    read_on(game, "Tab Return", "Help for Mines");
    read_on(game, "ctrl+b ctrl+i e x p e Return", "Help for Advanced");
    read_on(game, "alt+b", "Help for Intermediate");
    read_on(game, "alt+f", "Help for Advanced");
    read_on(game, "ctrl+h Down Down Return", "Help for Mines");
    read_on(game, "ctrl+t Home Down Right Down Return", "Adjacent squares");
    read_on(game, "alt+s Down F1", "Help for Print");
    read_on(game, "ctrl+m Return", "Help for Mines");
    game.desktop.keys("F3");
    game.desktop.wait_until_active("Custom Level");
}

TEST(HelpWindow, ALinkToACommandLeadsToTheDialogThatBlocksIt) {
    Player game(default_size);
    game.desktop.keys("alt+g l c");
    game.desktop.wait_until_active("Custom Level");
    game.desktop.keys("F1");
    game.desktop.wait_for_title(help_title);
    read_on(game, "ctrl+s", "Search");
    game.desktop.type("scheme");
    read_on(game, "Return", "Help for Scheme");
    game.desktop.keys("Tab Return");
    game.desktop.wait_until_active("Custom Level");
    EXPECT_FALSE(game.desktop.is_open("Mined Game - Settings"));
}

TEST(HelpWindow, AListStaysBesideTheTopicWhereThereIsRoom) {
    test::Desktop desktop("openbox", "1920x1080");
    Player game(default_size, {}, desktop);
    read_on(game, "F1", "Help for the main window");
    EXPECT_LT(help_area(game).w, 500);
    read_on(game, "alt+t", "Contents");
    ASSERT_TRUE(test::eventually([&] { return help_area(game).w > 700; }));
    const test::Rect help = help_area(game);
    EXPECT_TRUE(help.overlap(desktop.area(main_title)).empty());
    const int middle = middle_of(help).x;
    const test::Rect list = lit_title(game, [&](const test::Rect& title) { return title.right() < middle; });
    read_on(game, "Home Return", "About the Mined Game");
    const auto is_beside = [&](const test::Rect& title) {
        return title.x > list.right() && title.y == list.y;
    };
    lit_title(game, is_beside);
    read_on(game, "F6", "Contents");
    read_on(game, "ctrl+F10 F6", "About the Mined Game");
    const auto fills = [&](const test::Rect& title) { return title.w > help.w - 80; };
    lit_title(game, fills);
    desktop.keys("ctrl+F5");
    lit_title(game, is_beside);
    read_on(game, "ctrl+F9", "Contents");
    read_on(game, "F6", "About the Mined Game");
    read_on(game, "F6", "Contents");
    read_on(game, "alt+minus c", "About the Mined Game");
    lit_title(game, fills);
    // A list that was closed stays closed.
    read_on(game, "alt+e", "Help for the main window");
    lit_title(game, fills);
    desktop.keys("ctrl+F4");
    desktop.wait_until_active(main_title);
}

TEST(HelpWindow, AListStandsAboveTheTopicInANarrowOneAndObeysTheMouse) {
    Player game(default_size);
    const test::Desktop& desktop = game.desktop;
    read_on(game, "F1", "Help for the main window");
    read_on(game, "alt+c", "Contents");
    const test::Rect list = lit_title(game, [&](const test::Rect&) { return help_area(game).h > 500; });
    read_on(game, "F6", "Help for the main window");
    const auto is_below = [&](const test::Rect& title) { return title.y > list.bottom() + 100; };
    const test::Rect topic = lit_title(game, is_below);
    desktop.click({topic.right() + 27, topic.y + 8});
    const test::Rect full = lit_title(game, [&](const test::Rect& title) { return title.y < list.bottom(); });
    desktop.click({full.right() + 27, full.y + 8});
    lit_title(game, is_below);
    desktop.click(middle_of(list));
    desktop.wait_until_active(help_title + "Contents");
    const test::Rect again = lit_title(game, [&](const test::Rect& title) { return !is_below(title); });
    desktop.double_click({again.x - 9, again.y + 8});
    desktop.wait_until_active(help_title + "Help for the main window");
    lit_title(game, [&](const test::Rect& title) { return !is_below(title); });
}

TEST(HelpWindow, AFootnotePopsUpByKeyAndByMouse) {
    Player game(default_size);
    read_on(game, "alt+h u", "Using help");
    const auto has_footnote = [](const test::Rect& titles) { return titles.h > 40; };
    game.desktop.keys("Tab Tab Return");
    lit_title(game, has_footnote);
    EXPECT_TRUE(
        copies(game, [](const std::string& text) { return text.starts_with("Footnote\n\nA small"); }));
    game.desktop.keys("Escape");
    lit_title(game, std::not_fn(has_footnote));
    EXPECT_TRUE(copies(game, [](const std::string& text) {
        return text.starts_with("Using help") &&
               text.find("\nNotes\n\nFootnote: A small") != std::string::npos;
    }));

    // Shift+Tab lights the link before, so that only the footnote's is teal.
    const test::Rect other_link = box_on_cover(game, test::colour::usual.link);
    game.desktop.keys("shift+Tab");
    test::Rect word;
    ASSERT_TRUE(test::eventually([&] {
        word = box_on_cover(game, test::colour::usual.link);
        return !word.empty() && word.overlap(other_link).empty();
    }));
    // The second click of a double click must not close it again.
    game.desktop.double_click(middle_of(word));
    EXPECT_TRUE(copies(game, [](const std::string& text) { return text.starts_with("Footnote"); }));
    const test::Rect titles = lit_title(game, has_footnote);
    game.desktop.click({titles.x - 14, titles.y + 24});
    lit_title(game, std::not_fn(has_footnote));
    EXPECT_EQ(game.desktop.active_title(), help_title + "Using help");
}

TEST(HelpWindow, CopiesWhatIsSelected) {
    Player game(default_size);
    read_on(game, "alt+h u", "Using help");
    const test::Rect title = lit_title(game, [](const test::Rect&) { return true; });
    const test::Point start{title.x - 16, title.bottom() + 22};
    game.desktop.drag({start.x + 400, start.y}, start);
    EXPECT_TRUE(
        copies(game, [](const std::string& text) { return text == "To get help on anything, press F1:"; }));
    game.desktop.double_click({start.x + 20, start.y});
    EXPECT_TRUE(copies(game, [](const std::string& text) { return text == "To"; }));
    game.desktop.keys("ctrl+a");
    EXPECT_TRUE(copies(game, [](const std::string& text) {
        return text.starts_with("To get help on anything, press F1:\n\n• In the main window") &&
               text.ends_with("\nF3\tClose this window");
    }));
}

TEST(HelpWindow, GeneralHelpSumsUpTheGame) {
    Player game(default_size);
    read_on(game, "alt+h g", "About the Mined Game");
    EXPECT_TRUE(
        copies(game, [](const std::string& text) { return text.find("left button") != std::string::npos; }));
}

TEST(HelpWindow, BoxesKeepOffIt) {
    Player game(default_size);
    game.desktop.move({0, 0});
    read_on(game, "F1", "Help for the main window");
    const test::Rect help = help_area(game);
    for (const auto& [keys, title] : {std::pair{"alt+h r", "Product Information"}, {"h", "Hint"}}) {
        game.desktop.activate(main_title);
        game.desktop.keys(keys);
        game.desktop.wait_until_active(title);
        EXPECT_TRUE(game.desktop.area(title).overlap(help).empty()) << title;
        game.desktop.keys("Escape");
        game.desktop.wait_until_closed(title);
    }
}

TEST(HelpWindow, NarrowsItselfToStandBesideTheGameOnASmallScreen) {
    test::Desktop desktop("openbox", "1024x600");
    Player game(default_size, {}, desktop);
    read_on(game, "F1", "Help for the main window");
    const test::Rect help = desktop.area(desktop.active_title());
    EXPECT_TRUE(help.overlap(desktop.area(main_title)).empty());
    EXPECT_EQ(help.overlap({0, 0, 1024, 600}), help);
    read_on(game, "alt+f", "Help for the Squares to uncover field");
}

TEST(HelpWindow, KeepsOffADialogThatIsWiderThanTheGame) {
    Player game(default_size);
    game.desktop.keys("alt+h r");
    game.desktop.wait_until_active("Product Information");
    read_on(game, "F1", "Help for the Product Information dialog");
    const test::Rect help = game.desktop.area(game.desktop.active_title());
    EXPECT_TRUE(help.overlap(game.desktop.area("Product Information")).empty());
}

TEST(HelpWindow, SearchLightsItsHitsAndCopyTakesTheTopic) {
    Player game(default_size);
    read_on(game, "alt+h k", "Keys help");
    game.desktop.keys("ctrl+c");
    EXPECT_TRUE(test::eventually(
        [&] { return game.desktop.clipboard().find("Ctrl+N or F2\tNew game\n") != std::string::npos; }));
    EXPECT_NE(game.desktop.clipboard().find("Alt+F9\tMinimize\n"), std::string::npos);
    read_on(game, "ctrl+s", "Search");
    game.desktop.type("ADJACENT");
    read_on(game, "Return", "Adjacent squares");
    EXPECT_TRUE(test::eventually(
        [&] { return game.desktop.screenshot(help_title + "Adjacent squares").has(test::colour::hit); }));
}

TEST(HelpWindow, AnswersAsThePlayerTypesAndRetracesItsSteps) {
    Player game(default_size);
    read_on(game, "alt+h s", "Search");
    game.desktop.type("+chordng");
    ASSERT_TRUE(test::eventually([&] { return game.desktop.active_title().ends_with(" for '+chordng'"); }));
    EXPECT_TRUE(test::eventually([&] { return !box_on_cover(game, test::colour::hit).empty(); }));
    read_on(game, "Return", "Clearing around a number");
    game.desktop.keys("ctrl+s");
    game.desktop.type("qqqq");
    game.desktop.wait_until_active(help_title + "Search: nothing for 'qqqq'");
    read_on(game, "Return", "Playing Mined Game");
    read_on(game, "Escape Down Down Down Return", "Index");
    read_on(game, "Escape", "Search: nothing for 'qqqq'");
    read_on(game, "Escape", "Clearing around a number");
    // Only what was opened counts as viewed.
    read_on(game, "ctrl+h End Return", "Playing Mined Game");
}

TEST(HelpWindow, AQuestionTypedBeforeItIsUpMakesNoMove) {
    Player game(default_size);
    game.desktop.keys("alt+h s w h o space f");
    EXPECT_TRUE(test::eventually([&] { return game.desktop.active_title().ends_with(" for 'who f'"); }));
}

TEST(HelpWindow, RunsTheCommandOfAnAnswer) {
    Player game(default_size);
    const auto run = [&](const std::string& question, const std::string& keys) {
        game.desktop.activate(main_title);
        game.desktop.keys("alt+h s");
        game.desktop.wait_for_title(help_title + "Search");
        game.desktop.type(question);
        game.desktop.keys(keys);
    };
    run("leaderboard", "ctrl+Return");
    game.desktop.wait_until_active("High Scores");
    game.desktop.keys("Escape");
    game.desktop.wait_until_closed("High Scores");
    // A submenu offers its items.
    run("choose a level", "alt+u c");
    game.desktop.wait_until_active("Custom Level");
}

TEST(HelpWindow, PrintsATopicToAPrinterAndTheBookToAFile) {
    Player game(default_size);
    const std::string lp =
        game.home.write("bin/lp", "#!/bin/sh\n/bin/cat >\"$HOME/job.ps\"\necho \"$@\" >\"$HOME/job\"\n");
    ::chmod(lp.c_str(), 0755);
    game.environment["PATH"] = game.home / "bin";
    game.restart();
    const auto text_of = [&](const std::string& name) {
        return test::run(
            {"gs", "-q", "-dBATCH", "-dNOPAUSE", "-sDEVICE=txtwrite", "-o", "-", game.home / name});
    };
    read_on(game, "alt+h p", "Playing Mined Game");
    read_on(game, "ctrl+m", "No bookmarks yet");
    game.desktop.keys("ctrl+p");
    game.desktop.wait_until_active("Print");
    game.desktop.keys("alt+a");
    game.desktop.type("a;b $c");
    game.desktop.keys("Return");
    game.desktop.wait_until_active(help_title + "No bookmarks yet");
    EXPECT_EQ(test::read(game.home / "job"), "-t Mined Game Help -d a;b $c\n");
    EXPECT_NE(text_of("job.ps").output.find("Playing"), std::string::npos);
    EXPECT_EQ(text_of("job.ps").output.find("Credits"), std::string::npos);

    game.desktop.keys("ctrl+p");
    game.desktop.wait_until_active("Print");
    game.desktop.keys("alt+b alt+f Return");
    game.desktop.wait_until_closed("Print");
    EXPECT_EQ(text_of("mined-help.ps").status, 0);
    EXPECT_NE(text_of("mined-help.ps").output.find("Credits"), std::string::npos);
}

TEST(HelpWindow, ABadBookGivesAMessageAndAnEditNeedsNoRestart) {
    const test::TempFolder tree;
    const std::string book = tree.write("share/mined-game/help/mined.xml", "<book>\n<topic>");
    base::make_folders(tree / "bin");
    std::filesystem::copy(test::built_program("mined"), tree / "bin/mined");
    std::filesystem::create_symlink(test::source_file("bitmaps"), tree / "share/mined-game/bitmaps");
    test::Desktop& desktop = test::shared_desktop();
    desktop.move({0, 0});
    test::Process game({tree / "bin/mined"}, desktop.environment(tree.path()));
    desktop.wait_until_active(main_title);
    desktop.keys("F1");
    desktop.wait_until_active("Mined Game Message");
    EXPECT_NE(game.errors().find(book + ": line 2: "), std::string::npos) << game.errors();
    desktop.keys("F1 F1 Return");  // No more boxes.
    desktop.wait_until_active(main_title);
    tree.write("share/mined-game/help/mined.xml", "<book><topic id='main-window' title='Mended'/></book>");
    desktop.keys("F1");
    desktop.wait_until_active(help_title + "Mended");
    game.signal(SIGTERM);
    desktop.wait_until_closed(main_title);
}

}  // namespace
}  // namespace mined
