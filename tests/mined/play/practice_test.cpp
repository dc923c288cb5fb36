#include "mined/play/practice.h"

#include "mined/play/table.h"
#include "mined/solver/helpers.h"

namespace mined {
namespace {

using Kind = Practice::Kind;

class PracticeTest : public testing::Test, public Table {
protected:
    PracticeTest() { open(); }

    void open() {
        practice.emplace(run->host());
        run->settle();
    }
    void choose(Kind kind) {
        practice->choose(kind);
        run->settle();
    }
    void next() {
        practice->next();
        run->settle();
    }
    const Position& position() const { return practice->exercise().value().position(); }
    void answer(bool right) {
        const Odds odds = odds_of(position());
        for (const Square square : covered_in(position())) {
            if (position().at(square) == Position::flagged || (odds.risk(square) == 0) != right) continue;
            practice->play().play({Move::Kind::uncover, square});
            return run->settle();
        }
        practice->play().show();
        run->settle();
    }
    // The bottom row opens, and the second click is a guess though the 1-1 proves a square.
    void lose_on(const std::string& top_row) {
        set_up(top_row + "\n" + std::string(top_row.size(), '.') + "\n" + std::string(top_row.size(), '.') +
               "\n");
        uncover({0, 2});
        uncover({static_cast<int>(top_row.find('*')), 0});
        run->settle();
    }

    const std::string path = home / "data/mined-practice.xml";
    std::optional<Practice> practice;
};

TEST_F(PracticeTest, OnlyTheFirstAnswerCountsAndItIsKept) {
    choose(Kind::two);
    run->loop.pass(3000);
    answer(false);
    answer(true);
    EXPECT_TRUE(practice->exercise().value().is_done());
    next();
    next();
    run->loop.pass(3'600'000);
    answer(true);
    open();
    EXPECT_EQ(practice->chosen(), Kind::two);
    EXPECT_EQ(practice->record().total("two"), (Tally{2, 1, 183'000}));
    EXPECT_EQ(practice->record().days("").size(), 1U);
    EXPECT_EQ(practice->record().total("one"), Tally());
}

TEST_F(PracticeTest, ItTouchesNeitherTheGameNorTheHistory) {
    play->choose_level({16, 16, 40});
    uncover({0, 0});
    const Replay before = play->recording().replay();
    for (const Kind kind : {Kind::count, Kind::mistakes, Kind::chain}) choose(kind);
    practice->play().show();
    run->settle();
    EXPECT_EQ(practice->record().total("chain"), (Tally{1, 0, 0}));
    EXPECT_TRUE(play->recording().replay() == before && !play->assisted());
    EXPECT_FALSE(base::exists(home / "data/mined-history.sqlite"));
}

TEST_F(PracticeTest, AKindThatIsMissedComesBackMoreOften) {
    std::map<Kind, int> dealt;
    for (int round = 0; round < 120; ++round) {
        ++dealt[practice->dealt()];
        if (round < 30) answer(practice->dealt() != Kind::two);
        next();
    }
    for (const Kind other : {Kind::one, Kind::chain, Kind::count}) {
        EXPECT_GT(dealt[other], 5);
        EXPECT_GT(dealt[Kind::two], 3 * dealt[other] / 2);
    }
}

TEST_F(PracticeTest, MyMistakesComeFromTheHistoryAndMissedOnesReturn) {
    choose(Kind::mistakes);
    EXPECT_FALSE(practice->exercise());
    for (const char* row : {"*..*", "*..*..*", "*..*.", ".*..*", ".*..*."}) lose_on(row);
    std::map<int, int> dealt;  // by width
    for (int round = 0; round < 60; ++round) {
        next();
        ++dealt[position().size().width];
        answer(position().size().width != 7);
    }
    EXPECT_EQ(dealt.size(), 4U);
    EXPECT_GT(dealt[7], 3 * dealt[4] / 2);
    EXPECT_EQ(practice->record().total("mistakes").tried, 60);
}

TEST_F(PracticeTest, ALostPositionLosesItsUnprovedFlags) {
    practice->start_with(position_from("4x2x2 FHFH 1111"));
    run->settle();
    EXPECT_EQ(position(), position_from("4x2x2 FHHH 1111"));
    EXPECT_EQ(practice->chosen(), Kind::mistakes);
}

TEST_F(PracticeTest, ReadsVersion1AndAddsToWhatAnotherCopyStored) {
    choose(Kind::one);
    home.write(
        "data/mined-practice.xml",
        R"(<mined-practice version="1"><day date="2026-01-02" kind="one" tried="4" right="3" time-ms="9000"/>)"
        R"(<mistake key="00000000000000ab" weight="24"/></mined-practice>)");
    answer(true);
    open();
    EXPECT_EQ(practice->record().total(""), (Tally{5, 4, 9000}));
    EXPECT_EQ(practice->record().days("one").size(), 2U);
    EXPECT_EQ(practice->record().weight_of_mistake("00000000000000ab"), 24);
}

TEST_F(PracticeTest, ANewerRecordIsLeftAloneAndADamagedOneSetAside) {
    const std::string newer = R"(<mined-practice version="2"/>)";
    home.write("data/mined-practice.xml", newer);
    open();
    answer(true);
    EXPECT_EQ(test::read(path), newer);
    home.write("data/mined-practice.xml", R"(<mined-practice version="1"><day tried="0"/></mined-practice>)");
    open();
    EXPECT_TRUE(base::exists(path + ".damaged"));
    EXPECT_EQ(run->told.size(), 2U);
}

}  // namespace
}  // namespace mined
