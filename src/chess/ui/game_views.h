#pragma once

#include "chess/play/adviser.h"
#include "chess/play/status.h"
#include "chess/ui/piece_pictures.h"
#include "pm/controls/layout.h"

namespace chess {

using RecordPopup = std::function<void(pm::Point at)>;

// A row for the board and then the panel, which keeps the width that the player has given it.
pm::Row& add_board_row(pm::Column& column);
// Both players with their clocks and captures, and between them the game record and the review.
void add_panel(pm::Row& row, Play& play, Reviewer& reviewer, const Adviser& adviser, PiecePictures& pictures,
               RecordPopup popup);
// Unscaled.
void set_record_width(int width);
// The moves with their notes and side lines, and the buttons that step through them.
void add_game_record(pm::Column& column, Play& play, RecordPopup popup);
void add_review_views(pm::Column& column, Play& play, Reviewer& reviewer, const Adviser& adviser);
void add_status_line(pm::Column& column, const Play& play, std::function<Remark()> status);

// Left and Right step by a ply, and Up and Down by two. Returns whether it is one of those.
bool step_by_key(Play& play, desk::Shortcut key);

}  // namespace chess
