#include <algorithm>
#include <unordered_set>

#include "klondike/core/helpers.h"
#include "klondike/solver/advice.h"
#include "klondike/solver/search.h"
#include "support/files.h"

namespace klondike {
namespace {

void flip_exposed(Position& position) {
    while (const auto flip = position.next_flip()) position.apply(*flip);
}

std::string whole_state(const Position& position) {
    std::vector<std::string> piles;
    for (PileId pile = 0; pile < pile_count; ++pile) {
        if (is_foundation(pile)) continue;
        std::string& text = piles.emplace_back(1, static_cast<char>(100 + position[pile].face_down));
        for (const Card each : position[pile].cards) text += static_cast<char>(each.index());
    }
    std::sort(piles.begin() + 2, piles.end());
    std::string state(1, static_cast<char>(position.rules.passes == unlimited_passes ? 0 : position.pass));
    for (const std::string& pile : piles) state += pile;
    return state;
}

// Every legal move of the real rules, with nothing pruned.
Verdict brute_force(const Position& start) {
    std::unordered_set<std::string> seen;
    std::vector<Position> open{start};
    while (!open.empty() && seen.size() < 1500) {
        const Position position = open.back();
        open.pop_back();
        if (position.won()) return Verdict::winnable;
        std::vector<Move> moves = position.legal_moves();
        std::stable_partition(moves.begin(), moves.end(),
                              [](const Move& move) { return !is_foundation(move.to); });
        for (const Move& move : moves) {
            Position next = position;
            next.apply(move);
            flip_exposed(next);
            if (seen.insert(whole_state(next)).second) open.push_back(std::move(next));
        }
    }
    return open.empty() ? Verdict::unwinnable : Verdict::undecided;
}

// A few cards are left, in a talon and seven crowded columns.
Position small_ending(base::Rng& rng) {
    Position position{any_stock_rules(rng), {}};
    std::vector<Card> left;
    for (int suit = 0; suit < 4; ++suit) {
        const int height = 2 + rng.below(8);
        for (int rank = ace; rank <= king; ++rank) {
            (rank <= height ? position[first_foundation + suit].cards : left)
                .emplace_back(rank, static_cast<Suit>(suit));
        }
    }
    rng.shuffle(left);
    for (const Card each : left) {
        PileId pile = rng.below(3) == 0 ? rng.below(2) : first_column + rng.below(column_count);
        if (is_column(pile) && position[pile].size() > pile - first_column) pile = stock;
        position[pile].cards.push_back(each);
        if (pile != waste) ++position[pile].face_down;
    }
    flip_exposed(position);
    return position;
}

Easing any_easing(const Position& position, base::Rng& rng) {
    Easing easing{.closed = rng.below(4) == 0 ? deck_size : rng.below(16)};
    const ShapeRules rules(position, easing);
    Cards cards = rules.open(rules.start());
    for (PileId column = first_column; column < pile_count; ++column) {
        for (const Card each : position[column].cards) cards |= only(bit_of(each));
    }
    const int rarity = 2 + rng.below(12);
    for_each_bit(cards, [&](int bit) { easing.ghosts |= rng.below(rarity) == 0 ? only(bit) : 0; });
    return easing;
}

Position any_middle_game(base::Rng& rng) {
    Game game(random_deal(rng), {any_stock_rules(rng)});
    play_at_random(game, rng.below(60), rng);
    return game.position();
}

TEST(Solver, BruteForceConfirmsTheLossesOfEasierGames) {
    base::Rng rng(6);
    int confirmed = 0;
    for (int round = 0; round < 2000; ++round) {
        Position position = round % 2 == 0 ? small_ending(rng) : any_middle_game(rng);
        flip_exposed(position);
        Effort effort({});
        if (Search(position, effort, any_easing(position, rng)).run(30) != Verdict::unwinnable) continue;
        const Verdict truth = brute_force(position);
        ASSERT_NE(truth, Verdict::winnable) << "round " << round;
        confirmed += truth == Verdict::unwinnable ? 1 : 0;
    }
    EXPECT_GT(confirmed, 20);
}

// A guide is asked about every shape on the way, so one wrong loss on a narrow path to the win would show.
TEST(Solver, NoEasingOrGuideLosesAGameThatCanBeWon) {
    base::Rng rng(7);
    int won = 0;
    int lost_when_eased = 0;
    for (int round = 0; round < 4000; ++round) {
        const Position position = round % 2 == 0 ? small_ending(rng) : any_middle_game(rng);
        const Solution plain = solve(position, {.steps = 3000});
        if (plain.verdict == Verdict::undecided) continue;
        const Easing easing = any_easing(position, rng);
        Effort effort({});
        const bool eased_lost = Search(position, effort, easing).run(3000) == Verdict::unwinnable;
        Search guided(position, effort);
        guided.add_guide(position, easing);
        const Verdict verdict = guided.run(10000);
        ASSERT_TRUE(verdict == plain.verdict || verdict == Verdict::undecided) << "round " << round;
        ASSERT_FALSE(eased_lost && plain.verdict == Verdict::winnable) << "round " << round;
        won += verdict == Verdict::winnable ? 1 : 0;
        lost_when_eased += eased_lost ? 1 : 0;
    }
    EXPECT_GT(won, 1500);
    EXPECT_GT(lost_when_eased, 100);
}

TEST(Solver, AnEasierGameAllowsEveryStepOfTheRealOne) {
    base::Rng rng(8);
    int taken = 0;
    for (int round = 0; round < 1000; ++round) {
        const Position position = round % 2 == 0 ? small_ending(rng) : any_middle_game(rng);
        const ShapeRules real(position);
        const ShapeRules easier(position, any_easing(position, rng));
        Shape shape = real.start();
        for (int tried = 0; tried < 1000; ++tried) {
            const Step step = step_of(rng.below(deck_size), rng.below(2) == 0);
            if (!real.allows(shape, step)) continue;
            Shape eased = easier.eased(shape);
            shape = real.after(shape, step);
            // A king with only ghosts under it has its column already.
            const Cards settled = step.home ? 0 : eased.face_up & ~eased.anchors & kings;
            if (((eased.ghosts | settled) & only(step.bit)) != 0) continue;
            ASSERT_TRUE(easier.allows(eased, step)) << "round " << round;
            eased = easier.after(eased, step);
            const Shape expected = easier.eased(shape);
            ASSERT_EQ(easier.drawable(expected) & ~easier.drawable(eased), 0U) << "round " << round;
            eased.drawn = expected.drawn;
            ASSERT_EQ(std::tuple(eased.key(), eased.face_up, eased.anchors, eased.home),
                      std::tuple(expected.key(), expected.face_up, expected.anchors, expected.home))
                << "round " << round;
            ++taken;
        }
    }
    EXPECT_GT(taken, 10000);
}

TEST(Solver, BruteForceConfirmsLossesUnderEveryRule) {
    base::Rng rng(1);
    int confirmed = 0;
    for (int deal = 1; deal <= 200; ++deal) {
        Game game(deal, {any_stock_rules(rng)});
        play_at_random(game, rng.below(40), rng);
        Position position = game.position();
        flip_exposed(position);
        if (solve(position, {.steps = 60}).verdict != Verdict::unwinnable) continue;
        const Verdict truth = brute_force(position);
        ASSERT_NE(truth, Verdict::winnable) << "deal " << deal;
        confirmed += truth == Verdict::unwinnable ? 1 : 0;
    }
    EXPECT_GT(confirmed, 30);
}

// Endings are where cards must come back from the foundations.
TEST(Solver, EveryMoveFromALostEndingIsLost) {
    base::Rng rng(5);
    int lost = 0;
    for (int round = 0; round < 3000; ++round) {
        Position position = small_ending(rng);
        const Solution solution = solve(position, {.steps = 2000});
        ASSERT_EQ(wins(position, solution.moves), solution.verdict == Verdict::winnable) << "round " << round;
        if (solution.verdict != Verdict::unwinnable) continue;
        ++lost;
        for (int walked = 0; walked < 10; ++walked) {
            const std::vector<Move> moves = position.legal_moves();
            for (const Move& move : moves) {
                Position next = position;
                next.apply(move);
                ASSERT_NE(solve(next, {.steps = 2000}).verdict, Verdict::winnable) << "round " << round;
            }
            if (!moves.empty()) position.apply(base::nth(moves, rng.below(base::count(moves))));
        }
    }
    EXPECT_GT(lost, 50);
}

// A wrong pruning shows as a lost position from which a legal move leads to a win.
TEST(Solver, NoMoveTurnsALostGameIntoAWin) {
    base::Rng rng(2);
    int won = 0;
    int lost = 0;
    for (int deal = 1; deal <= 150; ++deal) {
        Game game(deal, {any_stock_rules(rng)});
        bool was_lost = false;
        for (int stretch = 0; stretch < 12; ++stretch) {
            const Solution solution = solve(game.position(), {.steps = 10000});
            if (solution.verdict == Verdict::winnable) {
                ASSERT_FALSE(was_lost) << "deal " << deal;
                ASSERT_TRUE(wins(game.position(), solution.moves)) << "deal " << deal;
                ++won;
            }
            was_lost = was_lost || solution.verdict == Verdict::unwinnable;
            play_at_random(game, 6, rng);
        }
        lost += was_lost ? 1 : 0;
    }
    EXPECT_GT(won, 300);
    EXPECT_GT(lost, 50);
}

TEST(Solver, NeverContradictsTheSamples) {
    SKIP_WITHOUT_SHARED();
    const std::string table = test::read(test::shared_file("samples/klondike.tsv"));
    int decided = 0;
    for (const std::string_view line : base::split(table, '\n')) {
        const auto fields = base::split(line, '\t');
        const auto deal = fields.size() == 3 ? base::parse_number<int>(fields[0]) : std::nullopt;
        if (!deal) continue;
        for (const auto& [draw, expected] : {std::pair{3, fields[1]}, {1, fields[2]}}) {
            const Position position = dealt(*deal, {draw});
            const Solution solution = solve(position, {.steps = 30000});
            if (solution.verdict == Verdict::undecided) continue;
            ++decided;
            EXPECT_TRUE(expected == "undecided" || expected == verdict_text(solution.verdict)) << line;
            EXPECT_EQ(wins(position, solution.moves), solution.verdict == Verdict::winnable) << line;
        }
    }
    EXPECT_GT(decided, 1750);
}

TEST(Solver, HonoursTheDrawAndThePasses) {
    EXPECT_EQ(solve(dealt(7, {3}), {}).verdict, Verdict::unwinnable);
    EXPECT_EQ(solve(dealt(7, {1}), {}).verdict, Verdict::winnable);
    EXPECT_EQ(solve(dealt(1, {3}), {}).verdict, Verdict::winnable);
    EXPECT_EQ(solve(dealt(1, {3, 1}), {}).verdict, Verdict::unwinnable);
}

TEST(Solver, AnUnfinishedSearchIsUndecided) {
    EXPECT_EQ(solve(dealt(29), {.steps = 5000}).verdict, Verdict::undecided);
    int asked = 0;
    EXPECT_EQ(solve(dealt(29), {}, [&] { return ++asked == 3; }).verdict, Verdict::undecided);
    EXPECT_EQ(asked, 3);
}

TEST(Advice, NoMoveIsLeftOnlyWhenNothingCanBeGained) {
    base::Rng rng(3);
    int stuck = 0;
    for (int deal = 1; deal <= 40; ++deal) {
        Game game(deal, {any_stock_rules(rng)});
        while (const auto move = game.played() < 400 ? useful_move(game.position()) : std::nullopt) {
            ASSERT_TRUE(game.play({*move}));
        }
        if (game.position().won() || useful_move(game.position())) continue;
        ++stuck;
        EXPECT_EQ(solve(game.position(), {}).verdict, Verdict::unwinnable);
        for (const Move& move : game.position().legal_moves()) EXPECT_FALSE(is_foundation(move.to));
    }
    EXPECT_GT(stuck, 10);
}

TEST(Advice, FindsTheLastWinnablePosition) {
    Game game(1, {{1, 3}});
    while (game.play({Move::draw()})) {
    }
    const LastWinnable found = find_last_winnable(game, {.steps = 300000});
    ASSERT_EQ(found.verdict, Verdict::winnable);
    ASSERT_TRUE(found.certain);
    game.go_to(found.played);
    EXPECT_TRUE(found.plan.next(game.position()));
    game.redo();
    EXPECT_EQ(solve(game.position(), {}).verdict, Verdict::unwinnable);

    Game hopeless(7, Rules{});
    hopeless.play({Move::draw()});
    EXPECT_EQ(find_last_winnable(hopeless, {}).verdict, Verdict::unwinnable);
}

TEST(Advice, WinnableDealsAreWinnableUnderTheirRules) {
    base::Rng rng(4);
    for (const StockRules rules : {StockRules{3}, {1}, {3, 3}, {3, 1}, {1, 1}}) {
        const Position position = dealt(winnable_deal(rules, rng), rules);
        EXPECT_TRUE(wins(position, solve(position, {}).moves));
    }
}

}  // namespace
}  // namespace klondike
