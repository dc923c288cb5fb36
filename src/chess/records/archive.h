#pragma once

#include "base/file_lock.h"
#include "chess/formats/pgn_file.h"
#include "desk/records/game_records.h"

// The finished games, oldest first, in an ordinary PGN file.
namespace chess {

std::string archive_path(const std::string& data_folder);
// It has no games if there is no file yet.
PgnFile read_archive(const std::string& path);
// Whoever writes to the archive holds this. Throws FileInUse.
base::FileLock lock_archive(const std::string& path);
// Appends the record's game, if it was finished here and the archive does not have it yet.
void add_to_archive(const std::string& path, const desk::Record& record);

}  // namespace chess
