#include <gtest/gtest.h>

#include "mined/formats/position_text.h"
#include "mined/rules/helpers.h"

namespace mined {
namespace {

constexpr Move uncover_at(int x, int y) {
    return {Move::Kind::uncover, {x, y}};
}
constexpr Move mark_at(int x, int y) {
    return {Move::Kind::mark_or_doubt, {x, y}};
}

Field after_moves(std::string_view rows, std::initializer_list<Move> moves, bool win_needs_marks = false) {
    Field field(board_from(rows), win_needs_marks);
    for (const Move move : moves) field.apply(move);
    return field;
}

// Mostly safe moves, so that games last.
Move pick_move(const Field& field) {
    const Square square = pick_square(field.size());
    const auto kind = static_cast<Move::Kind>(test::pick(0, 3));
    const bool fatal = kind == Move::Kind::uncover && field.board().is_mine(square);
    return {fatal && test::pick(0, 9) > 0 ? Move::Kind::mark : kind, square};
}

TEST(Field, ACascadePassesOverFlagsAndUncoversQuestionMarks) {
    const Field field =
        after_moves("....\n....\n...*\n", {mark_at(1, 0), mark_at(0, 2), mark_at(0, 2), uncover_at(0, 0)});
    EXPECT_EQ(position_text(field.position()), "4x3x1\n0F00\n0011\n001H\n");
    EXPECT_EQ(field.result(), Result::unfinished);
    EXPECT_EQ(field.safe_covered(), 1);
}

TEST(Field, AMarkedSquareIsNeverUncovered) {
    Field field = after_moves("*.\n..\n", {mark_at(0, 0)});
    EXPECT_FALSE(field.apply(uncover_at(0, 0)));
    EXPECT_EQ(field.result(), Result::unfinished);
}

TEST(Field, ALossShowsEveryKindOfPicture) {
    const Field field =
        after_moves("***...\n", {mark_at(1, 0), uncover_at(3, 0), mark_at(4, 0), uncover_at(0, 0)});
    std::vector<Picture> pictures;
    pictures.reserve(6);
    for (int x = 0; x < 6; ++x) pictures.push_back(field.picture({x, 0}));
    using enum Picture;
    EXPECT_EQ(pictures, (std::vector{exploded, right_mark, mine, number, wrong_mark, covered}));
}

TEST(Field, AWinCanNeedEveryMineMarked) {
    EXPECT_EQ(after_moves("*..\n", {uncover_at(2, 0)}).result(), Result::won);
    EXPECT_EQ(after_moves("*..\n", {uncover_at(2, 0)}, true).result(), Result::unfinished);
    EXPECT_EQ(after_moves("*..\n", {uncover_at(2, 0), mark_at(0, 0)}, true).result(), Result::won);
}

TEST(Field, ClearingAroundOntoAMineLosesEvenWithTheLastSafeSquare) {
    const Field field =
        after_moves("*.\n..\n", {uncover_at(1, 1), mark_at(1, 0), {Move::Kind::clear_around, {1, 1}}});
    EXPECT_EQ(field.result(), Result::lost);
}

TEST(Field, TheCountersAlwaysAgreeWithTheBoard) {
    test::check_property([] {
        Field field(pick_board(), test::pick(0, 1) == 1);
        for (int moves = test::pick(1, 60); moves > 0; --moves) {
            field.apply(pick_move(field));
            int open = 0;
            int covered = 0;
            int flags = 0;
            for (int index = 0; index < field.size().squares(); ++index) {
                const Square square = field.size().square(index);
                if (!field.board().is_mine(square)) ++(field.cover(square) == Cover::open ? open : covered);
                flags += int{field.position().at(square) == Position::flagged};
            }
            RC_ASSERT(field.safe_uncovered() == open);
            RC_ASSERT(field.safe_covered() == covered);
            RC_ASSERT(field.mines_left() == field.size().mines - flags);
            RC_ASSERT(field.result() != Result::won || covered == 0);
        }
    });
}

TEST(Field, ClearingAroundEqualsItsSingleClicks) {
    int cleared = 0;
    test::check_property([&] {
        Field field(pick_board(), false);
        for (int moves = test::pick(1, 40); moves > 0; --moves) field.apply(pick_move(field));
        for (int index = 0; index < field.size().squares(); ++index) {
            const Square centre = field.size().square(index);
            int flags = 0;
            for (const Square each : field.size().around(centre))
                flags += int{field.cover(each) == Cover::flag};
            Field chorded = field;
            Field clicked = field;
            cleared += int{chorded.apply({Move::Kind::clear_around, centre})};
            bool hits_mine = false;
            for (const Square each : field.size().around(centre)) {
                if (field.cover(centre) != Cover::open || flags != field.board().number(centre)) break;
                hits_mine = hits_mine || (field.board().is_mine(each) && field.cover(each) != Cover::flag);
                if (!field.board().is_mine(each)) clicked.apply({Move::Kind::uncover, each});
            }
            if (hits_mine && field.result() == Result::unfinished) {
                RC_ASSERT(chorded.result() == Result::lost);
                RC_ASSERT(chorded.safe_uncovered() == clicked.safe_uncovered());
            } else {
                RC_ASSERT(chorded == clicked);
            }
        }
    });
    EXPECT_GT(cleared, 50);
}

}  // namespace
}  // namespace mined
