#include "chess/core/helpers.h"
#include "chess/view/board_images.h"
#include "chess/view/piece_images.h"

namespace chess {
namespace {

constexpr desk::Rgba sample_red = desk::opaque(0xC02020);

// Magenta around a body with a hole in it.
desk::Image ring_picture(int width, int height, desk::Rgba body) {
    desk::Image image(width, height, desk::opaque(0xFF00FF));
    image.draw(desk::Image(width - 4, height - 4, body), 2, 2);
    image.draw(desk::Image(4, 4, desk::opaque(0xFF00FF)), width / 2 - 2, height / 2 - 2);
    return image;
}

TEST(Projection, FindsEachSquareWhereItDrawsIt) {
    test::check_property([] {
        const int width = test::pick(220, 3000);
        const int height = test::pick(220, 2000);
        const Projection projection(static_cast<View>(test::pick(0, 1)), test::pick(0, 1) == 1, width,
                                    height);
        for (Square square = 0; square < 64; ++square) {
            const Spot foot = projection.to_screen(projection.middle_of(square));
            const Box piece = projection.piece_box(foot);
            RC_ASSERT(projection.square_under(foot) == std::optional(square));
            RC_ASSERT(piece.x >= 0 && piece.y >= -1 && piece.x + piece.w <= width &&
                      piece.y + piece.h <= height);
        }
        RC_ASSERT(!projection.square_under({width / 2.0, -1e6}) && !projection.square_under({0, 0}));
    });
}

TEST(BoardImage, HasCrispFlatSquaresAndADarkCorner) {
    const Projection projection(View::flat, false, 333, 401);
    const desk::Rgba light = desk::opaque(0xFFFFFF);
    const desk::Image image = board_image(projection, light, sample_red);
    const Box board = projection.board_box();
    for (Square square = 0; square < 64; ++square) {
        const Box box = projection.square_box(square);
        EXPECT_TRUE(desk::cropped(image, box.x - board.x, box.y - board.y, box.w, box.h) ==
                    desk::Image(box.w, box.w, is_light(square) ? light : sample_red))
            << square_name(square);
    }
}

TEST(PieceImages, AreAllDifferent) {
    PieceImages pieces;
    std::vector<desk::Image> seen;
    for (const View view : {View::flat, View::solid}) {
        for (const char letter : std::string_view("PNBRQKpnbrqk")) {
            const desk::Image image = pieces.image(view, piece_of(letter), 24, sample_red);
            EXPECT_EQ(image.height(), view == View::flat ? 24 : 48);
            EXPECT_EQ(std::count(seen.begin(), seen.end(), image), 0) << letter;
            seen.push_back(image);
        }
    }
}

TEST(PieceImages, TakeWhatASetHasAndShadeOrBorrowTheRest) {
    const desk::Rgba grey = desk::opaque(0xA0A0A0);
    const desk::Rgba green = desk::opaque(0x10A010);
    PieceImages pieces(desk::PictureSet{"",
                                        {{1, ring_picture(32, 64, grey)},
                                         {13, ring_picture(32, 32, green)},
                                         {20, ring_picture(32, 16, green)}}});
    const auto pixel = [&](View view, char letter, int x, int y) {
        return pieces.image(view, piece_of(letter), 32, sample_red).at(x, y);
    };
    EXPECT_EQ(pixel(View::solid, 'P', 4, 4), sample_red);
    EXPECT_EQ(pixel(View::solid, 'P', 0, 0).alpha, 0);
    EXPECT_EQ(pixel(View::solid, 'p', 16, 32).alpha, 0);
    EXPECT_EQ(pixel(View::flat, 'P', 4, 4), green);
    EXPECT_EQ(pixel(View::flat, 'p', 4, 4), sample_red);
    EXPECT_EQ(pixel(View::flat, 'n', 4, 12), green);
    EXPECT_EQ(pixel(View::flat, 'n', 4, 4).alpha, 0);
    EXPECT_TRUE(pieces.image(View::flat, piece_of('N'), 32, green) ==
                PieceImages().image(View::flat, piece_of('N'), 32, green));
}

}  // namespace
}  // namespace chess
