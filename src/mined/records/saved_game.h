#pragma once

#include "base/stored_file.h"
#include "mined/rules/session.h"

// The game in progress, inside a SaveSlot's file.
namespace mined {

constexpr int saved_game_version = 1;

// The writer holds a copy, so it can run on another thread.
base::StoredFile::Writer saved_game_writer(const Session& session, base::Milliseconds now);
// Throws a base::Error that names the line.
Session read_saved_game(const base::XmlElement& root);

}  // namespace mined
