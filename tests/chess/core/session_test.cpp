#include "chess/core/helpers.h"
#include "chess/records/saved_game.h"

namespace chess {
namespace {

Session session_of(const std::string& pgn, std::optional<Side> computer = std::nullopt) {
    Session session;
    session.game = parse_pgn(pgn);
    session.computer = computer;
    return session;
}

void play_in(Session& session, const char* move) {
    session.play(parse_move(session.game.position(), move));
}

Session session_from_xml(const std::string& text) {
    tinyxml2::XMLDocument document;
    return read_session(base::parse_xml(document, text, "chess-save"));
}

TEST(Session, TakesBackToThePlayersTurn) {
    Session session = session_of("e4 e5 Nf3 Nc6 Bb5", white);
    session.take_back();
    EXPECT_EQ(session.game.shown(), 3);
    session.take_back();
    EXPECT_FALSE(session.can_take_back());
    session.redo();
    EXPECT_EQ(session.game.shown(), 3);
    play_in(session, "d6");
    EXPECT_EQ(session.game.line_text(0), "1. e4 e5 2. Nf3 d6");
    EXPECT_TRUE(session.is_computers_turn());
}

TEST(Session, KeepsAnAnnotatedLineAsAVariation) {
    Session session = session_of("1. e4 e5 (1... c5) 2. Nf3 {main} 1-0");
    session.game.show(1);
    play_in(session, "e6");
    EXPECT_EQ(session.game.line_text(0), "1. e4 e6 (1... e5 2. Nf3 {main} {1-0}) (1... c5)");
    EXPECT_FALSE(session.is_over());
}

TEST(Session, GoesOnWhenTheLastMoveIsMadeAgain) {
    for (const Cause cause : {Cause::resignation, Cause::agreement, Cause::time, Cause::recorded}) {
        Session session = session_of("e4 e5");
        session.clocks.emplace(0, 10, 0);
        session.end({Result::draw, cause});
        session.take_back();
        session.redo();
        EXPECT_TRUE(session.is_over());
        session.take_back();
        play_in(session, "e5");
        EXPECT_EQ(session.is_over(), cause == Cause::recorded);
        EXPECT_EQ(session.clocks.has_value(), cause != Cause::time);
    }
}

TEST(Session, IsWorthKeepingWhileUnfinishedOrChangedFromItsFile) {
    Session session = session_of("f3 e5");
    EXPECT_FALSE(session.is_worth_keeping());
    play_in(session, "g4");
    EXPECT_TRUE(session.is_worth_keeping());
    play_in(session, "Qh4");
    EXPECT_FALSE(session.is_worth_keeping());
    session.source = GameSource{"games.pgn"};
    EXPECT_TRUE(session.is_worth_keeping());
}

TEST(Session, IsNotReplacedByStrayTextFromTheClipboard) {
    for (const char* text : {"2024", "?", "1-0", "3.14", "; words"})
        EXPECT_THAT(test::error_of([&] { pasted_games("Clipboard", text); }), HasSubstr("no game")) << text;
}

TEST(Session, RunsTheClockOfTheSideToMove) {
    Session session;
    session.clocks.emplace(10'000, 10'000, 500);
    session.keep_time(0, false);
    play_in(session, "e4");
    session.keep_time(7000, false);
    session.keep_time(9000, true);
    session.keep_time(50'000, false);
    EXPECT_EQ(session.clocks->left(white, 51'000), 10'500);
    EXPECT_EQ(session.clocks->left(black, 51'000), 7000);
    session.keep_time(58'000, false);
    EXPECT_EQ(session.game.outcome(), (Outcome{Result::white_wins, Cause::time}));
    session.take_back();
    play_in(session, "d4");
    EXPECT_FALSE(session.clocks || session.is_over());
}

TEST(Session, DrawsOnTimeAgainstABareKing) {
    Session session = session_of("[FEN \"k7/8/8/8/8/8/7P/K7 b\"] Kb8");
    session.clocks.emplace(10, 10, 0);
    session.keep_time(0, false);
    session.keep_time(10, false);
    EXPECT_EQ(session.game.outcome(), (Outcome{Result::draw, Cause::time}));
}

TEST(SavedGame, ReadsVersionOneAndWritesItAgain) {
    const std::string frozen = test::read(test::source_file("tests/chess/core/saved-game-1.xml"));
    const Session session = session_from_xml(frozen);
    EXPECT_EQ(session.game.line_text(0), "1. e4 {a < b & c} 1... e5 2. Nf3");
    EXPECT_EQ(session.game.shown(), 2);
    EXPECT_EQ(session.game.outcome(), (Outcome{Result::white_wins, Cause::resignation}));
    EXPECT_EQ(session.computer, black);
    EXPECT_EQ(session.source, (GameSource{"/home/me/games.pgn", 2, 18'000'000'000'000'000'000U}));

    tinyxml2::XMLPrinter printer;
    printer.OpenElement("chess-save");
    printer.PushAttribute("version", saved_game_version);
    write_session(printer, session, 0);
    printer.CloseElement();
    EXPECT_EQ(printer.CStr(), frozen);
}

TEST(SavedGame, ReadsAsPeopleSaveIt) {
    const Session session = session_from_xml(
        "\xEF\xBB\xBF<chess-save version='1'> \r\n\r\n<play computer='BLACK' shown='2' unsaved='Yes'/> \r\n"
        "<pgn>1. E4 \r\n\r\nE5 \r\n</pgn></chess-save>\r\n");
    EXPECT_EQ(session.game.line_text(0), "1. e4 e5");
    EXPECT_EQ(session.computer, black);
    EXPECT_TRUE(session.unsaved);
}

TEST(SavedGame, RefusesWhatMakesNoSense) {
    const auto error_in = [](const std::string& inside) {
        return test::error_of([&] { session_from_xml("<chess-save>" + inside + "</chess-save>"); });
    };
    EXPECT_THAT(error_in("<play computer='none' shown='2'/><pgn>e4</pgn>"), HasSubstr("shown"));
    EXPECT_THAT(error_in("<play computer='red' shown='0'/><pgn/>"), HasSubstr("'red' is not a side"));
    EXPECT_THAT(error_in("<play computer='none' shown='0'/><pgn>e5</pgn>"), HasSubstr("illegal"));
}

}  // namespace
}  // namespace chess
