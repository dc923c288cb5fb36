#include <ctime>

#include "klondike/core/helpers.h"
#include "support/process.h"

namespace klondike {
namespace {

test::Finished klondike(std::vector<std::string> arguments) {
    return test::run_program("klondike", std::move(arguments));
}

TEST(Commands, DealPrintsTheLayout) {
    EXPECT_EQ(klondike({"deal", "1"}).output,
              "Talon: 4H AC 4D 7S 3S TD 4S TH 8H 2C JH 7D 6D 8S 8D QS 6C 3D 8C TC 6S 9C 2H 6H\n"
              "QH\n"
              "<7H> TS\n"
              "<5D> <9S> 5C\n"
              "<JC> <KC> <KH> 4C\n"
              "<9H> <KD> <QC> <KS> 3C\n"
              "<2D> <5H> <AD> <2S> <QD> AH\n"
              "<JD> <7C> <5S> <3H> <9D> <JS> AS\n");
    EXPECT_EQ(klondike({"deal", "2147483647"}).status, 0);
}

TEST(Commands, ThePrintedSolutionWins) {
    for (const int draw : {1, 3}) {
        const std::string output = klondike({"solve", "--deal", "3", "--draw", std::to_string(draw)}).output;
        const std::string start = "result: winnable\nmoves: ";
        ASSERT_TRUE(output.starts_with(start)) << output;
        Game game(3, {{draw}});
        EXPECT_TRUE(play_text(game, base::trim(std::string_view(output).substr(start.size()))));
        EXPECT_TRUE(game.position().won());
    }
}

TEST(Commands, SolveSpeaksJson) {
    EXPECT_EQ(klondike({"solve", "--deal", "7", "--draw", "3", "--json"}).output,
              "{\"deal\":7,\"draw\":3,\"result\":\"unwinnable\",\"moves\":[]}\n");
    EXPECT_TRUE(klondike({"solve", "--deal", "1", "--json"}).output.ends_with(">F\"]}\n"));
}

// A process keeps its CPU time across exec. This one has used up its limit before the solver starts, so the
// answer is the same on a machine of any speed.
TEST(Commands, SolveGivesUpWhenItsTimeIsSpent) {
    const test::TempFolder home;
    const auto spend_the_time = [] {
        while (std::clock() < CLOCKS_PER_SEC / 20) continue;
    };
    test::Process solver(
        {test::built_program("klondike"), "solve", "--deal", "29", "--seconds", "0.02", "--json"},
        test::home_in(home.path()), "", spend_the_time);
    EXPECT_EQ(solver.wait(), 0);
    EXPECT_EQ(solver.output(), "{\"deal\":29,\"draw\":3,\"result\":\"undecided\",\"moves\":[]}\n");
}

TEST(Commands, AWrongOptionExits2) {
    const std::vector<std::vector<std::string>> wrong{{"deal"},
                                                      {"deal", "0"},
                                                      {"deal", "2147483648"},
                                                      {"deal", "1x"},
                                                      {"solve"},
                                                      {"solve", "--deal", "1", "--draw", "2"},
                                                      {"solve", "--deal", "1", "--seconds", "nan"},
                                                      {"--deal", "-1"}};
    for (const auto& arguments : wrong) {
        const test::Finished finished = klondike(arguments);
        EXPECT_EQ(finished.status, 2) << finished.errors;
        EXPECT_EQ(finished.output, "");
    }
}

}  // namespace
}  // namespace klondike
