#pragma once

#include <array>

#include "desk/scheme.h"

// Every colour that a test looks for on the screen, as 0xRRGGBB and by its role.
namespace test::colour {

using desk::Colour;

// The toolkit's own, in the scheme that a new home has.
using namespace desk::colour;
constexpr desk::Scheme usual = desk::schemes.front();
constexpr Colour title = usual.title;
constexpr Colour hit = usual.hit;

// Mined's board.
constexpr Colour board_outline = 0x404040;
constexpr Colour paused_board = title;
constexpr Colour board_cursor = 0x0000A0;
constexpr Colour covered_edge = white;
constexpr Colour open_square = 0xDEDEDA;
constexpr Colour question_mark = black;
constexpr std::array<Colour, 8> numbers{0x0000F0, 0x007800, 0xE00000, 0x000078,
                                        0x800000, 0x007878, 0x000000, 0x686868};
constexpr Colour exploded_square = 0xF00000;
constexpr Colour rightly_marked_square = 0x48D048;
constexpr Colour hint_subject = 0xFFEC50;
constexpr Colour hint_safe = 0x90F090;
constexpr Colour hint_mine = 0xFF9080;
constexpr Colour hint_reason = 0xC0ECFF;
constexpr Colour odds_safe = 0xB8F8B8;
constexpr Colour odds_mine = 0xA01818;

// In bitmaps/mined, each a colour that tells one picture from the others.
constexpr Colour blast = 0xFFE820;
constexpr Colour flag = 0xA00000;
constexpr Colour wrong_mark = 0xE81010;
constexpr Colour mine = 0x484850;
constexpr Colour helmet = 0xFFE820;

// Mined's counters, replays and statistics.
constexpr Colour green_digits = 0x30F040;
constexpr Colour grey_digits = 0xE0E0E0;
constexpr Colour orange_digits = 0xFFA020;
constexpr Colour pointer_trail = 0xE000C0;
constexpr Colour forced_guess = usual.plot;
constexpr Colour best_time = usual.alert;
constexpr Colour summary_stripe = desk::blend(usual.grid, usual.field, 0.4F);

// Klondike.
constexpr Colour felt = 0x13804A;
constexpr Colour note = usual.note;
constexpr Colour card_paper = 0xFFFFFF;
constexpr Colour red_suit = 0xC8102E;
constexpr Colour hinted_card = 0xFFD800;
constexpr Colour slot_sign = 0xFFFFFF;
// In the Color dialog's palette.
constexpr Colour right_of_felt = 0x008080;

// Chess. Its board, pieces and table have their colours in its settings.
constexpr Colour notice = hit;

// For the pictures that tests make. No look uses them.
constexpr Colour own_table = 0x123456;
constexpr Colour own_back = 0xFF00FF;
constexpr Colour own_face = 0x00FFFF;
constexpr Colour own_piece = 0x20C040;
constexpr Colour own_picture = 0xF010E0;
constexpr Colour own_see_through = 0xFF00FF;

}  // namespace test::colour
