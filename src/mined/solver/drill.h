#pragma once

#include <array>
#include <string_view>

#include "base/budget.h"
#include "base/rng.h"
#include "mined/rules/position.h"
#include "mined/rules/replay.h"

namespace mined {

// The least that it takes to prove a square safe. Each carries along what it has proved.
enum class Technique : std::uint8_t { one, two, chain, count };

// As on the command line.
constexpr std::array<std::string_view, 4> technique_ids{"one", "two", "chain", "count"};

// A position from a played board, in which a safe square takes just that technique. The mines that easier
// ones prove are flagged, and a chain is short enough to be told step by step.
Position drill_position(Technique technique, base::Rng& rng);

// Without those of its flags that cannot be proved.
Position with_proved_flags(Position position, const base::Budget& budget = {});

// Where the player guessed though a safe square could be proved: at most so many, the last first. They have
// only proved flags.
std::vector<Position> mistakes_in(const Replay& replay, int most, const std::stop_token& stop = {});

}  // namespace mined
