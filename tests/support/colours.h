#pragma once

#include <array>
#include <cstdint>

// Every colour that a test looks for on the screen, as 0xRRGGBB and by its role. A new look changes only this
// file.
namespace test::colour {

using Rgb = std::uint32_t;

// The toolkit's, under the toolkit's names.
constexpr Rgb black = 0x000000;
constexpr Rgb white = 0xFFFFFF;
constexpr Rgb title = 0x0000A0;
constexpr Rgb active_frame = 0xFFFF9C;
constexpr Rgb link = 0x007C7C;
constexpr Rgb hit = 0xFFF070;

// Mined's board.
constexpr Rgb board_outline = 0x404040;
constexpr Rgb paused_board = link;
constexpr Rgb covered_edge = white;
constexpr Rgb open_square = 0xDEDEDA;
constexpr Rgb question_mark = black;
constexpr std::array<Rgb, 8> numbers{0x0000F0, 0x007800, 0xE00000, 0x000078,
                                     0x800000, 0x007878, 0x000000, 0x686868};
constexpr Rgb exploded_square = 0xF00000;
constexpr Rgb rightly_marked_square = 0x48D048;
constexpr Rgb hint_subject = 0xFFEC50;
constexpr Rgb hint_reason = 0xC0ECFF;
constexpr Rgb odds_safe = 0xB8F8B8;
constexpr Rgb odds_mine = 0xA01818;

// In bitmaps/mined, each a colour that tells one picture from the others.
constexpr Rgb blast = 0xFFE820;
constexpr Rgb flag = 0xA00000;
constexpr Rgb wrong_mark = 0xE81010;
constexpr Rgb mine = 0x484850;
constexpr Rgb helmet = 0xFFE820;

// Mined's counters, replays and statistics.
constexpr Rgb green_digits = 0x30F040;
constexpr Rgb grey_digits = 0xE0E0E0;
constexpr Rgb orange_digits = 0xFFA020;
constexpr Rgb pointer_trail = 0xE000C0;
constexpr Rgb forced_guess = 0x0000C8;
constexpr Rgb best_time = 0xD00000;
constexpr Rgb summary_stripe = 0xF0F0F0;

// Klondike.
constexpr Rgb felt = 0x13804A;
constexpr Rgb note = active_frame;
constexpr Rgb card_paper = 0xFFFFFF;
constexpr Rgb red_suit = 0xC8102E;
constexpr Rgb hinted_card = 0xFFD800;
constexpr Rgb slot_sign = 0xFFFFFF;
// In the Color dialog's palette.
constexpr Rgb right_of_felt = 0x008080;

// Chess. Its board, pieces and table have their colours in its settings.
constexpr Rgb notice = hit;

// For the pictures that tests make. No look uses them.
constexpr Rgb own_table = 0x123456;
constexpr Rgb own_back = 0xFF00FF;
constexpr Rgb own_face = 0x00FFFF;
constexpr Rgb own_piece = 0x20C040;
constexpr Rgb own_picture = 0xF010E0;
constexpr Rgb own_see_through = 0xFF00FF;

}  // namespace test::colour
