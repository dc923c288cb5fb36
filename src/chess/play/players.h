#pragma once

#include "chess/play/settings.h"
#include "chess/records/saved_game.h"

// Who plays a game, and what they are called.
namespace chess {

constexpr const char* name_tags[] = {"White", "Black"};
// The standard PGN tags that say whether a side is "human" or a "program".
constexpr const char* type_tags[] = {"WhiteType", "BlackType"};

std::optional<Side> computer_of(Players players);
Players players_of(const SavedGame& saved);

// Flips the board so that the player's side is near. A game without a computer keeps the player's own flip.
void face_player(const SavedGame& saved, base::Settings& settings);

std::string player_name(const SavedGame& saved, Side side, const base::Settings& settings);
std::string players_text(const SavedGame& saved, const base::Settings& settings);
// A tag as windows show it. The values that we give to tags are stored in English.
std::string shown_tag(std::string_view name, const std::string& value);
// With the players' names in its tags.
Game named_game(const SavedGame& saved, const base::Settings& settings);
// The side that a program has played against a person, if the tags tell.
std::optional<Side> computer_in(const Game& game);

}  // namespace chess
