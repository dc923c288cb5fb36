#include <set>

#include "chess/core/helpers.h"
#include "chess/formats/remarks.h"

namespace chess {
namespace {

void play_on(Game& game, std::string_view moves) {
    for (const std::string_view move : base::split(moves, ' ')) game.play(parse_move(game.position(), move));
}

// The position after each move of the tree, in any order.
std::multiset<std::string> positions_in(const Game& game) {
    std::multiset<std::string> found;
    game.walk([&](const Passage& passage) {
        if (passage.type == Passage::Type::move)
            found.insert(fen_text(after(passage.before, game.node(passage.node).move)));
    });
    return found;
}

TEST(GameTree, FollowingAFilesVariationChangesNothing) {
    Game game = parse_pgn("1. e4 e5 (1... c5 2. Nf3 (2. c3) d6) 2. Nf3 1-0");
    const std::string before = pgn_text(game);
    game.show(1);
    play_on(game, "c5 c3");
    EXPECT_TRUE(game.shows_side_line() && game.at_end() && !game.outcome().over());
    EXPECT_EQ(game.shown_of_main_line(), 1);
    EXPECT_EQ(pgn_text(game), before);
}

TEST(GameTree, AMateInASideLineIsNotTheResult) {
    Game game = parse_pgn("[PlyCount \"3\"] 1. f3 e5 2. e4 1-0");
    game.show(2);
    play_on(game, "g4 Qh4");
    EXPECT_EQ(game.outcome().cause, Cause::checkmate);
    EXPECT_THAT(pgn_text(game), testing::AllOf(HasSubstr("[Result \"1-0\"]"), HasSubstr("[PlyCount \"3\"]"),
                                               testing::EndsWith("2. e4 (2. g4 Qh4#) 1-0\n")));
}

TEST(GameTree, AResultStaysWithItsLineThroughPromotions) {
    Game game = parse_pgn("1. e4 e5 (1... c5 2. Nf3 (2. c3 Ke3 {x})) 2. Nf3 {main} 1-0");
    game.show(1);
    play_on(game, "c5 c3");
    game.promote();
    game = parse_pgn(pgn_text(game));
    EXPECT_THAT(pgn_text(game),
                testing::EndsWith("1. e4 c5 (1... e5 2. Nf3 {main} {1-0}) 2. c3 {Ke3 x} (2. Nf3) *\n"));
    game.show(1);
    play_on(game, "e5");
    game.promote();
    EXPECT_THAT(pgn_text(game), testing::EndsWith("2. Nf3 {main} 1-0\n"));
}

TEST(GameTree, RemovesASideLineButNeverTheMainOne) {
    Game game = parse_pgn("1. e4 e5 (1... c5 2. Nf3 (2. c3) d6) (1... e6) 2. Nf3");
    game.remove_line(game.shown_node());
    game.show(1);
    play_on(game, "c5 Nf3 d6");
    game.remove_line(game.shown_node());
    EXPECT_EQ(game.movetext(), "1. e4 e5 (1... e6) 2. Nf3");
    EXPECT_EQ(game.last_move_text(), "1. e4");
}

TEST(GameTree, LosesNoMoveAndReadsWhatItWrites) {
    test::check_property([] {
        Game game;
        std::vector<int> nodes{0};
        for (int steps = test::pick(1, 40); steps > 0; --steps) {
            const std::string main_line = game.main_line().movetext();
            const auto positions = positions_in(game);
            const bool extends = game.at_end() && game.follows_main_line();
            const int action = test::pick(0, 6);
            if (action == 0) {
                game.promote();
                RC_ASSERT(game.follows_main_line() && positions_in(game) == positions);
            } else if (action == 1) {
                game.go_to(nodes[test::pick(0, static_cast<int>(nodes.size()) - 1)]);
            } else if (action == 2) {
                set_comment(game.edit_remarks(game.shown_node()), "a (b} c");
            } else if (const MoveList moves = legal_moves(game.position()); !moves.empty()) {
                game.play(moves[test::pick(0, std::min(2, moves.size() - 1))]);
                nodes.push_back(game.shown_node());
                RC_ASSERT(std::ranges::includes(positions_in(game), positions));
                RC_ASSERT(extends || game.main_line().movetext() == main_line);
            }
        }
        const Game again = parse_pgn(pgn_text(game));
        RC_ASSERT(positions_in(again) == positions_in(game) && pgn_text(again) == pgn_text(game));
    });
}

TEST(Remarks, EditingKeepsSignsAndCommands) {
    std::string remarks = "$1 $14 {Good. [%clk 0:01:00]} {Really.}";
    EXPECT_EQ(comment_in(remarks), "Good.\nReally.");
    EXPECT_EQ(plain_notes(remarks), "+= Good. \nReally.");
    EXPECT_EQ(command_in(remarks, "clk"), "0:01:00");
    set_comment(remarks, " {a }\n$2 ");
    set_sign(remarks, 5);
    EXPECT_EQ(remarks, "$5 $14 {[%clk 0:01:00]} {(a )} {$2}");
    set_comment(remarks, " ");
    set_sign(remarks, 0);
    EXPECT_EQ(remarks, "$14 {[%clk 0:01:00]}");
}

}  // namespace
}  // namespace chess
