#pragma once

#include "chess/formats/pgn_file.h"

// The finished games, oldest first, in an ordinary PGN file. A tag lets each be found again.
namespace chess {

std::string archive_path(const std::string& data_folder);
// It has no games if there is no file yet.
PgnFile read_archive(const std::string& path);
// Adds the game, unless one has that id: then it `replaces` that one, or does nothing. Throws FileInUse.
void put_in_archive(const std::string& path, const std::string& id, Game game, bool replaces);

}  // namespace chess
