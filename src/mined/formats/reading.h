#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "base/byte_reader.h"
#include "mined/rules/replay.h"

// What the readers of other programs' files have in common. Every failure is a base::Error.
namespace mined {

constexpr std::size_t max_events = 5'000'000;

using base::ByteReader;
using base::cut_off_error;

// An empty board, if the size is within the limits.
Board checked_board(int width, int height);
// Refuses a mine that is off the board or listed twice.
void add_mine(Board& board, Square square);
// Width, height, mines (2), then x and y of each: all of MBF, and a part of RMV.
Board read_mine_list(ByteReader& bytes);

// A bit a square, row by row, high bit first.
Board read_layout(ByteReader& bytes, int width, int height);
std::string layout_bytes(const Board& board);

int checked_square_size(int pixels);
// Refuses by name those modes of RMV and EVF that have other rules.
void check_mode(int mode);
// The kinds that RMV and EVF number from 1 to 7.
Event::Kind numbered_kind(int number);

// Refuses the event past the limit, and numbers that do not fit.
void add_event(Replay& replay, Event::Kind kind, std::int64_t time_ms, std::int64_t x, std::int64_t y);

// One short line of UTF-8, from bytes in any encoding.
std::string clean_name(std::string_view bytes);

}  // namespace mined
