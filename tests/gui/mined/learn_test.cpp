#include "base/files.h"
#include "gui/mined/player.h"
#include "mined/play/exercise.h"
#include "mined/rules/levels.h"

namespace mined {
namespace {

// Takes the course in the real program, and plays each exercise on a copy too, to know its moves.
class Pupil : public Player {
public:
    Pupil() : Player(level_named("learn").size, {"--level", "learn"}) {
        board();
        desktop.keys("alt+h l");
        desktop.wait_until_active(help + "Learn to play");
        desktop.keys("Tab Tab Return");
    }

    void take_course(const std::function<void(Exercise&)>& solve) {
        int steps = 0;
        for (const desk::Topic& topic : book.topics()) {
            if (!topic.title.starts_with("Step ")) continue;
            desktop.wait_until_active(page = help + topic.title);
            for (const desk::Span* span : desk::spans_of(topic)) {
                if (span->kind != desk::Span::Kind::exercise) continue;
                SCOPED_TRACE(span->exercise.id);
                EXPECT_FALSE(is_solved(span->exercise.id));
                Exercise copy = Exercise::from_book(*span);
                desktop.keys("Tab");
                solve(copy);
                ASSERT_TRUE(test::eventually([&] { return is_solved(span->exercise.id); }));
            }
            desktop.keys("Tab Return");
            ++steps;
        }
        EXPECT_EQ(steps, 12);
        desktop.wait_until_active(help + "The last step: A real game");
        desktop.keys("Tab Return");
        desktop.wait_until_active(main_title);
        EXPECT_TRUE(test::eventually([&] { return stored().find("10x10x12") != std::string::npos; }));
    }

    // Uncovers a square that it must not, if there is one.
    static std::optional<Move> mistake_in(const Exercise& exercise) {
        for (int index = 0; index < exercise.position().size().squares(); ++index) {
            const Move move{Move::Kind::uncover, exercise.position().size().square(index)};
            Exercise tried = exercise;
            tried.play(move);
            if (tried.answer().kind == Answer::Kind::wrong) return move;
        }
        return std::nullopt;
    }
    static Move next_move(Exercise& exercise) {
        exercise.show();
        const Answer& answer = exercise.answer();
        if (answer.reason.text.ends_with("around the lit number."))
            return {Move::Kind::clear_around, answer.reason.numbers.at(0)};
        return {answer.mine ? Move::Kind::mark : Move::Kind::uncover, answer.square.value_or(Square())};
    }
    bool comes_to_show_blast(bool shown) const {
        return test::eventually([&] {
            const test::Rect inside =
                desktop.area(page).inset(30);  // The program's icon has the same colour.
            return desktop.screenshot(test::Rect{inside.x - 20, inside.y, inside.w, inside.h})
                       .has(test::colour::blast) == shown;
        });
    }

    const std::string help = main_title + " Help - ";
    const desk::HelpBook book = desk::HelpBook::read(test::source_file("help/mined.xml"));
    std::string page;

private:
    std::string stored() const {
        const std::string path = home / ".config/mined-game/mined.xml";
        return base::exists(path) ? test::read(path) : "";
    }
    bool is_solved(const std::string& id) const {
        return stored().find("\"solved-" + id + "\"") != std::string::npos;
    }
};

TEST(Course, CanBeTakenByKeysWithMistakes) {
    Pupil pupil;
    const auto make = [&](Move move) {
        std::string keys = "Home";
        for (int x = 0; x < move.square.x; ++x) keys += " Right";
        for (int y = 0; y < move.square.y; ++y) keys += " Down";
        pupil.desktop.keys(keys + (move.marks() ? " f" : " space"));
    };
    pupil.take_course([&](Exercise& copy) {
        if (const auto mistake = Pupil::mistake_in(copy)) {
            make(*mistake);
            ASSERT_TRUE(pupil.comes_to_show_blast(true));
        }
        while (!copy.is_done()) {
            const Move move = Pupil::next_move(copy);
            make(move);
            copy.play(move);
        }
    });
}

TEST(Course, CanBeTakenByMouseWithMistakes) {
    Pupil pupil;
    // Show me puts the cursor on its square, which tells where the board is just now.
    const auto click = [&](const Answer& shown, Move move, bool is_followed) {
        pupil.desktop.keys("h");
        const auto light = !shown.risks.empty() ? test::colour::hint_subject
                           : shown.mine         ? test::colour::hint_mine
                                                : test::colour::hint_safe;
        test::Rect cursor;
        ASSERT_TRUE(test::eventually([&] {
            const test::Screenshot seen = pupil.desktop.screenshot(pupil.page);
            cursor = seen.box_of(test::colour::board_cursor);
            return !cursor.empty() && cursor.w == cursor.h && seen.part(cursor).has(light);
        }));
        const Square from = shown.square.value_or(Square());
        const test::Rect square =
            cursor.moved((move.square.x - from.x) * cursor.w, (move.square.y - from.y) * cursor.w);
        pupil.desktop.click({square.x + square.w / 2, square.y + square.h / 2},
                            move.marks()                       ? test::Desktop::button_2
                            : move.kind == Move::Kind::uncover ? test::Desktop::button_1
                                                               : test::Desktop::middle);
        // Until the move is judged, this light could be taken for the next.
        ASSERT_TRUE(!is_followed ||
                    test::eventually([&] { return !pupil.desktop.screenshot(cursor).has(light); }));
    };
    pupil.take_course([&](Exercise& copy) {
        if (const auto mistake = Pupil::mistake_in(copy)) {
            copy.show();
            click(copy.answer(), *mistake, false);
            ASSERT_TRUE(pupil.comes_to_show_blast(true));
            pupil.desktop.keys("a");
            ASSERT_TRUE(pupil.comes_to_show_blast(false));
        }
        while (!copy.is_done() && !testing::Test::HasFailure()) {
            const Move move = Pupil::next_move(copy);
            const Answer shown = copy.answer();
            copy.play(move);
            click(shown, move, !copy.is_done());
        }
    });
}

TEST(Course, SpaceMarksTheMineThatIsShown) {
    Pupil pupil;
    pupil.desktop.wait_until_active(pupil.help + "Step 1: Uncovering");
    pupil.desktop.keys("alt+f alt+f");
    pupil.desktop.wait_until_active(pupil.page = pupil.help + "Step 3: Marking");
    const auto comes_to_light = [&](std::uint32_t colour) {
        return test::eventually([&] { return pupil.desktop.screenshot(pupil.page).has(colour); });
    };
    pupil.desktop.keys("Tab h");
    ASSERT_TRUE(comes_to_light(test::colour::hint_mine));
    pupil.desktop.keys("space");
    ASSERT_TRUE(comes_to_light(test::colour::hint_subject));
    EXPECT_TRUE(pupil.comes_to_show_blast(false));
}

TEST(Practice, PausesTheGameUnderWay) {
    Player game({4, 3, 2});
    game.restart_on("*..*\n....\n....\n");
    game.desktop.keys("End space alt+a p");
    game.desktop.wait_until_active("Practice");
    game.desktop.keys("Escape");
    game.desktop.wait_until_active(main_title);
    EXPECT_TRUE(game.comes_to_have({0, 0}, test::colour::paused_board));
}

TEST(Practice, TheLoseBoxLeadsToItAndOnlyTheFirstToTheCourse) {
    Player game({4, 3, 2});
    const auto lose = [&] {
        game.restart_on("*..*\n....\n....\n");
        game.click({0, 2});
        game.click({0, 0});
        game.desktop.wait_until_active("You Lose");
        return game.desktop.area("You Lose").h;
    };
    const int first_height = lose();
    game.desktop.keys("l");
    game.desktop.wait_until_active(main_title + " Help - Learn to play");
    game.desktop.keys("F3");
    game.desktop.wait_until_active(main_title);
    game.desktop.keys("F3");
    game.process().wait();

    EXPECT_LT(lose(), first_height);
    game.desktop.keys("p");
    game.desktop.wait_until_active("Practice");
    ASSERT_TRUE(
        test::eventually([&] { return game.desktop.screenshot("Practice").has(test::colour::open_square); }));
    game.desktop.keys("Home Right space");
    const std::string record = game.home / ".local/share/mined-game/mined-practice.xml";
    EXPECT_TRUE(test::eventually([&] {
        return base::exists(record) &&
               test::read(record).find(R"(kind="mistakes" tried="1" right="1")") != std::string::npos;
    }));
}

TEST(Practice, ItAndTheLoseBoxFitASmallScreenAtTwiceTheSize) {
    test::Desktop laptop("openbox", "1280x768");
    Player game({5, 3, 2}, {}, laptop);
    const auto fits = [&](const char* title) {
        const test::Rect window = laptop.area(title);
        return window.x >= 0 && window.y >= 0 && window.right() <= 1280 && window.bottom() <= 768;
    };
    game.restart({"--scale", "2", game.home.write("board.txt", "..*..\n.....\n....*\n")});
    // Clearing around a wrong flag gives the longest verdict.
    laptop.keys("Home Right space Down f Up space");
    laptop.wait_until_active("You Lose");
    const int short_height = laptop.area("You Lose").h;
    laptop.keys("alt+f");
    ASSERT_TRUE(test::eventually([&] { return laptop.area("You Lose").h > short_height + 100; }));
    EXPECT_TRUE(fits("You Lose"));
    laptop.keys("alt+p");
    laptop.wait_until_active("Practice");
    EXPECT_TRUE(fits("Practice"));
}

TEST(Practice, AHugeBoardKeepsItsSquaresReadableAndScrollsToTheAnswer) {
    Player game({64, 36, 3});
    std::string rows;
    for (int y = 0; y < 34; ++y) rows += std::string(64, '.') + "\n";
    game.restart_on(rows + std::string(61, '.') + "*.*\n" + std::string(61, '.') + "*..\n");
    game.click({0, 0});
    game.click({61, 34});
    game.desktop.wait_until_active("You Lose");
    game.desktop.keys("p");
    game.desktop.wait_until_active("Practice");
    EXPECT_TRUE(test::eventually([&] {
        game.desktop.keys("Home h");
        const test::Screenshot seen = game.desktop.screenshot("Practice");
        const test::Rect cursor = seen.box_of(test::colour::board_cursor);
        return cursor.w == 16 && cursor.h == 16 && seen.part(cursor).has(test::colour::hint_safe);
    }));
}

TEST(Grades, ChoosingOneSwitchesNoGuessBoardsOnAndATinyBoardSaysItHasNone) {
    Player game({2, 2, 2}, {"--size", "2x2x2"});
    game.board();
    game.desktop.keys("alt+o g h Home space");
    game.desktop.wait_until_active("No Such Board");
    game.desktop.keys("alt+p");
    EXPECT_TRUE(game.comes_to_show("2H\nHH\n"));
}

}  // namespace
}  // namespace mined
