#include "chess/core/helpers.h"
#include "chess/rules/illegal_moves.h"

namespace chess {
namespace {

std::string reason(const std::string& fen, std::string_view move) {
    return why_illegal(parse_fen(fen), parse_square(move.substr(0, 2)).value_or(0),
                       parse_square(move.substr(2)).value_or(0));
}

TEST(Moves, CanBeAskedForBetweenAnySquares) {
    test::check_property([] {
        const Position position = pick_game().position();
        base::Rng rng = test::pick_rng();
        const Squares from = rng.next();
        const Squares to = rng.next();
        std::vector<Move> wanted;
        for (const Move move : legal_moves(position)) {
            if (contains(from, move.from()) && contains(to, move.to())) wanted.push_back(move);
        }
        RC_ASSERT(std::ranges::equal(legal_moves(position, from, to), wanted));
    });
}

TEST(Perft, CountsTheKnownPositions) {
    EXPECT_EQ(perft(Position(), 5), 4'865'609U);
    EXPECT_EQ(perft(parse_fen(busy_fen), 4), 4'085'603U);
    EXPECT_EQ(perft(parse_fen("R6R/3Q4/1Q4Q1/4Q3/2Q4Q/Q4Q2/pp1Q4/kBNN1KB1 w"), 1), 218U);
}

TEST(Perft, MatchesTheSamples) {
    SKIP_WITHOUT_SHARED();
    for (const auto& row : shared_table("samples/perft.tsv"))
        EXPECT_EQ(std::to_string(perft(parse_fen(row[0]), std::stoi(row[1]))), row[2]) << row[0];
}

TEST(Position, IsTheSameWhetherPlayedOrRead) {
    test::check_property([] {
        const Position played = pick_game().position();
        const Position read = parse_fen(fen_text(played));
        RC_ASSERT(read.key() == played.key() && read.checkers() == played.checkers());
        RC_ASSERT((read.setup() == played.setup()));
    });
}

TEST(Moves, AreLegalOrHaveAReason) {
    test::check_property([] {
        const Position position = pick_game().position();
        const MoveList moves = legal_moves(position);
        for (Square from = 0; from < 64; ++from) {
            for (Square to = 0; to < 64 && position.at(from); ++to) {
                const bool legal = moves.contains({from, to}) || moves.contains({from, to, knight});
                const std::string why = why_illegal(position, from, to);
                if (why.empty() != legal || why.find("nothing") != std::string::npos) RC_FAIL(why);
            }
        }
        for (const Move move : moves) {
            const bool forcing = move.promotes() || position.captured_by(move) != no_kind;
            RC_ASSERT(forcing_moves(position).contains(move) == forcing);
        }
    });
}

TEST(Moves, NameWhatStandsInTheirWay) {
    const std::string start = fen_text(Position());
    EXPECT_EQ(reason(start, "e7e5"), "It is White's move.");
    EXPECT_EQ(reason(start, "c1e3"), "The way is blocked by the pawn on d2.");
    EXPECT_EQ(reason(start, "g1e2"), "One of your own pieces is on e2.");
    EXPECT_EQ(reason(start, "e2d3"), "A pawn moves diagonally only to capture.");
    EXPECT_EQ(reason("4r1k1/8/8/8/8/8/4N3/4K3 w", "e2c3"),
              "That would put your king in check from the rook on e8.");
    EXPECT_EQ(reason("4r1k1/8/8/8/8/8/P7/4K3 w", "a2a3"), "Your king is in check from the rook on e8.");
    EXPECT_EQ(reason("4r1k1/8/8/8/8/8/4K3/8 w", "e2e1"), "The king would be in check from the rook on e8.");
    EXPECT_EQ(reason("4r1k1/8/8/8/8/8/8/4K2R w K", "e1g1"), "You cannot castle while your king is in check.");
    EXPECT_THAT(reason("5rk1/8/8/8/8/8/8/4K2R w K", "e1g1"), HasSubstr("the rook on f8 attacks f1"));
    EXPECT_THAT(reason("6k1/8/8/8/8/8/8/4K2R w -", "e1g1"), HasSubstr("no longer castle"));
    EXPECT_THAT(reason("7k/8/8/K2pP2r/8/8/8/8 w - d6", "e5d6"),
                HasSubstr("put your king in check from the rook on h5"));
    EXPECT_THAT(reason("7k/8/8/K2pP3/8/8/8/8 w - -", "e5d6"), HasSubstr("only right after"));
}

TEST(Notation, ReadsWhatItWrites) {
    test::check_property([] {
        const Position position = pick_game().position();
        for (const Move move : legal_moves(position)) {
            RC_ASSERT((parse_move(position, algebraic(position, move)) == move));
            RC_ASSERT((parse_move(position, coordinates(move)) == move));
        }
    });
}

TEST(Notation, ReadsWhatPeopleWrite) {
    const Position position = parse_fen("r3k3/1P6/8/8/8/2p5/1P1B4/R3K1NR w KQq");
    const std::pair<const char*, const char*> spellings[] = {
        {"0-0-0", "O-O-O"},   {"Ng1-f3", "Nf3"}, {"nf3", "Nf3"},  {"NF3", "Nf3"},     {"♘f3", "Nf3"},
        {"bxc3", "bxc3"},     {"Bc3", "Bxc3"},   {"bf4", "Bf4"},  {"B4", "b4"},       {"b8Q", "b8=Q+"},
        {"ba8(N)", "bxa8=N"}, {"b7b8b", "b8=B"}, {"B2-B4", "b4"}, {"Rxh2+!?", "Rh2"}, {"e1a1", "O-O-O"}};
    for (const auto& [written, meant] : spellings)
        EXPECT_EQ(algebraic(position, parse_move(position, written)), meant) << written;
    EXPECT_THAT(test::error_of([&] { parse_move(position, "Bb3"); }), HasSubstr("is illegal"));
    EXPECT_THAT(test::error_of([&] { parse_move(position, "b8"); }), HasSubstr("is ambiguous"));
    EXPECT_THAT(test::error_of([&] { parse_move(position, "b4=Q"); }), HasSubstr("promotion"));
    EXPECT_EQ(test::error_of([&] { parse_move(position, "hello"); }), "'hello' is not a move");
}

TEST(Fen, SaysWhatIsImpossible) {
    const std::pair<const char*, const char*> faults[] = {
        {"", "it is empty"},
        {"8/8/8 w", "3 ranks"},
        {"k7/8/8/8/8/8/8/K8 w", "rank 1 has 9 squares"},
        {"k7/8/8/8/8/8/8/Kx6 w", "'x' on rank 1"},
        {"k7/8/8/8/8/8/8/K7 x", "side to move"},
        {"8/8/8/8/8/8/8/K7 w", "Black has no king"},
        {"k7/8/8/8/8/8/8/K6K w", "White has more than one king"},
        {"k6P/8/8/8/8/8/8/K7 w", "a pawn on h8"},
        {"k7/8/8/8/8/P7/PPPPPPPP/K7 w", "more than 8 pawns"},
        {"k7/8/8/8/8/8/PPPPPPPP/KQQ5 w", "promoting"},
        {"8/8/8/8/8/8/8/Kk6 w", "next to each other"},
        {"k6R/8/8/8/8/8/8/K7 w", "Black is in check, but it is White's move"},
        {"k6R/8/1N6/8/8/8/8/K6B b", "more than two pieces"},
        {"k7/8/8/8/8/8/8/K7 w Q", "king on e1 and a rook on a1"},
        {"k7/8/8/8/8/8/8/K7 w - e6", "en passant square is e6"},
        {"k7/8/8/8/8/8/8/K7 w - a1", "en passant square is a1"},
        {"k7/8/8/8/8/8/8/K7 w - - -1 1", "halfmove clock"},
    };
    for (const auto& fault : faults)
        EXPECT_THAT(test::error_of([&] { parse_fen(fault.first); }), HasSubstr(fault.second));
}

// As if it had been played here: a file's own result stands above the draws that must be claimed.
Cause cause_in(Game game) {
    game.end({});
    return game.outcome().cause;
}

TEST(Game, EndsByEveryRule) {
    EXPECT_EQ(parse_pgn("f3 e5 g4 Qh4").outcome(), (Outcome{Result::black_wins, Cause::checkmate}));
    EXPECT_EQ(cause_in(game_from("k7/8/8/2Q5/8/8/8/K7 w", "Qb6")), Cause::stalemate);
    EXPECT_FALSE(parse_pgn("Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1").outcome().over());
    EXPECT_EQ(cause_in(parse_pgn("Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1 Ng8")), Cause::repetition);
    EXPECT_EQ(cause_in(game_from("k7/8/1K6/8/8/8/8/7R w - - 99 80", "Rh2")), Cause::fifty_moves);
    EXPECT_EQ(cause_in(game_from("k7/8/1K6/8/8/8/8/7R w - - 99 80", "Rh8")), Cause::checkmate);
    for (const char* dead : {"k7/8/8/8/8/8/8/K7 w", "k7/8/8/8/8/8/8/KN6 w", "k1b5/8/8/8/8/8/8/KB6 w"})
        EXPECT_EQ(cause_in(game_from(dead)), Cause::insufficient_material) << dead;
    for (const char* alive : {"kb6/8/8/8/8/8/8/KB6 w", "kn6/8/8/8/8/8/8/KN6 w", "k7/8/8/8/8/8/8/KNN5 w"})
        EXPECT_FALSE(game_from(alive).outcome().over()) << alive;
}

TEST(Game, KnowsWhoCanStillMate) {
    const auto can_mate = [](const char* fen, Side side) { return can_still_mate(parse_fen(fen), side); };
    EXPECT_FALSE(can_mate("kR6/8/K7/8/8/8/8/8 b", white)) << "the only move takes the rook";
    EXPECT_TRUE(can_mate("1k6/8/K7/8/8/8/8/1R6 b", white));
    EXPECT_FALSE(can_mate("4k3/8/8/1p1p1p1p/pPpPpPpP/P1P1P1P1/8/4K3 w", black)) << "the pawns are locked";
    EXPECT_FALSE(can_mate("k7/8/8/8/8/8/8/KQ6 w", black));
    for (const Side side : {white, black}) EXPECT_TRUE(can_still_mate(Position(), side));
}

TEST(Game, CountsARepetitionOnlyWithTheSameRights) {
    const std::string twice = " Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1 Ng8";
    EXPECT_EQ(cause_in(parse_pgn("e4 e5" + twice)), Cause::repetition);
    EXPECT_FALSE(parse_pgn("e4 a6 e5 d5" + twice).outcome().over());
    EXPECT_FALSE(parse_pgn("e4 e5 Ke2 Ke7 Ke1 Ke8 Ke2 Ke7 Ke1 Ke8").outcome().over());
}

TEST(Game, ListsLossesUpToTheShownMove) {
    Game game = parse_pgn("e4 a6 e5 d5 exd6 Qxd6 Bxa6 Nxa6");
    EXPECT_EQ(game.losses(white), (std::vector{bishop, pawn}));
    game.show(5);
    EXPECT_EQ(game.losses(black), std::vector{pawn});
    EXPECT_TRUE(game.losses(white).empty());
}

}  // namespace
}  // namespace chess
