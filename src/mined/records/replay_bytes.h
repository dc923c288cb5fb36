#pragma once

#include <string>
#include <string_view>

#include "mined/rules/replay.h"

// Our own compact form of a whole Replay, for the history and the game in progress. It starts with its
// version. Most pointer moves take two bytes.
namespace mined {

std::string encode_replay(const Replay& replay);
// Throws a base::Error for bytes that are damaged or of another version.
Replay decode_replay(std::string_view bytes);

}  // namespace mined
