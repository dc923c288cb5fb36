#include "chess/engine/engine.h"

#include "chess/core/fake_engine.h"
#include "chess/core/helpers.h"
#include "chess/engine/evaluate.h"
#include "chess/engine/openings.h"

namespace chess {
namespace {

SearchResult search_to_depth(const Game& game, int depth) {
    Limits limits;
    limits.depth = depth;
    SearchTable table(1);
    return search(game, limits, table, std::atomic(false));
}

Game played_out(Game game, int white_level, int black_level, std::uint64_t seed) {
    const std::array engines{own_engine(), own_engine()};
    while (!game.outcome().over()) {
        const Side side = game.position().turn();
        const int level = side == white ? white_level : black_level;
        game.play(engines[side]->think({game, level, no_time_limit, seed}, {}).best());
    }
    return game;
}

TEST(Evaluation, IsTheSameForBothSides) {
    test::check_property([] {
        const Position position = pick_game().position();
        chess::Setup mirror;
        mirror.turn = other(position.turn());
        mirror.quiet_plies = position.quiet_plies();
        for (Square square = 0; square < 64; ++square) {
            if (const Piece piece = position.at(square))
                mirror.pieces[seen_by(black, square)] = {other(piece.side), piece.kind};
        }
        RC_ASSERT(evaluate(Position(mirror)) == evaluate(position));
    });
}

TEST(Evaluation, SeesThroughAnExchange) {
    const Position position = parse_fen("3r3k/8/8/3p4/8/8/3R4/K2R4 w");
    EXPECT_EQ(exchange_value(position, parse_move(position, "Rxd5")), 100);
    const Position guarded = parse_fen("7k/8/4p3/3p4/8/8/3R4/K7 w");
    EXPECT_EQ(exchange_value(guarded, parse_move(guarded, "Rxd5")), -400);
}

TEST(Search, FindsMatesAndUnderpromotions) {
    const SearchResult sacrifice = search_to_depth(game_from("4r2k/6pp/7N/3Q4/8/8/8/K7 w"), 6);
    EXPECT_EQ(coordinates(sacrifice.best()), "d5g8");
    EXPECT_EQ(sacrifice.mate_in(), 2);
    EXPECT_EQ(coordinates(search_to_depth(game_from("8/2q1P1k1/8/8/8/8/P7/K7 w"), 6).best()), "e7e8n");
    EXPECT_FALSE(search_to_depth(parse_pgn("f3 e5 g4 Qh4"), 3).best());
}

TEST(OwnEngine, MatesWithARook) {
    EXPECT_EQ(played_out(game_from("8/8/8/4k3/8/8/8/R3K3 w"), 5, 5, 1).outcome().cause, Cause::checkmate);
}

TEST(OwnEngine, PlaysLegalMovesEvenWhenHurried) {
    test::check_property([] {
        const Game game = pick_game();
        RC_PRE(!game.outcome().over());
        const Move move =
            own_engine()->think({game, test::pick(1, top_level), no_time_limit}, {true, false}).best();
        RC_ASSERT(legal_moves(game.position()).contains(move));
    });
}

TEST(OwnEngine, GetsStrongerWithEachOfTheQuickLevels) {
    for (int level = 2; level <= 4; ++level) {
        int lead = 0;
        for (int round = 0; round < 10; ++round) {
            const Result result = played_out(openings()[5 * round], level - 1, level, round).outcome().result;
            lead += result == Result::black_wins ? 1 : result == Result::white_wins ? -1 : 0;
        }
        EXPECT_GT(lead, 0) << level;
    }
}

TEST(OwnEngine, AcceptsADrawOnlyWhenItHasNoBetterHope) {
    EXPECT_FALSE(accepts_draw(Game(), black));
    EXPECT_TRUE(accepts_draw(game_from("k7/8/8/8/8/8/8/KQ6 w"), black));
    EXPECT_FALSE(accepts_draw(game_from("k7/8/8/8/8/8/8/KQ6 w - - 0 60"), white));
}

TEST(UciEngine, PlaysThroughOurOwnProgram) {
    const test::TempFolder folder;
    const std::string path =
        folder.write("a b;$(x)", "#!/bin/sh\nexec '" + test::built_program("os2chess") + "' uci\n");
    ::chmod(path.c_str(), 0755);
    const auto engine = uci_engine(path);
    EXPECT_EQ(coordinates(engine->think({parse_pgn("f3 e5 g4"), top_level, 50}, {}).best()), "d8h4");
    EXPECT_TRUE(engine->think({Game(), top_level, 3'600'000}, {true, false}).best());
}

TEST(UciEngine, PlaysThroughStockfish) {
    if (find_stockfish().empty()) GTEST_SKIP() << "needs Stockfish";
    const Question question{game_from("k7/8/1K6/8/8/8/8/7R w"), top_level, 50};
    EXPECT_EQ(coordinates(uci_engine(find_stockfish(), 60'000)->think(question, {}).best()), "h1h8");
}

TEST(UciEngine, TakesNoBoundForAScore) {
    const test::TempFolder folder;
    const auto answer_after = [&](const std::string& script) {
        const auto found =
            uci_engine(fake_engine(folder, script))->think({Game(), top_level, 10, 0, true}, {});
        return std::tuple(found.score, found.line.size(), coordinates(found.best()));
    };
    const std::string exact = "echo info depth 9 score cp 30 pv e2e4 e7e5 g1f3; ";
    const std::string lower = "echo info depth 10 score cp 400 lowerbound pv d2d4; echo bestmove d2d4";
    EXPECT_EQ(answer_after(exact + "echo info score cp -90 upperbound pv e2e4; echo bestmove e2e4"),
              std::tuple(30, 3U, "e2e4"));
    EXPECT_EQ(answer_after(exact + lower), std::tuple(30, 3U, "e2e4"));
    EXPECT_EQ(answer_after(lower), std::tuple(400, 1U, "d2d4"));
}

TEST(Engines, ReportAsTheyDeepenUntilTheyAreStopped) {
    std::vector<std::unique_ptr<Engine>> engines;
    engines.push_back(own_engine());
    if (!find_stockfish().empty()) engines.push_back(uci_engine(find_stockfish(), 60'000));
    for (const auto& engine : engines) {
        Interruption interruption;
        std::vector<int> depths;
        const auto listen = [&](const SearchResult& found) {
            EXPECT_EQ(coordinates(found.best()), "f3h4");
            // Debian 13's Stockfish gives the queen only 435.
            EXPECT_GT(found.score, engine == engines.front() ? 500 : 300);
            depths.push_back(found.depth);
            if (found.depth >= 5) interruption.hurry = true;
        };
        engine->think({parse_pgn("e4 e5 Nf3 Qh4"), top_level, no_time_limit, 0, true, listen}, interruption);
        EXPECT_THAT(depths, testing::IsSupersetOf({1, 2, 3, 4, 5}));
    }
}

TEST(UciEngine, SaysHowItFailed) {
    const test::TempFolder folder;
    const auto failure_of = [](const std::string& program, Milliseconds patience = 20'000) {
        return test::error_of([&] { uci_engine(program, patience)->think({Game(), 1, 10}, {}).best(); });
    };
    EXPECT_THAT(failure_of(folder / "absent"),
                HasSubstr("absent failed: it cannot be started (No such file"));
    EXPECT_THAT(failure_of(fake_engine(folder, "exit")), HasSubstr("has stopped running"));
    EXPECT_THAT(failure_of(fake_engine(folder, "echo bestmove e2e5")), HasSubstr("the illegal move 'e2e5'"));
    EXPECT_THAT(failure_of(fake_engine(folder, "sleep 60"), 1000), HasSubstr("has stopped answering"));
    EXPECT_THAT(failure_of(fake_engine(folder, "yes info"), 1000), HasSubstr("has stopped answering"));
    EXPECT_THAT(failure_of("cat", 100), HasSubstr("does not answer as a UCI engine"));
}

TEST(UciEngine, HasLongerToStartAndSaysWhenItIsReady) {
    const test::TempFolder folder;
    std::vector<bool> told;
    const Interruption listener{false, false, [&](bool starting) { told.push_back(starting); }};
    // It takes longer than our patience to get ready the first time, and never gets ready again.
    const auto engine =
        uci_engine(fake_engine(folder, "echo bestmove e2e4", "sleep ${nap:-2.5}; nap=600"), 2000);
    EXPECT_EQ(coordinates(engine->think({Game(), 1, 3'600'000}, listener).best()), "e2e4");
    EXPECT_THAT(test::error_of([&] {
                    engine->think({Game(), 1, 10}, listener).best();
                }),
                HasSubstr("has stopped answering"));
    EXPECT_THAT(told, testing::ElementsAre(true, false));
}

TEST(UciEngine, LetsGoOfAHungProgramWhenAbandoned) {
    const test::TempFolder folder;
    EXPECT_FALSE(uci_engine(fake_engine(folder, "sleep 60"), 3'600'000)->think({}, {true, true}).best());
}

}  // namespace
}  // namespace chess
