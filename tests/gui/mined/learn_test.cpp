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
            desktop.keys("ctrl+Next");
            ++steps;
        }
        EXPECT_EQ(steps, 12);
        desktop.wait_until_active(help + "The last step: A real game");
        desktop.keys("Tab Return");
        desktop.wait_until_active(main_title);
        EXPECT_TRUE(test::eventually([&] { return stored().find("\"no-guess") != std::string::npos; }));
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
        if (answer.hint.text.ends_with("around the highlighted number."))
            return {Move::Kind::clear_around, answer.hint.numbers.at(0)};
        return {answer.hint.is_mine() ? Move::Kind::mark : Move::Kind::uncover, answer.hint.square};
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
        const auto light = !shown.hint.is_proof() ? test::colour::hint_subject
                           : shown.hint.is_mine() ? test::colour::hint_mine
                                                  : test::colour::hint_safe;
        test::Rect cursor;
        ASSERT_TRUE(test::eventually([&] {
            const test::Screenshot seen = pupil.desktop.screenshot(pupil.page);
            cursor = seen.box_of(test::colour::board_cursor);
            return !cursor.empty() && cursor.w == cursor.h && seen.part(cursor).has(light);
        }));
        const Square from = shown.hint.square;
        const test::Rect square =
            cursor.moved((move.square.x - from.x) * cursor.w, (move.square.y - from.y) * cursor.w);
        pupil.desktop.click({square.x + square.w / 2, square.y + square.h / 2},
                            move.marks()                       ? test::Desktop::button_2
                            : move.kind == Move::Kind::uncover ? test::Desktop::button_1
                                                               : test::Desktop::middle);
        // Until the move is judged, this square could be taken for the next one that is shown.
        ASSERT_TRUE(!is_followed || test::eventually([&] {
            return !pupil.desktop.screenshot(cursor).has(test::colour::board_cursor);
        }));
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
    pupil.desktop.wait_until_active(pupil.page = pupil.help + "Step 3: Flagging mines");
    const auto cursor_comes_to_have = [&](std::uint32_t colour) {
        return test::eventually([&] {
            const test::Screenshot seen = pupil.desktop.screenshot(pupil.page);
            const test::Rect cursor = seen.box_of(test::colour::board_cursor);
            return !cursor.empty() && seen.part(cursor).has(colour);
        });
    };
    pupil.desktop.keys("alt+m");
    ASSERT_TRUE(cursor_comes_to_have(test::colour::hint_mine));
    pupil.desktop.keys("space");
    EXPECT_TRUE(cursor_comes_to_have(test::colour::flag));
}

TEST(Course, AnAnswerMovesNothing) {
    Pupil pupil;
    pupil.desktop.wait_until_active(pupil.help + "Step 1: Uncovering");
    pupil.desktop.keys("alt+f alt+f alt+f alt+f alt+f");
    pupil.desktop.wait_until_active(pupil.page = pupil.help + "Step 6: The pattern 1-2");
    const auto cursor = [&] {
        return pupil.desktop.screenshot(pupil.page).box_of(test::colour::board_cursor);
    };
    pupil.desktop.keys("Tab Tab");
    pupil.desktop.wait_until_handled(pupil.page);
    ASSERT_TRUE(test::eventually([&] { return !cursor().empty(); }));
    const test::Rect before = cursor();
    pupil.desktop.keys("space");
    ASSERT_TRUE(pupil.comes_to_show_blast(true));
    EXPECT_EQ(cursor(), before);
}

TEST(Course, ClosesOldSearchResults) {
    Pupil pupil;
    pupil.desktop.wait_until_active(pupil.page = pupil.help + "Step 1: Uncovering");
    const auto fields = [&] {
        return pupil.desktop.screenshot(pupil.page).box_of(test::colour::usual.field);
    };
    pupil.desktop.wait_until_handled(pupil.page);
    const test::Rect alone = fields();
    ASSERT_FALSE(alone.empty());
    pupil.desktop.keys("ctrl+s s t e p space 1 space u n c o v e r i n g");
    pupil.desktop.wait_for_title(pupil.help + "Search");
    pupil.desktop.keys("Return");
    pupil.desktop.wait_until_active(pupil.page);
    EXPECT_TRUE(test::eventually([&] { return fields() == alone; }));
}

TEST(Course, BookmarksToTheOldLessonsLeadToItsSteps) {
    Player game({8, 8, 10});
    game.desktop.wait_until_active(main_title);
    game.desktop.keys("F3");
    game.process().wait();
    game.home.write(".config/mined-game/mined.xml",
                    "<settings version='1'><setting key='help-bookmarks' "
                    "value='lesson-one-number|lesson-wrong-flag|lesson-guess|'/></settings>");
    game.restart({});
    game.desktop.keys("alt+h l");
    game.desktop.wait_until_active(main_title + " Help - Learn to play");
    // The first two are one topic now, so the second line is the third bookmark.
    game.desktop.keys("ctrl+m Down Return");
    EXPECT_TRUE(
        test::eventually([&] { return game.desktop.active_title().ends_with("Step 12: The best guess"); }));
}

TEST(Board, DigitsAreWholeOnSmallSquares) {
    std::string rows = ".*" + std::string(62, '.') + "\n**" + std::string(62, '.') + "\n";
    for (int y = 2; y < 36; ++y) rows += std::string(64, '.') + "\n";
    Player game({64, 36, 3});
    game.restart_on(rows);
    game.desktop.keys("Home space F3");
    game.process().wait();
    for (const auto& [screen, width, height] :
         {std::tuple{"790x700", 5, 7}, {"480x700", 3, 5}, {"380x700", 3, 5}}) {
        test::Desktop small("openbox", screen);
        const test::Process resumed({test::built_program("mined")}, small.environment(game.home.path()));
        small.wait_until_active(main_title);
        small.keys("p");
        test::Rect three;
        ASSERT_TRUE(test::eventually([&] {
            three = small.screenshot(main_title).box_of(test::colour::numbers[2]);
            return !three.empty();
        }));
        EXPECT_EQ(std::pair(three.w, three.h), std::pair(width, height)) << screen;
    }
}

void practise_the_loss(const Player& game) {
    game.open_when_idle("alt+s", "Hint");  // Greyed until the verdict is in.
    game.desktop.keys("alt+p");
    game.desktop.wait_until_active("Practice");
}

TEST(Practice, PausesTheGameUnderWay) {
    Player game({4, 3, 2});
    game.restart_on("*..*\n....\n....\n");
    game.desktop.keys("End space alt+h a");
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
    game.desktop.keys("F3");
    game.process().wait();

    EXPECT_LT(lose(), first_height);
    practise_the_loss(game);
    ASSERT_TRUE(
        test::eventually([&] { return game.desktop.screenshot("Practice").has(test::colour::open_square); }));
    game.desktop.keys("Home Right space");
    const std::string record = game.home / ".local/share/mined-game/mined-practice.xml";
    EXPECT_TRUE(test::comes_to_hold(record, R"(kind="mistakes" tried="1" right="1")"));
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
    EXPECT_TRUE(fits("You Lose"));
    practise_the_loss(game);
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
    practise_the_loss(game);
    game.wait_until_idle();  // The position is made in a task.
    game.desktop.keys("Home h");
    EXPECT_TRUE(test::eventually([&] {
        const test::Screenshot seen = game.desktop.screenshot("Practice");
        const test::Rect cursor = seen.box_of(test::colour::board_cursor);
        return cursor.w == 16 && cursor.h == 16 && seen.part(cursor).has(test::colour::hint_safe);
    }));
}

TEST(Grades, ChoosingOneSwitchesNoGuessBoardsOnAndATinyBoardSaysItHasNone) {
    Player game({2, 2, 2}, {"--size", "2x2x2"});
    game.board();
    game.desktop.keys("alt+o n h Home space");
    game.desktop.wait_until_active("No Board Found");
    game.desktop.keys("alt+p");
    EXPECT_TRUE(game.comes_to_show("2H\nHH\n"));
}

}  // namespace
}  // namespace mined
