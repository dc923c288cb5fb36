#include "chess/records/saved_game.h"
#include "chess/core/helpers.h"

namespace chess {
namespace {

SavedGame saved_from(const std::string& pgn, std::optional<Side> computer = std::nullopt) {
    SavedGame saved;
    saved.game = parse_pgn(pgn);
    saved.computer = computer;
    saved.played = saved.game.length();
    return saved;
}

void play_in(SavedGame& saved, const char* move) {
    saved.play(parse_move(saved.game.position(), move));
}

SavedGame saved_from_xml(const std::string& text) {
    tinyxml2::XMLDocument document;
    return read_saved_game(base::parse_xml(document, text, "chess-save"));
}

TEST(SavedGame, TakesBackToThePlayersTurn) {
    SavedGame saved = saved_from("e4 e5 Nf3 Nc6 Bb5", white);
    saved.take_back();
    EXPECT_EQ(saved.game.shown(), 3);
    saved.take_back();
    EXPECT_FALSE(saved.can_take_back());
    saved.redo();
    EXPECT_EQ(saved.game.shown(), 3);
    play_in(saved, "d6");
    EXPECT_EQ(saved.game.movetext(), "1. e4 e5 2. Nf3 d6 (2... Nc6 3. Bb5)");
    EXPECT_TRUE(saved.is_computers_turn());
}

TEST(SavedGame, AnotherMoveIsATakeBackInPlayAndAVariationInAStudy) {
    for (const auto& [phase, moves] :
         {std::pair{Phase::playing, "1. a3 (1. e4 e5)"}, {Phase::studying, "1. e4 (1. a3) 1... e5"}}) {
        SavedGame saved = saved_from("e4 e5");
        saved.phase = phase;
        saved.go_to(0);
        play_in(saved, "a3");
        EXPECT_EQ(saved.game.movetext(), moves);
    }
}

TEST(SavedGame, IsNotReplacedByStrayTextFromTheClipboard) {
    for (const char* text : {"2024", "?", "1-0", "3.14", "; words"})
        EXPECT_THAT(test::error_of([&] { pasted_games("Clipboard", text); }), HasSubstr("no game")) << text;
}

TEST(SavedGame, RunsTheClockOfTheSideToMove) {
    SavedGame saved;
    saved.clocks.emplace(10'000, 10'000, 500);
    saved.run_clock(0);
    play_in(saved, "e4");
    saved.run_clock(7000);
    saved.stop_clock(9000);
    saved.run_clock(50'000);
    EXPECT_EQ(saved.clocks->left(white, 51'000), 10'500);
    EXPECT_EQ(saved.clocks->left(black, 51'000), 7000);
    saved.run_clock(58'000);
    EXPECT_EQ(saved.game.outcome(), (Outcome{Result::white_wins, Cause::time}));
}

TEST(SavedGame, DrawsOnTimeAgainstABareKing) {
    SavedGame saved = saved_from("[FEN \"k7/8/8/8/8/8/7P/K7 b\"] Kb8");
    saved.clocks.emplace(10, 10, 0);
    saved.run_clock(0);
    saved.run_clock(10);
    EXPECT_EQ(saved.game.outcome(), (Outcome{Result::draw, Cause::time}));
}

TEST(SavedGame, DrawsOnTimeIfTheOnlyMoveTakesTheLastPiece) {
    SavedGame saved = saved_from("[FEN \"1k6/8/K7/8/8/8/8/1R6 b\"] Ka8 Rb8+");
    saved.clocks.emplace(10, 10, 0);
    saved.run_clock(0);
    saved.run_clock(10);
    EXPECT_EQ(saved.game.outcome(), (Outcome{Result::draw, Cause::time}));
}

TEST(SavedGame, ReadsVersionOne) {
    const std::string frozen = test::read(test::source_file("tests/chess/core/saved-game-1.xml"));
    const SavedGame saved = saved_from_xml(frozen);
    EXPECT_EQ(saved.game.movetext(), "1. e4 {a < b & c} 1... e5 2. Nf3");
    EXPECT_EQ(saved.game.shown(), 2);
    EXPECT_EQ(saved.game.outcome(), (Outcome{Result::white_wins, Cause::resignation}));
    EXPECT_EQ(saved.computer, black);
    EXPECT_EQ(saved.source, (GameSource{"/home/me/games.pgn", 2, 18'000'000'000'000'000'000U}));
    EXPECT_EQ(saved.phase, Phase::finished);
}

TEST(SavedGame, ReadsVersionTwoAndWritesItAgain) {
    const std::string frozen = test::read(test::source_file("tests/chess/core/saved-game-2.xml"));
    const SavedGame saved = saved_from_xml(frozen);
    EXPECT_EQ(saved.game.last_move_text(), "1... c5");
    EXPECT_TRUE(saved.is_looking_back() && saved.work == Work::unsaved && saved.level == 4 &&
                saved.played == 2);

    tinyxml2::XMLPrinter printer;
    printer.OpenElement("chess-save");
    printer.PushAttribute("version", saved_game_version);
    write_saved_game(printer, saved, 0);
    printer.CloseElement();
    EXPECT_EQ(printer.CStr(), frozen);
}

TEST(SavedGame, ResumesInASideLine) {
    const auto resumed = [](const std::string& choices) {
        return saved_from_xml(
            "<chess-save version='1'><play computer='none' shown='1' studied='yes' archive-id='7'/>"
            "<side-line shown='2' choices='" +
            choices + "'/><pgn>1. e4 e5 (1... c5 2. Nf3) (no move) *</pgn></chess-save>");
    };
    const SavedGame saved = resumed("0 1 0");
    EXPECT_TRUE(saved.phase == Phase::studying && saved.game.length() == 3);
    EXPECT_EQ(saved.game.last_move_text(), "1... c5");
    for (const char* wrong : {"0 2", "0 3", "0 -1", "x"})
        EXPECT_EQ(resumed(wrong).game.last_move_text(), "1... e5") << wrong;
}

TEST(SavedGame, ReadsAsPeopleSaveIt) {
    const SavedGame saved = saved_from_xml(
        "\xEF\xBB\xBF<chess-save version='1'> \r\n\r\n<play computer='BLACK' shown='2' unsaved='Yes'/> \r\n"
        "<pgn>1. E4 \r\n\r\nE5 \r\n</pgn></chess-save>\r\n");
    EXPECT_EQ(saved.game.movetext(), "1. e4 e5");
    EXPECT_EQ(saved.computer, black);
    EXPECT_EQ(saved.work, Work::unsaved);
}

TEST(SavedGame, RefusesWhatMakesNoSense) {
    const auto error_in = [](const std::string& inside) {
        return test::error_of([&] { saved_from_xml("<chess-save>" + inside + "</chess-save>"); });
    };
    EXPECT_THAT(error_in("<play computer='none' shown='2'/><pgn>e4</pgn>"), HasSubstr("shown"));
    EXPECT_THAT(error_in("<play computer='red' shown='0'/><pgn/>"), HasSubstr("'red' is not a side"));
    EXPECT_THAT(error_in("<play computer='none' shown='0'/><pgn>e5</pgn>"), HasSubstr("illegal"));
}

}  // namespace
}  // namespace chess
