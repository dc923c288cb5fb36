#include "mined/play/table.h"

namespace mined {
namespace {

// The 1 at (1, 0) proves the mine at (2, 0), and the count proves the rest safe.
class AssistantTest : public testing::Test, public Table {
protected:
    AssistantTest() {
        set_up("..*..\n");
        uncover({0, 0});
        assistant.on_hint = [this] { ++hints_told; };
    }

    Assistant& assistant = play->assistant();
    int hints_told = 0;
};

TEST_F(AssistantTest, AHintLastsUntilTheNextMove) {
    assistant.ask_for_hint();
    run->settle();
    ASSERT_NE(assistant.hint(), nullptr);
    EXPECT_EQ(assistant.hint()->square, (Square{2, 0}));
    mark({2, 0});
    EXPECT_EQ(assistant.hint(), nullptr);
    EXPECT_EQ(hints_told, 2);
}

TEST_F(AssistantTest, AGuessUnderAFlagSaysThatTheFlagMustGo) {
    set_up("*..\n");
    uncover({1, 0});
    const auto hint_text = [&] {
        assistant.ask_for_hint();
        run->settle();
        return assistant.hint()->text;
    };
    EXPECT_THAT(hint_text(), testing::EndsWith("50%."));
    mark(assistant.hint()->square);
    EXPECT_THAT(hint_text(), testing::HasSubstr("Remove it before you uncover the square"));
}

TEST_F(AssistantTest, TheKeyThatUncoversFlagsALitMineHoweverItWasMarked) {
    run->settings.set(setting::question_marks, true);
    for (int marks = 0; marks < 3; ++marks) {
        set_up("..*..\n");
        uncover({0, 0});
        for (int made = 0; made < marks; ++made) mark({2, 0});
        assistant.explain({2, 0});
        run->settle();
        for (int presses = 0; presses < 2; ++presses) play->uncover_by_key({2, 0});
        EXPECT_EQ(play->field().cover({2, 0}), Cover::flag) << marks;
    }
}

TEST_F(AssistantTest, AHintThatFinishesAsTheWindowClosesDoesNothing) {
    assistant.ask_for_hint();
    ASSERT_TRUE(run->loop.do_work());
    run->scope.end();
    run->settle();
    EXPECT_EQ(assistant.hint(), nullptr);
    EXPECT_EQ(hints_told, 0);
}

TEST_F(AssistantTest, AnAnswerIsDroppedAfterAMoveOrAPauseOrANewGame) {
    for (const auto& change : std::vector<std::function<void()>>{[this] {
                                                                     mark({4, 0});
                                                                 },
                                                                 [this] { play->set_paused(true); },
                                                                 [this] { play->new_game(); }}) {
        assistant.ask_for_hint();
        run->loop.do_work();
        change();
        run->settle();
        EXPECT_EQ(hints_told, 0);
    }
}

TEST_F(AssistantTest, EachKindOfHelpMarksTheGameAssisted) {
    for (const auto& help : std::vector<std::function<void()>>{
             [this] { assistant.ask_for_hint(); }, [this] { assistant.explain({}); },
             [this] { assistant.toggle_odds(); }, [this] { assistant.set_playing(true); }}) {
        play->choose_level({9, 9, 40});
        uncover({0, 0});
        ASSERT_TRUE(play->is_live());
        EXPECT_FALSE(play->assisted() || assistant.odds().is_on() || assistant.is_playing());
        help();
        EXPECT_TRUE(play->assisted());
    }
}

TEST_F(AssistantTest, AHintBeforeTheFirstClickIsFree) {
    play->new_game();
    assistant.ask_for_hint();
    run->settle();
    EXPECT_THAT(assistant.hint()->text, testing::HasSubstr("start wherever you like"));
    EXPECT_FALSE(play->assisted());
}

TEST_F(AssistantTest, ItPlaysAtItsSpeedAndStopsOutOfView) {
    run->settings.set(setting::watch_speed, 1);
    assistant.set_playing(true);
    for (const std::size_t moves : {2U, 2U, 3U}) {
        run->settle();
        EXPECT_EQ(play->game().moves().size(), moves);
        run->loop.pass(500);
    }
    play->set_in_view(false);
    EXPECT_FALSE(assistant.is_playing());
}

TEST_F(AssistantTest, TheProofOfALossShowsOnTheFieldBeforeIt) {
    const Field before = play->field();
    uncover({2, 0});
    assistant.judge_loss();
    run->settle();
    EXPECT_EQ(assistant.verdict().value_or(Verdict()).text, "The numbers showed that this was a mine.");
    assistant.show_proof();
    EXPECT_EQ(assistant.shown_field(), before);
    assistant.drop_hint();
    EXPECT_EQ(assistant.shown_field().result(), Result::lost);
}

}  // namespace
}  // namespace mined
