#pragma once

#include "chess/play/play.h"

// The ways to begin a game, and to change its side, level and clocks.
namespace chess {

// As PGN writes it.
std::string todays_date(const desk::Host& host);
// With the last choices.
SavedGame fresh_game(const desk::Host& host, const Position& position = Position());

// In these two the player takes the side to move.
void start_from(Play& play, const Position& position);
// A new game with the moves that led to the shown position. The game that is studied stays as it is.
void play_from_here(Play& play);
bool can_play_from_here(const Play& play);

void open_for_study(Play& play, Game game, std::optional<GameSource> source);

// Each choice holds for the next game, and for this one if it is being played. A choice of players also
// starts play in an opened game that has no result.
void choose_players(Play& play, Players players);
void choose_level(Play& play, int level);
void switch_clocks(Play& play);

struct Terms {
    Players players;
    int level;
    bool has_clocks;
};
// Those of the game that is being played, or else those of the next.
Terms terms_in_force(const Play& play);

}  // namespace chess
