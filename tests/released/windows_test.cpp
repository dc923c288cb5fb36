// The frozen homes, the keys and the seeds, through the real windows. play.bash and play_more.bash tell how
// those homes came about.
#include <csignal>

#include "released/frozen.h"
#include "support/running.h"
#include "support/saved_games.h"
#include "support/sound_capture.h"

namespace released {
namespace {

// Of the files in inputs/, and of the light squares that were chosen in Chess.
constexpr std::uint32_t own_table = 0x123456;
constexpr std::uint32_t own_back = 0xFF00FF;
constexpr std::uint32_t own_kings = 0x00FFFF;
constexpr std::uint32_t own_pawns = 0x00FF40;
constexpr std::uint32_t own_squares = 0xFFFF00;
constexpr std::uint32_t high_contrast_title = 0x0030C0;

struct Program {
    std::string name;
    std::string title;
    std::string game;
};

const Program mined{"mined", "Mined Game", "mined"};
const Program klondike{"klondike", "Klondike", "klondike"};
const Program chess{"os2chess", "Chess", "chess"};

class Window : public test::Running {
public:
    explicit Window(const Program& program, const std::vector<std::string>& arguments = {})
        : Running(program.name, program.title, arguments), title(program.title) {}

    void open(const std::string& keys, const std::string& next_title) const {
        desktop.keys(keys);
        desktop.wait_until_active(next_title);
    }

    testing::AssertionResult copies(const std::string& text, const std::string& keys = "ctrl+c") const {
        const std::string copied = desktop.copied_by(keys);
        return testing::AssertionResult(copied == text) << "it copies\n" << copied << "and not\n" << text;
    }

    bool shows(std::uint32_t colour) const {
        return test::eventually([&] { return desktop.screenshot(title).has(colour); });
    }

    const std::string title;
};

class OldHome : public Window {
public:
    explicit OldHome(const Program& program) : Window(program) {
        kill();
        thaw_home(home);
        environment.merge(sound.environment());
        restart();
    }

    // Every message box is also written to standard error.
    void leave_without_trouble() {
        EXPECT_TRUE(
            test::eventually([&] { return desktop.titles().size() == 1 && desktop.is_visible(title); }));
        desktop.keys("F3");
        EXPECT_EQ(process().wait(), 0);
        EXPECT_EQ(process().errors(), "");
        for (const auto& entry : std::filesystem::recursive_directory_iterator(home.path())) {
            EXPECT_THAT(entry.path().string(), testing::Not(testing::HasSubstr(".damaged")));
        }
    }

    // The lines of `mined history` that hold both texts.
    std::vector<std::string> history_with(const std::string& one, const std::string& other) const {
        auto games = pieces_of(test::run({test::built_program("mined"), "history"}, environment).output);
        std::erase_if(games, [&](const std::string& line) {
            return line.find(one) == std::string::npos || line.find(other) == std::string::npos;
        });
        return games;
    }

    const test::SoundCapture sound;
};

long number_in(const std::string& text, const std::string& pattern) {
    return std::stol(matches_in(text, pattern).at(0));
}

TEST_P(Release, MinedResumesWithItsRedoAndClock) {
    OldHome game(mined);
    game.desktop.keys("p");
    EXPECT_TRUE(game.copies(frozen("copied/mined-resumed.txt")));
    game.desktop.keys("ctrl+y");
    EXPECT_TRUE(game.copies(frozen("copied/mined-redone.txt")));
    game.desktop.keys("End Left space");  // A mine. The Lose box is turned off.
    game.leave_without_trouble();

    const auto lost = game.history_with("width=5 height=3", "assisted=yes");
    ASSERT_EQ(lost.size(), 2U);
    for (const char* part : {"result=lost", "Zoë"}) EXPECT_THAT(lost[1], testing::HasSubstr(part));
    EXPECT_GT(number_in(lost[1], R"(time_ms=(\d+))"), 2000);
}

TEST_P(Release, MinedReplaysAHighScore) {
    OldHome game(mined);
    game.open("ctrl+h", "High Scores");
    // The lists fill a moment after the dialog opens, and until then Reset and Watch are grey.
    game.open_when_idle("alt+r", "Reset High Scores");
    game.open("Escape", "High Scores");
    game.desktop.keys("Tab End");
    game.wait_until_idle();
    game.desktop.keys("alt+w");
    game.desktop.wait_for_title("Replay - ");
    game.process().signal(SIGTERM);
    EXPECT_EQ(game.process().wait(), 0);
    EXPECT_EQ(game.process().errors(), "");
}

TEST_P(Release, KlondikeResumesToAWinWithItsPicturesSoundAndStatistics) {
    OldHome game(klondike);
    EXPECT_TRUE(game.shows(own_table));
    game.open("ctrl+y ctrl+y ctrl+y " + pieces_of(frozen("copied/klondike-last-keys.txt")).at(0), "Win");
    EXPECT_TRUE(game.shows(own_kings));
    game.open("alt+n", game.title);
    EXPECT_TRUE(game.shows(own_back));
    EXPECT_TRUE(game.sound.hears(test::source_file("tests/released/inputs/beep.wav")));
    game.leave_without_trouble();

    const std::string file = ".local/share/mined-game/klondike-statistics.xml";
    const std::string statistics = test::read(game.home / file);
    EXPECT_THAT(matches_in(statistics, R"( played="(\d+))"), testing::ElementsAre("2", "1"));
    EXPECT_THAT(matches_in(statistics, R"( won="(\d+))"), testing::ElementsAre("2", "0"));
    const std::string best_score = R"(best-score="(\d+))";
    EXPECT_EQ(number_in(statistics, best_score), number_in(frozen("home/" + file), best_score));
    EXPECT_EQ(number_in(statistics, R"(vegas-balance="(\d+))"), 5 * 52 - 52);
}

TEST_P(Release, ChessResumesWithItsPicturesClocksAndFile) {
    OldHome game(chess);
    for (const std::uint32_t colour : {own_table, own_pawns, own_squares})
        EXPECT_TRUE(game.shows(colour)) << colour;
    EXPECT_TRUE(game.copies(frozen("copied/chess-resumed.txt")));
    EXPECT_TRUE(
        game.copies("rnbqkbnr/pp2pppp/3p4/2p5/4P3/5N2/PPPP1PPP/RNBQKB1R w KQkq - 0 3", "ctrl+shift+c"));
    game.desktop.keys("ctrl+y");
    game.desktop.type("Nf6");
    game.desktop.keys("Return ctrl+s");
    EXPECT_TRUE(game.sound.hears(test::source_file("tests/released/inputs/beep.wav")));
    const std::string saved =
        std::regex_replace(frozen("home/games.pgn"), std::regex("Nf3"), "Nf3 d6 3. d4 Nf6");
    test::eventually([&] { return test::read(game.home / "games.pgn") == saved; });
    EXPECT_EQ(test::read(game.home / "games.pgn"), saved);
    game.leave_without_trouble();

    // White's clock goes on from its 90 minutes.
    const std::string file = ".local/state/mined-game/chess-1.xml";
    const std::string clock = R"(<clocks white="(\d+))";
    const long used = number_in(frozen("home/" + file), clock) -
                      number_in(test::shown_game(game.home / ".local/state/mined-game/chess"), clock);
    EXPECT_THAT(used, testing::AllOf(testing::Ge(-2000), testing::Lt(120'000)));

    // The next game takes the players and the clocks from the old settings.
    game.restart();
    game.desktop.keys("F2 a 3 Return");
    const auto shown = [&] { return test::shown_game(game.home / ".local/state/mined-game/chess"); };
    ASSERT_TRUE(test::eventually([&] { return shown().find("1. a3") != std::string::npos; }));
    EXPECT_THAT(shown(), testing::HasSubstr("computer=\"none\""));
    EXPECT_EQ(number_in(shown(), clock), 90 * 60'000 + 2000);
}

// The titles that the bookmarked topics have today. Two that have become one topic are one bookmark.
std::vector<std::string> bookmarked_titles(const Program& program) {
    const std::string settings = frozen("home/.config/mined-game/" + program.game + ".xml");
    std::vector<std::string> titles;
    for (const std::string& id :
         pieces_of(matches_in(settings, R"(help-bookmarks" value="([^"]+))").at(0), '|')) {
        const std::string title =
            pieces_of(test::run_program(program.name, {"help", "--topic", id}).output).at(0);
        if (std::ranges::count(titles, title) == 0) titles.push_back(title);
    }
    return titles;
}

TEST_P(Release, BookmarksLeadToTheirTopics) {
    for (const Program& program : {mined, klondike, chess}) {
        OldHome game(program);
        game.desktop.keys("alt+h p");
        game.desktop.wait_for_title(game.title + " Help - ");
        std::string way = "ctrl+m Home ";
        for (const std::string& title : bookmarked_titles(program)) {
            game.open(way + "Return", game.title + " Help - " + title);
            way += "Down ";
        }
        game.open("F3", game.title);
        game.leave_without_trouble();
    }
}

// A page's Default button forgets the settings that its controls read, so a renamed setting would be left
// over.
TEST_P(Release, EverySettingIsKeptAndStillBelongsToAControl) {
    const std::vector<std::string> on_no_page{
        "help-bookmarks",   "window",          "level",
        "custom-size",      "player",          "course-offered",
        "classic-counters", "digit-colour",    "no-guess",
        "question-marks",   "no-guess-grade",  "practice-kind",
        "record-width",     "players",         "clocks",
        "clock-minutes",    "clock-increment", "solved-course-uncover-1",
        "autoflip",         "draw-three",      "winnable-only"};
    for (const Program& program : {mined, klondike, chess}) {
        SCOPED_TRACE(program.name);
        const std::string file = ".config/mined-game/" + program.game + ".xml";
        const std::string setting = R"(<setting (key="(?!window")[^>]*)/>)";
        OldHome game(program);
        game.leave_without_trouble();
        EXPECT_THAT(matches_in(test::read(game.home / file), setting),
                    testing::IsSupersetOf(matches_in(frozen("home/" + file), setting)));

        game.restart();
        game.open("alt+o s", game.title + " - Settings");
        constexpr int more_than_the_pages = 12;
        for (int page = 0; page < more_than_the_pages; ++page) game.desktop.keys("alt+d ctrl+Tab");
        game.open("Escape", game.title);
        game.leave_without_trouble();
        EXPECT_THAT(matches_in(test::read(game.home / file), R"(key="([^"]+))"),
                    testing::IsSubsetOf(on_no_page));
    }
}

// What a home has held since 1.2.0.
class FullHome : public Release {};
INSTANTIATE_TEST_SUITE_P(Each, FullHome, testing::Values("1.2.0"));

// `number` is that of the frozen file. Number 2 was played first, so it is last in the list.
void resume_other_game(const OldHome& game, const std::string& menu_keys, int number) {
    game.open(menu_keys, "Unfinished Games");
    game.open(number == 2 ? "End Return" : "End Up Return", game.title);
    game.wait_until_idle();  // The file is read a moment after the list closes.
}

TEST_P(FullHome, MinedResumesAGradedGameAndAnOrdinaryOne) {
    for (const int number : {2, 3}) {
        OldHome game(mined);
        resume_other_game(game, "alt+g f f", number);
        EXPECT_TRUE(game.copies(frozen("copied/mined-" + std::to_string(number) + ".txt")));
        game.leave_without_trouble();
    }
}

TEST_P(FullHome, KlondikeResumesItsOtherGamesToAWin) {
    for (const int number : {2, 3}) {
        OldHome game(klondike);
        resume_other_game(game, "alt+g m", number);
        const std::string keys =
            pieces_of(frozen("copied/klondike-" + std::to_string(number) + ".txt")).at(0);
        game.open(keys, "Win");
    }
}

TEST_P(FullHome, ChessResumesItsOtherGamesWithTheirVariationsAndComments) {
    for (const int number : {2, 3}) {
        OldHome game(chess);
        resume_other_game(game, "alt+g g", number);
        EXPECT_TRUE(game.copies(frozen("copied/chess-" + std::to_string(number) + ".txt")));
        game.leave_without_trouble();
    }
}

TEST_P(FullHome, ChessOpensItsArchive) {
    OldHome game(chess);
    game.open("ctrl+shift+o", "Archive");
    game.open("Return", game.title);
    EXPECT_THAT(game.desktop.copied_by("ctrl+c"), testing::HasSubstr("2. g4 {Too bold} 2... Qh4# 0-1"));
    game.leave_without_trouble();
}

TEST_P(FullHome, AGameThatWaitedForTheHistoryIsCountedOnce) {
    OldHome game(mined);
    for (int start = 0; start < 2; ++start) {
        game.restart();
        game.leave_without_trouble();
        EXPECT_EQ(game.history_with("width=4 height=2 mines=7", "result=won").size(), 1U);
    }
}

TEST_P(FullHome, PracticeAddsToItsResults) {
    const std::string file = ".local/share/mined-game/mined-practice.xml";
    const auto tries_in = [](const std::string& results) {
        long tries = 0;
        for (const std::string& count : matches_in(results, R"(kind="two" tried="(\d+))"))
            tries += std::stol(count);
        return tries;
    };
    OldHome game(mined);
    game.open("alt+h a", "Practice");
    game.wait_until_idle();
    game.desktop.keys("alt+h");  // Show me, which is grey until there is a position.
    EXPECT_TRUE(test::eventually(
        [&] { return tries_in(test::read(game.home / file)) == tries_in(frozen("home/" + file)) + 1; }));
    game.open("Escape", game.title);
    game.leave_without_trouble();
}

TEST_P(FullHome, MinedKeepsItsScheme) {
    OldHome game(mined);
    EXPECT_TRUE(game.shows(high_contrast_title));
}

// Each key of Keys help, with what it does.
std::vector<std::string> keys_in(const std::string& help) {
    const std::regex between_keys(",? or |, ");
    std::vector<std::string> keys;
    for (const std::string& line : pieces_of(help)) {
        const std::size_t tab = line.find('\t');
        if (tab == std::string::npos) continue;
        for (const std::string& key : pieces_of(std::regex_replace(line.substr(0, tab), between_keys, "\n")))
            keys.push_back(key + line.substr(tab));
    }
    return keys;
}

// A release's Keys help, with each command that has been reworded since under its present name.
std::string in_present_words(std::string help) {
    const std::vector<std::pair<const char*, const char*>> rewordings{
        {"is outlined in black", "has the heavy outline"},
        {"Turn to the next page of a notebook", "Go to the next page of Settings"},
        {"Light another item, a greyed one too", "Highlight another item, even a grayed one"},
        {"Back out one level", "Close the menu"},
        {"Uncover, or clear around", "Uncover a square, or clear around a number"},
        {"New game, once", "New game, when"},
        {"\tMark", "\tPlace or remove a flag"},
        {"Pick from a column, or put on it", "Pick up from a column, or put down on it"},
        {"Pick from the waste", "Pick up the top card of the waste"},
        {"Send home", "Move to foundation"},
        {"Cursor from pile to pile", "Move the cursor to another pile"},
        {"\tCursor ", "\tMove the cursor "},
        {"Card popup", "Open the popup menu for a card"},
        {"Background popup", "Open the popup menu for the table"},
        {"\tPopup menu", "\tOpen the popup menu"},
        {"Take back", "Undo"},
        {"\t(Next|Previous) line", "\t$1 variation"},
        {"Promote line", "Make this the main line"},
    };
    for (const auto& [then, now] : rewordings) help = std::regex_replace(help, std::regex(then), now);
    return help;
}

TEST_P(Release, KeysDoWhatTheyDid) {
    for (const Program& program : {mined, klondike, chess}) {
        const Window game(program);
        const auto then = keys_in(in_present_words(frozen("copied/keys-" + program.name + ".txt")));
        EXPECT_GT(then.size(), 20U);
        game.open("alt+h k", game.title + " Help - Keys help");
        game.desktop.keys("ctrl+c");
        ASSERT_TRUE(test::eventually([&] { return !keys_in(game.desktop.clipboard()).empty(); }));
        const auto now = keys_in(game.desktop.clipboard());
        for (const std::string& key : then)
            EXPECT_GT(std::ranges::count(now, key), 0) << program.name << ": " << key;
    }
}

void expect_board(const Window& game, const std::string& name) {
    game.open("Home Right Down space ctrl+s", "Save Replay or Board");
    const std::string path = game.home / "board.txt";
    game.desktop.type(path);
    game.desktop.keys("Return");
    ASSERT_TRUE(test::eventually([&] { return std::filesystem::exists(path); }));
    EXPECT_EQ(test::read(path), frozen("copied/board-" + name + ".txt")) << name;
}

TEST_P(Release, SeedsGiveTheSameBoardInTheWindow) {
    for (const char* level : {"learn", "beginner", "intermediate", "advanced", "hunt-beginner", "hunt-better",
                              "hunt-intermediate", "hunt-good", "hunt-expert"}) {
        expect_board(Window(mined, {"--level", level, "--seed", "1993"}), level);
    }
    const Window game(mined, {"--size", "9x9x30", "--seed", "1993"});
    game.open("alt+o s", "Mined Game - Settings");
    game.open("alt+o Escape", game.title);
    expect_board(game, "opens-area");
}

}  // namespace
}  // namespace released
