#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <string_view>

#include "base/byte_reader.h"
#include "mined/formats/game_file.h"
#include "mined/rules/levels.h"

// What the readers of other programs' files have in common. Every failure is a base::Error.
namespace mined {

constexpr std::size_t max_events = 5'000'000;

using base::ByteReader;
using base::cut_off_error;

// An empty board, if the size is within the limits.
Board checked_board(int width, int height);
// Refuses a mine that is off the board or listed twice.
void add_mine(Board& board, Square square);
// Width, height, mines (2), then x and y of each: all of MBF, and a part of RMV and MVF.
Board read_mine_list(ByteReader& bytes, int counted_from = 0);

// A bit a square, row by row, high bit first.
Board read_layout(ByteReader& bytes, int width, int height);
std::string layout_bytes(const Board& board);

int checked_square_size(int pixels);
// Notes what a mode of RMV and EVF says of the game. Those with other rules are refused by name.
void take_mode(GameFile& file, int mode);
// The kinds that RMV and EVF number from 1 to 7.
Event::Kind numbered_kind(int number);

// Refuses the event past the limit, and numbers that do not fit.
void add_event(Replay& replay, Event::Kind kind, std::int64_t time_ms, std::int64_t x, std::int64_t y);

std::string time_back_warning();
std::string row_length_text(int squares, int width);
base::Error unknown_event_error(const char* format, int code);
base::Error too_large_error();

// Seconds since 1970, from a local year, month, day, hour, minute and second; 0 if no game has that date.
std::int64_t local_time(const std::array<int, 6>& parts);
// The same from "17.4.2018.19:45:57", "2018-04-17 19:45:57", or seconds or their fractions since 1970.
std::int64_t date_in(std::string_view text);

// One short line of UTF-8, from bytes in any encoding.
std::string clean_name(std::string_view bytes);

}  // namespace mined
