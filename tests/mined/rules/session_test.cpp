#include "mined/rules/session.h"

#include <gtest/gtest.h>

#include "mined/records/saved_game.h"
#include "mined/rules/helpers.h"
#include "support/errors.h"

namespace mined {
namespace {

using Kind = Event::Kind;

Session session_on(const Board& board) {
    return {Replay{board, {}, false, 16, {}, {}}, board.size(), 0, 0};
}

void send_at(Session& session, std::initializer_list<Kind> kinds, Square square, Session::Time now = 0) {
    for (const Kind kind : kinds) session.handle({kind, 0, square.x * 16 + 3, square.y * 16 + 3}, now);
}

void click_at(Session& session, Square square, Session::Time now = 0) {
    send_at(session, {Kind::left_press, Kind::left_release}, square, now);
}

// A 1 at (1, 1) with its mine flagged, and a far mine that keeps the game going.
Session ready_to_clear() {
    Session session = session_on(board_from("*..*.\n...*.\n...*.\n"));
    click_at(session, {1, 1});
    send_at(session, {Kind::right_press, Kind::right_release}, {0, 0});
    return session;
}

Session read_save(const std::string& xml) {
    tinyxml2::XMLDocument document;
    return read_saved_game(base::parse_xml(document, xml, "mined-save"));
}

std::string save_text(const Session& session, Session::Time now) {
    tinyxml2::XMLPrinter printer;
    printer.OpenElement("mined-save");
    saved_game_writer(session, now)(printer);
    printer.CloseElement();
    return printer.CStr();
}

TEST(MouseRules, Button1ActsOnReleaseWhereThePointerIsThen) {
    Session session = ready_to_clear();
    send_at(session, {Kind::left_press}, {3, 0});
    EXPECT_EQ(session.pressed(), (std::vector<Square>{{3, 0}}));
    send_at(session, {Kind::move, Kind::left_release}, {2, 0});
    EXPECT_EQ(session.field().cover({2, 0}), Cover::open);
    EXPECT_EQ(session.field().result(), Result::unfinished);

    send_at(session, {Kind::left_press}, {3, 0});
    session.handle({Kind::left_release, 0, -1, 3}, 0);
    EXPECT_EQ(session.field().safe_uncovered(), 2);
}

TEST(MouseRules, EveryWayToClearAroundWorks) {
    for (const auto kinds :
         {std::initializer_list<Kind>{Kind::left_press, Kind::right_press, Kind::right_release},
          {Kind::right_press, Kind::left_press, Kind::left_release},
          {Kind::shift_press, Kind::left_release},
          {Kind::middle_press, Kind::middle_release}}) {
        Session session = ready_to_clear();
        send_at(session, kinds, {1, 1});
        EXPECT_EQ(session.field().safe_uncovered(), 8);
    }
}

TEST(MouseRules, TheSecondReleaseOfAChordDoesNothing) {
    Session session = ready_to_clear();
    send_at(session, {Kind::left_press, Kind::right_press, Kind::right_release}, {4, 0});
    send_at(session, {Kind::left_release}, {3, 0});
    EXPECT_EQ(session.field().safe_uncovered(), 1);
    EXPECT_EQ(session.field().result(), Result::unfinished);
    EXPECT_EQ(session.field().cover({4, 0}), Cover::covered);
}

TEST(Session, APlainClickClearsAroundOnlyBySettingAndIsRecordedWithShift) {
    Session session = ready_to_clear();
    click_at(session, {1, 1});
    EXPECT_EQ(session.field().safe_uncovered(), 1);
    session.set_click_clears(true);
    send_at(session, {Kind::left_press}, {1, 1});
    EXPECT_EQ(session.pressed().size(), 7U);
    send_at(session, {Kind::left_release}, {1, 1});
    EXPECT_EQ(session.field().safe_uncovered(), 8);
    EXPECT_EQ(session.replay().events.rbegin()[1].kind, Kind::shift_press);
}

TEST(Session, TheClockRunsFromTheFirstUncoverWithoutPauses) {
    Session session = session_on(board_from(".*.\n"));
    send_at(session, {Kind::right_press, Kind::right_release}, {1, 0}, 500);
    click_at(session, {0, 0}, 1000);
    session.set_paused(true, 1400);
    click_at(session, {2, 0}, 2000);
    EXPECT_FALSE(session.is_over());
    session.set_paused(false, 9000);
    click_at(session, {2, 0}, 9100);
    EXPECT_EQ(session.elapsed(20'000), 500);
    EXPECT_EQ(play(session.replay()).time_ms(), 500);
    EXPECT_FALSE(session.assisted());
}

TEST(Session, UndoTakesBackAFatalClickAndMarksTheGameAssisted) {
    Session session = ready_to_clear();
    const Field before = session.field();
    click_at(session, {3, 0}, 100);
    session.handle({Kind::undo}, 5000);
    EXPECT_EQ(session.field(), before);
    EXPECT_TRUE(session.assisted());
    EXPECT_EQ(session.elapsed(5050), 150);
    session.handle({Kind::redo}, 5050);
    EXPECT_EQ(session.field().result(), Result::lost);
}

TEST(Session, ItsReplayAndItsSaveGiveTheSameGame) {
    test::check_property([] {
        const Board board = pick_board();
        Session session(board.size(), {FirstSquare::safe, test::pick(0, 1) == 1}, test::pick(0, 1) == 1,
                        ~std::uint64_t{0});
        session.set_click_clears(test::pick(0, 1) == 1);
        Session::Time now = 0;
        for (int events = test::pick(0, 150); events > 0; --events) {
            now += test::pick(0, 40);
            if (test::pick(0, 30) == 0 || session.paused()) session.set_paused(!session.paused(), now);
            const Event event{static_cast<Kind>(test::pick(0, 11)), 0,
                              test::pick(-5, board.size().width * 16 + 5),
                              test::pick(-5, board.size().height * 16 + 5)};
            if (session.first_square_of(event)) session.lay(board, FirstSquare::safe);
            session.handle(event, now);
        }
        const Session loaded = read_save(save_text(session, now));
        RC_ASSERT(loaded.field() == session.field());
        RC_ASSERT(loaded.game().moves() == session.game().moves());
        RC_ASSERT(loaded.game().clicks() == session.game().clicks());
        RC_ASSERT(loaded.game().can_redo() == session.game().can_redo());
        RC_ASSERT(loaded.game().question_marks() == session.game().question_marks());
        RC_ASSERT(loaded.elapsed(now + 999) == session.elapsed(now));
        RC_ASSERT(loaded.assisted() == session.assisted());
        RC_ASSERT(loaded.seed() == session.seed());
        RC_ASSERT(!loaded.game().mouse().any_button_down());
        RC_ASSERT(save_text(read_save(save_text(loaded, 0)), 0) == save_text(loaded, 0));
    });
}

TEST(SavedGame, TheFrozenSampleOfVersion1Opens) {
    const Session session = read_save(R"(<?xml version="1.0"?>
<mined-save version="1">
    <game size="5x3x4" seed="7" time-ms="1234" assisted="yes">01050300002000908408010026260200000003001f1f04000000</game>
</mined-save>
)");
    EXPECT_EQ(session.field(), ready_to_clear().field());
    EXPECT_EQ(session.elapsed(0), 1234);
    EXPECT_TRUE(session.assisted() && session.paused());
}

TEST(SavedGame, ReadsAsPeopleSaveIt) {
    const Session session = read_save(
        "\xEF\xBB\xBF<MINED-SAVE version='1'> \r\n\r\n<Game Size='5X3X4' seed='7' time-ms='1234' "
        "assisted='Yes'> \r\n"
        "01050300002000908408010026260200000003001F1F04000000 \r\n</Game></MINED-SAVE>\r\n");
    EXPECT_EQ(session.field(), ready_to_clear().field());
    EXPECT_TRUE(session.assisted());
}

TEST(SavedGame, DamageIsAnErrorWithItsLine) {
    const auto error_in = [](const std::string& size, const std::string& moves) {
        return test::error_of([&] {
            read_save("<mined-save>\n<game size='" + size + "' seed='1' time-ms='0'>" + moves +
                      "</game></mined-save>");
        });
    };
    const std::string good = save_text(ready_to_clear(), 0);
    const std::size_t start = good.find("\">") + 2;
    const std::string moves = good.substr(start, good.find("</game>") - start);
    EXPECT_EQ(error_in("5x3x4", moves), "no error");
    EXPECT_EQ(error_in("6x3x4", moves), "line 2: the board is not of the stated size");
    EXPECT_EQ(error_in("5x3x4", "xyz"), "line 2: the moves are not in hexadecimal");
    EXPECT_TRUE(error_in("5x3x4", moves.substr(0, 8)).starts_with("line 2: "));
}

}  // namespace
}  // namespace mined
