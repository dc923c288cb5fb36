#pragma once

#include "base/xml.h"
#include "chess/records/session.h"

// The game in progress, as it is kept between runs.
namespace chess {

constexpr int saved_game_version = 1;

void write_session(tinyxml2::XMLPrinter& inside_root, const Session& session, Milliseconds now);
// Its clocks stand still.
Session read_session(const base::XmlElement& root);

}  // namespace chess
