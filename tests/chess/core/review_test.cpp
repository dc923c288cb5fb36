#include "chess/core/fake_engine.h"
#include "chess/core/helpers.h"
#include "chess/formats/faults.h"
#include "chess/formats/remarks.h"
#include "chess/formats/review_notes.h"
#include "support/process.h"

namespace chess {
namespace {

// By depth, so that it finds the same on any machine.
std::vector<ReviewedMove> review_to_depth(const Game& game, int first_ply = 0) {
    SearchTable table(1);
    Limits limits;
    limits.depth = 6;
    limits.judges = true;
    return review(
        game, [&](const Game& at) { return search(at, limits, table, std::atomic(false)); }, first_ply);
}

std::string last_verdict(const Game& game) {
    const ReviewedMove last = review_to_depth(game, game.length() - 1).at(0);
    return name_of(last.verdict) + (": " + english_text(last.fault));
}

TEST(Review, SaysThePlainCauses) {
    const std::pair<const char*, const char*> games[] = {
        {"f3 e5 g4", "blunder: It allows mate by Qh4#."},
        {"e4 e5 Bc4 Nc6 Qh5 Nf6 d3", "blunder: It misses mate by Qxf7#."},
        {"e4 e5 Nf3 Qh4", "blunder: It leaves the queen on h4 hanging to Nxh4."},
        {"e4 e5 Nf3 Qh4 a3", "blunder: It misses the chance to win the queen on h4."},
        {"e4 e5 Qh5 Nc6 Qxe5", "blunder: It gives the queen for a pawn."},
        {"[FEN \"r3k3/pp4pp/8/3N4/8/8/PPP3PP/6K1 b\"] h6",
         "blunder: It allows Nc7+, a fork of the king and the rook."},
        {"[FEN \"r3k3/pp4pp/8/3N4/8/8/PPP3PP/6K1 w\"] h3",
         "blunder: It misses Nc7+, a fork of the king and the rook."},
        {"[FEN \"k7/8/8/8/8/8/1Q6/7K w\"] Qb6", "blunder: It gives stalemate."},
        {"[FEN \"k7/8/1K6/8/8/8/8/6QR w\"] Qg2", "inaccuracy: It misses mate by Qg8#."},
        {"[FEN \"k7/8/1K6/8/8/8/8/6QR w\"] Qg8", "ok: "},
        {"[FEN \"7k/7p/8/8/8/8/8/R3K3 w\"] Kd1 Kg8 Ke1", "ok: "},
        {"[FEN \"7k/7p/8/8/8/8/8/R3K3 w\"] Kd1 Kg8 Ke1 Kh8 Kd1 Kg8 Ke1", "blunder: "},
        {"[FEN \"1n5r/P5k1/8/8/8/8/8/4K3 w\"] axb8=Q", "blunder: It leaves the queen on b8 hanging to Rxb8."},
        {"e4 d5 exd5", "ok: "},
        {"e4 --", "ok: "}};
    for (const auto& [pgn, verdict] : games) EXPECT_EQ(last_verdict(parse_pgn(pgn)), verdict) << pgn;
}

TEST(Review, NamesAMissedCaptureOnlyIfThereWasOne) {
    const auto fault = [](const char* fen, const char* played, const char* best, const char* reply) {
        const Position before = parse_fen(fen);
        const Move move = parse_move(before, played);
        return fault_of(before, move, {{parse_move(before, best)}}, {{parse_move(before.after(move), reply)}})
            .type;
    };
    EXPECT_EQ(fault("r3k2r/2q1n3/2p1ppp1/pp3b2/PN1Pp1p1/7P/BPP1NP2/R2QK2R w", "Nxc6", "d5", "Kf8"),
              Fault::Type::none);
    const char* knight_to_win = "4k3/8/4p3/3n4/4P3/8/8/3QK3 w";
    EXPECT_EQ(fault(knight_to_win, "Qxd5", "exd5", "Kf8"), Fault::Type::none);
    EXPECT_EQ(fault(knight_to_win, "Kf1", "exd5", "Kf8"), Fault::Type::misses_capture);
}

TEST(Review, JudgesByChancesAndNotByPawns) {
    const auto verdict_on = [](int before, int after) {
        const Game game = parse_pgn("a3");
        const auto analyse = [&](const Game& at) {
            return SearchResult{{parse_move(at.position(), at.shown() == 0 ? "e4" : "e5")},
                                at.shown() == 0 ? before : -after};
        };
        return review(game, analyse).at(0).verdict;
    };
    EXPECT_EQ(verdict_on(25, -25), Verdict::ok);
    EXPECT_EQ(verdict_on(30, -30), Verdict::inaccuracy);
    EXPECT_EQ(verdict_on(60, -60), Verdict::mistake);
    EXPECT_EQ(verdict_on(90, -90), Verdict::blunder);
    EXPECT_EQ(verdict_on(1500, 1000), Verdict::ok);
}

TEST(Review, AForcedMoveIsWorthWhatFollows) {
    const auto moves = review_to_depth(game_from("6k1/1r3ppp/8/8/8/8/8/4R1K1 w", "Re8"));
    EXPECT_EQ(evaluation_text(moves.at(0).score), "#0");
    const auto longer = review_to_depth(game_from("6k1/5ppp/8/8/1b6/8/8/R3R1K1 w", "Re8+ Bf8 Rxf8+ Kxf8"));
    EXPECT_EQ(longer.at(1).verdict, Verdict::ok);
    EXPECT_EQ(longer.at(2).score, longer.at(3).score);
}

TEST(ReviewNotes, ReplaceAnEarlierReviewButNoAnnotator) {
    Game game = parse_pgn("1. f3! {mine [%clk 0:05] [%eval 9]} e5 2. g4 Qh4#");
    const auto moves = review_to_depth(game);
    annotate(game, moves);
    const std::string once = game.movetext();
    EXPECT_THAT(once,
                testing::AllOf(testing::StartsWith("1. f3 $1 {[%clk 0:05] mine} {[%eval -0."),
                               HasSubstr("2. g4 $4 {[%eval #-1] [%review blunder "),
                               HasSubstr("] [%cause allows-mate Qh4#] Blunder. It allows mate by Qh4#. "),
                               HasSubstr(" was better.} (2. "), testing::EndsWith("2... Qh4#")));
    game = parse_pgn(pgn_text(game));
    annotate(game, moves);
    EXPECT_EQ(game.movetext(), once);
    const std::string& remarks = game.node(game.node_after(3)).remarks;
    EXPECT_EQ(verdict_in(remarks), Verdict::blunder);
    EXPECT_EQ(better_move_in(remarks), coordinates(moves[2].best_line[0]));
}

TEST(ReviewNotes, LeaveThePlayersWordsInTheirComment) {
    const auto left_of = [](const std::string& words) {
        Game game = parse_pgn("1. a3 $4 {[%eval -3] [%review blunder e2e4] " + words + "}");
        annotate(game, {{game.last_move(), {game.last_move()}, 0, 0, Verdict::ok}});
        return comment_in(game.node(game.shown_node()).remarks);
    };
    for (const std::string cause :
         {"", "It allows mate by Qh4#. ", "It misses mate in 3, starting with Qh5+. ", "It gives stalemate. ",
          "It leaves the queen on h4 hanging to Nxh4. ", "It misses the chance to win the queen on h4. ",
          "It gives the queen for a pawn. ", "It allows Nc7+, a fork of the king and the rook. ",
          "It misses Nc7, a fork of two rooks. "}) {
        EXPECT_EQ(left_of("Blunder. " + cause + "e4 was better."), "");
        EXPECT_EQ(left_of("Oh. Blunder. " + cause + "e4 was better. Remember it."), "Oh. Remember it.");
    }
    EXPECT_EQ(left_of("Blunder. It allows a trick. d4 was better."), "It allows a trick. d4 was better.");
    EXPECT_EQ(left_of("Blunder. d4 was better."), "d4 was better.");
    EXPECT_EQ(left_of("All my own words."), "All my own words.");
}

TEST(ReviewNotes, EveryStoredFaultIsReadBackAndShownWithItsFacts) {
    for (int type = 1; type <= static_cast<int>(Fault::Type::stalemate); ++type) {
        const Fault fault{static_cast<Fault::Type>(type), "Nc7+", 3, queen, rook, square_at(7, 3)};
        for (const Fault& read :
             {fault_from(facts_of(fault), ""), fault_from("", english_text(fault) + " Mine.")}) {
            EXPECT_EQ(read.type, fault.type);
            EXPECT_EQ(english_text(read), english_text(fault));
            EXPECT_EQ(shown_text(read), shown_text(fault));
            EXPECT_THAT(shown_text(read), testing::MatchesRegex("It [^{}]+\\."));
        }
    }
}

TEST(ReviewNotes, GoByTheirFactsAndLeaveASentenceThatThePlayerHasChanged) {
    const auto ours_in = [](const std::string& words) {
        return review_words("{[%review blunder e2e4] [%cause bad-trade queen pawn] " + words + "}",
                            Position())
            .shown;
    };
    EXPECT_EQ(ours_in("Blunder. It gives the queen for a pawn."),
              "Blunder. It gives up the queen and gets only the pawn.");
    EXPECT_EQ(ours_in("Blunder. It gives the queen for a rook."), "Blunder.");
}

TEST(ReviewNotes, AreShownInThePlayersWordsAndStoredAsBefore) {
    const std::string stored = "Oh. Blunder. It leaves the queen on h4 hanging to Nxh4. e4 was better. Sad.";
    const ReviewWords words = review_words("$4 {[%review blunder e2e4] " + stored + "}", Position());
    const std::string shown = words.as_shown(stored);
    EXPECT_EQ(shown, "Oh. Blunder. It allows Nxh4, which captures the queen on h4. e4 was better. Sad.");
    EXPECT_EQ(words.as_stored(shown + " More."), stored + " More.");
    EXPECT_EQ(review_words('{' + stored + '}', Position()).as_shown(stored), stored);
}

TEST(Comments, KeepPercentSignsAndParagraphs) {
    for (const std::string words : {"About 50 [% or so, and easy", "[%] of [% wins] [%", "One.\nTwo [%x"}) {
        Game game = parse_pgn("1. e4 {[%clk 0:05]}");
        set_comment(game.edit_remarks(game.shown_node()), words);
        game = PgnFile("f", pgn_text(game)).game(0);
        EXPECT_EQ(comment_in(game.node(game.shown_node()).remarks), words);
        EXPECT_EQ(command_in(game.node(game.shown_node()).remarks, "clk"), "0:05");
    }
    std::string remarks;
    set_comment(remarks, "a good [%age of wins]");
    EXPECT_EQ(comment_in(remarks), "a good [ %age of wins]");
    EXPECT_EQ(plain_notes("{50 [% or so [%clk 0:05] in all}"), "50 [% or so in all");
}

TEST(ReviewNotes, TakeBackOnlyTheirOwnSigns) {
    for (const std::string sign : {"", " $4"}) {
        Game game = parse_pgn("1. a3" + sign);
        ReviewedMove reviewed{game.last_move(), {parse_move(game.start(), "e4")}, 0, 1, Verdict::blunder};
        annotate(game, {reviewed});
        EXPECT_EQ(better_move_in(game.node(game.shown_node()).remarks), "e2e4");
        reviewed.verdict = Verdict::ok;
        annotate(game, {reviewed});
        EXPECT_EQ(game.movetext(), "1. a3" + sign + " {[%eval 0.00]} (1. e4)");
    }
}

TEST(ReviewNotes, ReadOtherProgramsEvaluations) {
    EXPECT_EQ(score_in("{[%eval +0.35,20] [%clk 1:00]}"), 35);
    EXPECT_EQ(evaluation_text(score_in("{ [%eval #-3] }").value_or(0)), "#-3");
    for (const char* remarks : {"", "{[%eval nan]}", "{[%eval 1e99]}", "{[%eval #]}", "{[%evalx 1]}"})
        EXPECT_EQ(score_in(remarks), std::nullopt) << remarks;
}

TEST(ReviewCommand, PrintsPgnOrALineAMove) {
    const std::string games = "1. e5 * 1. f3 e5 2. g4 Qh4# 0-1 [Event \"empty\"] *";
    const test::Finished json =
        test::run_program("os2chess", {"review", "-", "--seconds", "0.02", "--json"}, games);
    EXPECT_EQ(json.status, 1);
    EXPECT_THAT(json.errors, HasSubstr("game 1, move 1 (White): 'e5' is illegal"));
    const auto lines = base::split(base::trim(json.output), '\n');
    ASSERT_EQ(lines.size(), 4U);
    EXPECT_THAT(
        std::string(lines[2]),
        testing::MatchesRegex(R"(\{"game":2,"ply":3,"move":"g4","best":"[^"]+","verdict":"blunder",.*)"));
    const test::Finished pgn = test::run_program("os2chess", {"review", "-", "--seconds", "0.02"}, games);
    EXPECT_THAT(PgnFile("out", pgn.output).game(0).movetext(), HasSubstr("2. g4 $4 {[%eval #-1]"));
    EXPECT_EQ(test::run_program("os2chess", {"review", "-", "--seconds", "0"}, games).status, 2);
}

TEST(ReviewCommand, TakesAnOutsideEnginesScoreAndLine) {
    const test::TempFolder folder;
    const auto review_by = [&](const std::string& engine) {
        return test::run_program("os2chess", {"review", "-", "--engine", engine}, "1. a3 * 1. a4 *");
    };
    // It is asked about the last position first.
    const test::Finished done = review_by(
        fake_engine(folder,
                    "if [ -z \"$odd\" ]; then odd=1; echo info score mate 9; echo bestmove e7e5; else odd=; "
                    "echo info depth 3 multipv 1 score cp 20 pv e2e4 e7e5 e1e3; echo info multipv 2 score cp "
                    "-900 pv h2h4; "
                    "echo info string score cp -900; echo bestmove e2e4 ponder e7e5; fi"));
    EXPECT_EQ(PgnFile("out", done.output).game(1).movetext(),
              "1. a4 $4 {[%eval #-9] [%review blunder e2e4] Blunder. e4 was better.} (1. e4 e5)");
    const test::Finished mute = review_by(fake_engine(folder, "echo bestmove e7e5"));
    EXPECT_TRUE(mute.status == 1 && mute.output.empty());
    EXPECT_THAT(mute.errors, testing::MatchesRegex("[^\n]*gave no score[^\n]*\n"));
    EXPECT_THAT(review_by(folder / "none").errors, HasSubstr("cannot be started"));
}

}  // namespace
}  // namespace chess
