#pragma once

#include <gmock/gmock.h>

#include "base/text.h"
#include "chess/formats/pasted_text.h"
#include "chess/rules/fen.h"
#include "chess/rules/moves.h"
#include "chess/rules/notation.h"
#include "support/errors.h"
#include "support/files.h"
#include "support/property.h"

namespace chess {

using testing::HasSubstr;

constexpr const char* busy_fen = "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1";

inline Game game_from(const std::string& fen, const std::string& moves = "") {
    return parse_pgn("[FEN \"" + fen + "\"] " + moves);
}

// Inside a property.
inline Game pick_game() {
    base::Rng rng = test::pick_rng();
    Game game(rng.below(2) == 0 ? Position() : parse_fen(busy_fen));
    for (int left = test::pick(0, 160); left > 0 && !game.outcome().over(); --left) {
        const MoveList moves = legal_moves(game.position());
        game.play(moves[rng.below(moves.size())]);
    }
    return game;
}

// The rows of a table under ../shared.
inline std::vector<std::vector<std::string>> shared_table(const std::string& name) {
    std::vector<std::vector<std::string>> rows;
    const std::string table = test::read(test::shared_file(name));
    for (std::string_view rest = table; !rest.empty();) {
        const auto cells = base::split(base::take_line(rest), '\t');
        rows.emplace_back(cells.begin(), cells.end());
    }
    return rows;
}

}  // namespace chess
