#include "chess/core/fake_engine.h"
#include "gui/chess/chess_window.h"
#include "support/sound_capture.h"

namespace chess {
namespace {

TEST_F(ChessWindow, PlaysAWholeGameByDraggingAndClickingIn3D) {
    desktop.drag(at("f2", 0.3), at("f3"));
    desktop.click(at("e7"));
    desktop.click(at("e5"));
    desktop.drag(at("g2", 0.3), at("g4", 0.3));
    // The queen's crown stands above the board's rim.
    desktop.click(at("d8", 0.62));
    desktop.click(at("h4"));
    EXPECT_TRUE(archives("1. f3 e5 2. g4 Qh4# 0-1"));
    EXPECT_TRUE(shows(test::colour::notice));
}

TEST_F(ChessWindow, FindsAPieceByItsOutline) {
    desktop.move(at("e1", 0.6));
    EXPECT_EQ(app.f1(), "The king");
    desktop.move(at("e2"));
    EXPECT_EQ(app.f1(), "The pawn");
    desktop.move(at("e4"));
    EXPECT_EQ(app.f1(), "Help for the chessboard");
    desktop.move({table.x + 5, table.y + 5});
    EXPECT_EQ(app.f1(), "Help for the background");
}

TEST_F(ChessWindow, CastlesAndPromotesOnAFlipped2DBoard) {
    const auto clipboard = desktop.offer_clipboard("4k3/1P6/8/8/8/8/8/4K2R w K - 0 1\r\n");
    desktop.keys("ctrl+2 ctrl+f ctrl+v");
    view = View::flat;
    flipped = true;
    // The paste has arrived once the corner is empty.
    ASSERT_TRUE(test::eventually(
        [&] { return desktop.screenshot(table).at(at("a1")) == dark_squares_setting.initial; }));
    desktop.drag(at("e1"), at("g1"));
    desktop.drag(at("e8"), at("d7"));
    desktop.drag(at("b7"), at("b8"));
    desktop.wait_until_active("Promote Pawn");
    close_dialog("n");
    EXPECT_TRUE(has_moves("1. O-O Kd7 2. b8=N+"));
    desktop.keys("ctrl+shift+c");
    EXPECT_TRUE(test::eventually([&] { return desktop.clipboard() == "1N6/3k4/8/8/8/8/8/5RK1 b - - 0 2"; }));
}

TEST_F(ChessWindow, PlaysFromTheKeyboardAndRefusesAnIllegalMove) {
    desktop.keys("Up Return Up Up Up space");
    EXPECT_TRUE(shows(test::colour::notice));
    desktop.keys("Down Down Down Return Up Up Return");
    type_moves("e7e5 nf3");
    EXPECT_TRUE(has_moves("1. e4 e5 2. Nf3"));
    EXPECT_TRUE(shows(test::colour::notice, false));
}

TEST_F(ChessWindow, AsksWhatATypedPawnBecomes) {
    app.restart({app.home.write("a.pgn", "[FEN \"8/4P3/7k/8/8/7K/1p6/R7 w\"] *")});
    ASSERT_TRUE(is_titled("Chess: a.pgn"));
    for (const auto& [move, piece] : {std::pair{"e7e8", "r"}, {"bxa1", "n"}}) {
        type_moves(move);
        desktop.wait_until_active("Promote Pawn");
        close_dialog(piece);
    }
    EXPECT_TRUE(has_moves("1. e8=R bxa1=N"));
}

class GreekChessWindow : public ChessWindow {
protected:
    GreekChessWindow() { run({"setxkbmap", "gr"}); }
    ~GreekChessWindow() override { run({"setxkbmap", "us"}); }

    void press_codes(std::string_view codes) const {
        std::vector<std::string> command{"xdotool", "key"};
        for (const std::string_view code : base::split(codes, ' ')) command.emplace_back(code);
        run(command);
    }

private:
    void run(const std::vector<std::string>& command) const {
        EXPECT_EQ(test::run(command, app.environment).status, 0);
    }
};

TEST_F(GreekChessWindow, TakesTheLatinLettersOfItsKeys) {
    // On a US keyboard: e4, Enter, e5, Enter, Qh5, Enter, Ctrl+U.
    press_codes("26 13 36 26 14 36 50+24 43 14 36 37+30");
    desktop.wait_until_active("Set Up Position");
    EXPECT_TRUE(has_moves("1. e4 e5 2. Qh5"));
    // Shift+N on a2, b on a7, Enter; and then h6, Enter.
    press_codes("111 50+57 111 111 111 111 111 56 36");
    desktop.wait_until_active("Chess");
    press_codes("43 15 36");
    EXPECT_TRUE(comes_to([](const SavedGame& kept) {
        return fen_text(kept.game.start()).starts_with("rnbqkbnr/bppp1ppp/8/4p2Q/4P3/8/NPPP1PPP/");
    }));
}

TEST_F(ChessWindow, TakesBackRedoesStepsAndResumesAfterAKill) {
    type_moves("e4 e5 Nf3 Nc6");
    desktop.keys("ctrl+z ctrl+z ctrl+y");
    ASSERT_TRUE(has_moves("1. e4 e5 2. Nf3 Nc6") && shows_plies(3));
    app.restart();
    desktop.keys("Home Next");
    ASSERT_TRUE(shows_plies(1));
    type_moves("c5");
    EXPECT_TRUE(has_moves("1. e4 c5 (1... e5 2. Nf3 Nc6)"));
    desktop.keys("ctrl+n ctrl+n ctrl+z");
    type_moves("Nc3");
    EXPECT_TRUE(has_moves("1. e4 c5 (1... e5 2. Nf3 Nc6) 2. Nc3"));
}

TEST_F(ChessWindow, PlaysAgainstTheComputerOnEitherSide) {
    desktop.keys("alt+o b");
    ASSERT_TRUE(copies_position(" b KQkq"));
    type_moves("Nf6");
    ASSERT_TRUE(shows_plies(3));
    desktop.keys("ctrl+z");
    ASSERT_TRUE(shows_plies(1));
    desktop.keys("alt+o w");
    EXPECT_TRUE(
        comes_to([](const SavedGame& kept) { return kept.game.shown() == 2 && kept.computer == black; }));
}

TEST_F(ChessWindow, AnswersAMoveThatWasTakenBackAndMadeAgain) {
    type_moves("e4 h5");
    desktop.keys("alt+o w ctrl+z");
    ASSERT_TRUE(has_moves("1. e4 h5") && shows_plies(0));
    type_moves("e4");
    EXPECT_TRUE(shows_plies(2) && has_moves("1. e4 h5"));
}

TEST_F(ChessWindow, MarksAHint) {
    const auto board = [&] { return desktop.screenshot(table).pixels; };
    const auto before = board();
    desktop.keys("ctrl+h");
    EXPECT_TRUE(test::eventually([&] { return board() != before; }));
}

TEST_F(ChessWindow, EndsByResigningOrByAgreement) {
    type_moves("e4");
    open_dialog("alt+g r", "Resign");
    open_dialog("r", "Game Over");
    EXPECT_TRUE(archives("1. e4 1-0"));
    close_dialog("n");
    type_moves("d4");
    open_dialog("alt+g d", "Offer a Draw");
    open_dialog("a", "Game Over");
    EXPECT_TRUE(archives("1. d4 1/2-1/2"));
    close_dialog("r");
    EXPECT_TRUE(comes_to(
        [](const SavedGame& kept) { return kept.game.movetext().find("%eval") != std::string::npos; }));
}

TEST_F(ChessWindow, StartsAGameWithOptionsAndPausesIt) {
    type_moves("e4");
    open_dialog("ctrl+shift+n", "New Game");
    close_dialog("alt+w alt+k alt+l Right Return");
    type_moves("d4");
    EXPECT_TRUE(comes_to([](const SavedGame& kept) {
        return kept.computer == black && kept.level == 3 && kept.clocks && kept.played == 2;
    }));
    desktop.keys("p");
    EXPECT_TRUE(shows(test::colour::notice));
    desktop.keys("Return");
    EXPECT_TRUE(shows(test::colour::notice, false));
}

TEST_F(ChessWindow, DrawsTheBestMoveOfAStudy) {
    app.restart({app.home.write("a.pgn", "1. f3 e5 2. g4 *")});
    ASSERT_TRUE(is_titled("Chess: a.pgn"));
    const auto is_blue = [&] {
        const std::uint32_t colour = desktop.screenshot(table).at(at("g5"));
        return (colour & 0xFF) > (colour >> 16);
    };
    desktop.keys("ctrl+a");
    EXPECT_TRUE(test::eventually(is_blue));
    desktop.keys("ctrl+a");
    EXPECT_TRUE(test::eventually(std::not_fn(is_blue)));
    type_moves("a6");
    EXPECT_TRUE(is_titled("Chess: a.pgn (changed)"));
}

TEST_F(ChessWindow, LosesOnTimeInAResumedGame) {
    app.kill();
    app.home.write(".local/state/mined-game/chess-1.xml",
                   "<chess-save version='1'><play computer='none' shown='1'/>"
                   "<clocks white='9000' black='200' increment='0'/><pgn>e4</pgn></chess-save>");
    app.restart({}, "Game Over");
    EXPECT_TRUE(archives("1. e4 1-0"));
}

TEST_F(ChessWindow, HurriesAnOutsideEngineAndKeepsTheGameWhenItFails) {
    // It answers only when told to stop, and always with the same move.
    const std::string engine = fake_engine(app.home, "read -r stop; echo bestmove e7e5");
    open_dialog("alt+o e o", "Choose a UCI Engine");
    give_path(engine);
    close_dialog("");
    desktop.keys("alt+o l 7 alt+o w");
    type_moves("e4");
    desktop.keys("ctrl+g");
    ASSERT_TRUE(has_moves("1. e4 e5"));
    type_moves("Nf3");
    open_dialog("ctrl+g", "Engine Failed");
    EXPECT_TRUE(has_moves("1. e4 e5 2. Nf3"));
    close_dialog("b");
    EXPECT_TRUE(shows_plies(4));
}

TEST_F(ChessWindow, CancelsAnEngineThatIsSlowToStart) {
    const std::string id_file = app.home / "id";
    const std::string engine = fake_engine(app.home, ":", "echo $$ > " + id_file + "; sleep 60");
    open_dialog("alt+o e o", "Choose a UCI Engine");
    give_path(engine);
    close_dialog("");
    desktop.keys("alt+o b");
    ASSERT_TRUE(
        test::eventually([&] { return base::exists(id_file) && test::read(id_file).ends_with('\n'); }));
    const std::string process = "/proc/" + std::string(base::trim(test::read(id_file)));
    EXPECT_TRUE(base::exists(process));
    app.wait_until_idle();  // Escape counts once the window says that the engine is starting.
    desktop.keys("Escape");
    EXPECT_TRUE(test::eventually([&] { return !base::exists(process); }));
}

TEST_F(ChessWindow, AHiddenCursorIsOnlyShown) {
    desktop.keys("Up Return Up Up");
    desktop.click(at("d2"));
    // The cursor was on e4. It comes back on the chosen pawn, and goes on from there.
    desktop.keys("space Up space");
    EXPECT_TRUE(has_moves("1. d3"));
}

TEST_F(ChessWindow, SetsUpAPosition) {
    open_dialog("ctrl+u", "Set Up Position");
    open_dialog("alt+e alt+o", "Chess Message");
    open_dialog("Return", "Set Up Position");
    close_dialog("Escape");
    open_dialog("ctrl+u", "Set Up Position");
    desktop.keys("alt+g Delete Up Delete Up shift+r Right shift+p e s alt+l");
    close_dialog("alt+o");
    EXPECT_TRUE(comes_to([](const SavedGame& kept) {
        return fen_text(kept.game.start()) == "rnbqkbnr/pppppppp/8/8/8/RP6/1PPPPPPP/1NBQKBNR b Kkq - 0 1";
    }));
}

TEST_F(ChessWindow, OffersThreePopups) {
    desktop.click(at("g1"), test::Desktop::button_2);
    desktop.keys("m Return");
    EXPECT_TRUE(has_moves("1. Nf3"));
    desktop.click(at("d4"), test::Desktop::button_2);
    desktop.keys("u");
    EXPECT_TRUE(shows_plies(0));
    desktop.keys("ctrl+m");
    desktop.click({table.x + 5, table.y + 5}, test::Desktop::button_2);
    open_dialog("e n", "Names");
    close_dialog("Escape");
    desktop.click({table.x + 5, table.y + 5}, test::Desktop::button_2);
    open_dialog("s", "Chess - Settings");
}

TEST_F(ChessWindow, SoundsEachEvent) {
    const test::SoundCapture capture;
    for (const auto& [name, value] : capture.environment()) app.environment[name] = value;
    app.restart();
    const std::pair<const char*, const char*> events[] = {{"e5", "illegal"},
                                                          {"e4 f5", "move"},
                                                          {"exf5", "capture"},
                                                          {"a6 Qh5", "check"},
                                                          {"g6 fxg6 a5 g7", "end"}};
    for (const auto& [moves, sound] : events) {
        type_moves(moves);
        EXPECT_TRUE(capture.hears(test::source_file(std::string("sounds/chess/") + sound + ".wav"))) << sound;
    }
}

}  // namespace
}  // namespace chess
