#include "chess/view/hand.h"

#include "chess/core/helpers.h"
#include "chess/view/piece_images.h"

namespace chess {
namespace {

// A mouse over the board of the default window. Each gesture gives the move that it asks for, or "".
struct Mouse {
    explicit Mouse(View view = View::solid, bool flipped = false, std::optional<desk::PictureSet> set = {})
        : projection(view, flipped, 570, 520), images(std::move(set)) {}

    // The middle of a square, or a place that many squares' widths above it.
    Spot at(Square square, double above = 0) const {
        const Spot middle = projection.middle_of(square);
        const Spot spot = projection.to_screen(middle);
        return {spot.x, spot.y - above * projection.unit_at(middle.y)};
    }
    Spot at(std::string_view name, double above = 0) const {
        return at(parse_square(name).value_or(0), above);
    }

    Aim aim(Spot spot) {
        return {projection, position.setup().pieces, spot,
                [this](Piece piece, int width) -> const desk::Image& {
                    desk::Image& image = pictures[{letter_of(piece), width}];
                    if (image.empty())
                        image = images.image(View::solid, piece, width, desk::opaque(0x808080));
                    return image;
                }};
    }
    std::string drag(Spot from, Spot to) {
        auto wish = hand.press(position, aim(from));
        const Aim end = aim(to);
        hand.drag(position, end);
        lit = hand.carried().value_or(Hand::Carried{}).over;
        if (!wish) wish = hand.release(position, end);
        return wish ? square_name(wish->from) + square_name(wish->to) : "";
    }
    std::string click(Spot spot) { return drag(spot, spot); }
    std::string clicks(Spot first, Spot second) {
        const std::string early = click(first);
        return early.empty() ? click(second) : "early " + early;
    }

    Projection projection;
    PieceImages images;
    std::map<std::pair<char, int>, desk::Image> pictures;
    Position position;
    Hand hand;
    std::optional<Square> lit;
};

// Pieces that fill their pictures, and so hide all of the square behind.
desk::PictureSet tall_blocks() {
    desk::PictureSet set;
    for (int id = 1; id <= 12; ++id) {
        desk::Image& block = set.pictures[id] = desk::Image(32, 64, desk::opaque(0x808080));
        block.at(0, 63) = desk::opaque(0xFF00FF);
    }
    return set;
}

TEST(Hand, ADragAndTwoClicksBetweenTheMiddlesMakeEveryLegalMove) {
    std::vector<Position> positions;
    base::Rng rng(19);
    for (int game = 0; game < 6; ++game) {
        Position position = game % 2 == 0 ? Position() : parse_fen(busy_fen);
        for (int ply = 0; ply < 50 && !legal_moves(position).empty(); ++ply) {
            positions.push_back(position);
            const MoveList moves = legal_moves(position);
            position = position.after(moves[rng.below(moves.size())]);
        }
    }
    ASSERT_GT(positions.size(), 250U);
    for (Mouse mouse : {Mouse(View::solid, false), Mouse(View::solid, true), Mouse(View::flat, false),
                        Mouse(View::flat, true), Mouse(View::solid, false, tall_blocks())}) {
        for (const Position& position : positions) {
            mouse.position = position;
            for (const Move move : legal_moves(position)) {
                const std::string wanted = coordinates(move).substr(0, 4);
                ASSERT_EQ(mouse.drag(mouse.at(move.from()), mouse.at(move.to())), wanted)
                    << fen_text(position);
                ASSERT_EQ(mouse.lit, move.to()) << fen_text(position);
                ASSERT_EQ(mouse.clicks(mouse.at(move.from()), mouse.at(move.to())), wanted)
                    << fen_text(position);
            }
        }
    }
}

TEST(Hand, NoPieceOfOursHidesTheMiddleOfTheSquareBehindIt) {
    Mouse mouse;
    for (const char letter : std::string_view("PNBRQKpnbrqk")) {
        for (Square square = 0; square < 56; square += 7) {
            const Box box = mouse.projection.piece_box(mouse.at(square));
            const desk::Image image = mouse.images.image(View::solid, piece_of(letter), box.w, {});
            const int middle = static_cast<int>(mouse.at(square + 8).y) - box.y;
            for (int x = 0; x < box.w; ++x) ASSERT_LT(image.at(x, middle).alpha, 128) << letter << square;
        }
    }
}

TEST(Hand, APieceTakenByItsHeadGoesWhereThePointerIs) {
    Mouse mouse;
    EXPECT_EQ(mouse.drag(mouse.at("e2", 0.35), mouse.at("e4")), "e2e4");
    mouse.position = parse_fen("4k3/8/8/8/8/8/8/4K3 w - - 0 1");
    EXPECT_EQ(mouse.drag(mouse.at("e1", 0.6), mouse.at("f1")), "e1f1");
    // The crown stands over e2, but a click on it that slips is still a click, and a second lets go.
    EXPECT_EQ(mouse.drag(mouse.at("e1", 0.6), mouse.at("e1", 0.8)), "");
    EXPECT_EQ(mouse.hand.chosen(), parse_square("e1"));
    EXPECT_EQ(mouse.click(mouse.at("e1", 0.6)), "");
    EXPECT_EQ(mouse.hand.chosen(), std::nullopt);
}

TEST(Hand, ALegalTargetWinsOverAPieceThatOverlapsItUnlessThatIsPulled) {
    Mouse mouse;
    mouse.position = parse_fen("rnbqkbnr/ppp1pppp/8/3p4/8/4P3/PPPP1PPP/RNBQKBNR w KQkq - 0 2");
    const Spot crown = mouse.at("e1", 0.6);
    ASSERT_EQ(mouse.aim(crown).piece, parse_square("e1"));
    EXPECT_EQ(mouse.clicks(mouse.at("g1"), crown), "g1e2");
    mouse.click(mouse.at("g1"));
    EXPECT_EQ(mouse.drag(crown, mouse.at("e2")), "e1e2");
}

TEST(Hand, TheHeadOfAPieceCapturesIt) {
    Mouse mouse;
    mouse.position = parse_fen("4k3/8/8/3q4/8/8/8/3RK3 w - - 0 1");
    const Spot head = mouse.at("d5", 0.58);
    ASSERT_EQ(mouse.aim(head).ground, parse_square("d6"));
    EXPECT_EQ(mouse.clicks(mouse.at("d1"), head), "d1d5");
    EXPECT_EQ(mouse.drag(mouse.at("d1"), head), "d1d5");
    EXPECT_EQ(mouse.drag(mouse.at("d1"), mouse.at("d6")), "d1d6");
}

TEST(Hand, AKingPutOnItsRookCastles) {
    for (Mouse mouse : {Mouse(View::solid), Mouse(View::flat, true)}) {
        mouse.position = parse_fen("r3k2r/8/8/8/8/8/8/R3K2R w Kkq - 0 1");
        EXPECT_EQ(mouse.drag(mouse.at("e1"), mouse.at("h1")), "e1g1");
        EXPECT_EQ(mouse.lit, parse_square("g1"));
        EXPECT_EQ(mouse.clicks(mouse.at("e1"), mouse.at("h1")), "e1g1");
        // Where it may not, a drag is told why, and a click chooses the rook.
        EXPECT_EQ(mouse.drag(mouse.at("e1"), mouse.at("a1")), "e1c1");
        EXPECT_EQ(mouse.clicks(mouse.at("e1"), mouse.at("a1")), "");
        EXPECT_EQ(mouse.hand.chosen(), parse_square("a1"));
        mouse.click(mouse.at("e1"));
        EXPECT_EQ(mouse.drag(mouse.at("h1"), mouse.at("h5")), "h1h5");
        mouse.position = mouse.position.after_pass();
        EXPECT_EQ(mouse.drag(mouse.at("e8"), mouse.at("a8")), "e8c8");
    }
}

TEST(Hand, APiecePutBackOrDroppedOffTheBoardStays) {
    Mouse mouse;
    EXPECT_EQ(mouse.drag(mouse.at("e2"), mouse.at("e2", 0.3)), "");
    EXPECT_EQ(mouse.drag(mouse.at("d2"), {2, 2}), "");
    EXPECT_EQ(mouse.hand.chosen(), std::nullopt);
}

}  // namespace
}  // namespace chess
