// The frozen home, the keys and the seeds, through the real windows. play.bash tells how that home came
// about.
#include "released/frozen.h"
#include "support/running.h"
#include "support/sound_capture.h"

namespace released {
namespace {

// Of the files in inputs/, and of the light squares that were chosen in Chess.
constexpr std::uint32_t own_table = 0x123456;
constexpr std::uint32_t own_back = 0xFF00FF;
constexpr std::uint32_t own_kings = 0x00FFFF;
constexpr std::uint32_t own_pawns = 0x00FF40;
constexpr std::uint32_t own_squares = 0xFFFF00;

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
        const bool copied = test::eventually([&] {
            desktop.keys(keys);
            return desktop.clipboard() == text;
        });
        return testing::AssertionResult(copied) << "it copies\n"
                                                << desktop.clipboard() << "and not\n"
                                                << text;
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
        EXPECT_TRUE(test::eventually([&] { return desktop.titles() == std::vector{title}; }));
        desktop.keys("F3");
        EXPECT_EQ(process().wait(), 0);
        EXPECT_EQ(process().errors(), "");
        for (const auto& entry : std::filesystem::recursive_directory_iterator(home.path())) {
            EXPECT_THAT(entry.path().string(), testing::Not(testing::HasSubstr(".damaged")));
        }
    }

    const test::SoundCapture sound;
};

long number_in(const std::string& text, const std::string& pattern) {
    return std::stol(matches_in(text, pattern).at(0));
}

TEST(FrozenHome, MinedResumesWithItsRedoAndClock) {
    OldHome game(mined);
    game.desktop.keys("p");
    EXPECT_TRUE(game.copies(frozen("copied/mined-resumed.txt")));
    game.desktop.keys("ctrl+y");
    EXPECT_TRUE(game.copies(frozen("copied/mined-redone.txt")));
    game.desktop.keys("End Left space");  // A mine. The Lose box is turned off.
    game.leave_without_trouble();

    const auto games =
        pieces_of(test::run({test::built_program("mined"), "history"}, game.environment).output);
    ASSERT_EQ(games.size(), 4U);
    for (const char* part : {"result=lost", "Zoë", "assisted=yes"})
        EXPECT_THAT(games[3], testing::HasSubstr(part));
    EXPECT_GT(number_in(games[3], R"(time_ms=(\d+))"), 2000);
}

TEST(FrozenHome, MinedReplaysAHighScore) {
    OldHome game(mined);
    game.open("ctrl+h", "High Scores");
    game.desktop.keys("Tab");
    // The lists fill a moment after the dialog opens, and until then Watch is grey.
    ASSERT_TRUE(test::eventually([&] {
        game.desktop.keys("End alt+w");
        return test::eventually([&] { return game.desktop.titles().size() > 2; }, 1);
    }));
    const std::string replay = "Replay - " + game.desktop.wait_for_title("Replay - ");
    game.desktop.keys("Escape");
    game.desktop.wait_until_closed(replay);
    game.desktop.activate("High Scores");
    game.open("Escape", game.title);
    game.leave_without_trouble();
}

TEST(FrozenHome, KlondikeResumesToAWinWithItsPicturesSoundAndStatistics) {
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

TEST(FrozenHome, ChessResumesWithItsPicturesClocksAndFile) {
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
    const long used =
        number_in(frozen("home/" + file), clock) - number_in(test::read(game.home / file), clock);
    EXPECT_THAT(used, testing::AllOf(testing::Ge(-2000), testing::Lt(120'000)));
}

TEST(FrozenHome, BookmarksLeadToTheirTopics) {
    for (const Program& program : {mined, klondike, chess}) {
        OldHome game(program);
        game.desktop.keys("alt+h p");
        game.desktop.wait_for_title(game.title + " Help - ");
        game.open("ctrl+m Home Return", game.title + " Help - Keys help");
        game.open("ctrl+m End Return", game.title + " Help - Using help");
        game.open("F3", game.title);
        game.leave_without_trouble();
    }
}

// A page's Default button forgets the settings that its controls read, so a renamed setting would be left
// over.
TEST(FrozenHome, EverySettingIsKeptAndStillBelongsToAControl) {
    const std::vector<std::string> on_no_page{"help-bookmarks", "window", "level",
                                              "custom-size",    "player", "watch-speed"};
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

TEST(Keys, DoWhatTheyDid) {
    for (const Program& program : {mined, klondike, chess}) {
        const Window game(program);
        // The same button is meant: its outline is not black in every scheme.
        const auto then =
            keys_in(std::regex_replace(frozen("copied/keys-" + program.name + ".txt"),
                                       std::regex("is outlined in black"), "has the heavy outline"));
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

TEST(Seeds, GiveTheSameBoardInTheWindow) {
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
