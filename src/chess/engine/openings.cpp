#include "chess/engine/openings.h"

#include "base/index.h"
#include "base/text.h"
#include "chess/rules/notation.h"

namespace chess {
namespace {

constexpr const char* opening_lines[] = {
    "e4 e5 Nf3 Nc6 Bb5 a6 Ba4 Nf6",    // Ruy Lopez
    "e4 e5 Nf3 Nc6 Bb5 a6 Bxc6 dxc6",  // Ruy Lopez, Exchange
    "e4 e5 Nf3 Nc6 Bb5 Nf6 O-O Nxe4",  // Berlin
    "e4 e5 Nf3 Nc6 Bc4 Bc5 c3 Nf6",    // Giuoco Piano
    "e4 e5 Nf3 Nc6 Bc4 Nf6 d3 Be7",    // Two Knights
    "e4 e5 Nf3 Nc6 d4 exd4 Nxd4 Nf6",  // Scotch
    "e4 e5 Nf3 Nc6 Nc3 Nf6 Bb5 Bb4",   // Four Knights
    "e4 e5 Nf3 Nf6 Nxe5 d6 Nf3 Nxe4",  // Petrov
    "e4 e5 Nf3 d6 d4 exd4 Nxd4 Nf6",   // Philidor
    "e4 e5 Nc3 Nf6 g3 d5 exd5 Nxd5",   // Vienna
    "e4 e5 f4 exf4 Nf3 d5 exd5 Nf6",   // King's Gambit
    "e4 e5 Bc4 Nf6 d3 c6 Nf3 d5",      // Bishop's Opening
    "e4 c5 Nf3 d6 d4 cxd4 Nxd4 Nf6",   // Open Sicilian
    "e4 c5 Nf3 Nc6 d4 cxd4 Nxd4 g6",   // Accelerated Dragon
    "e4 c5 Nf3 e6 d4 cxd4 Nxd4 a6",    // Kan
    "e4 c5 Nf3 Nc6 Bb5 g6 O-O Bg7",    // Rossolimo
    "e4 c5 c3 Nf6 e5 Nd5 d4 cxd4",     // Alapin
    "e4 c5 Nc3 Nc6 g3 g6 Bg2 Bg7",     // Closed Sicilian
    "e4 e6 d4 d5 Nc3 Bb4 e5 c5",       // Winawer
    "e4 e6 d4 d5 Nd2 Nf6 e5 Nfd7",     // French, Tarrasch
    "e4 e6 d4 d5 e5 c5 c3 Nc6",        // French, Advance
    "e4 c6 d4 d5 Nc3 dxe4 Nxe4 Bf5",   // Caro-Kann
    "e4 c6 d4 d5 e5 Bf5 Nf3 e6",       // Caro-Kann, Advance
    "e4 c6 d4 d5 exd5 cxd5 c4 Nf6",    // Panov
    "e4 d5 exd5 Qxd5 Nc3 Qa5 d4 Nf6",  // Scandinavian
    "e4 d6 d4 Nf6 Nc3 g6 Nf3 Bg7",     // Pirc
    "e4 Nf6 e5 Nd5 d4 d6 Nf3 Bg4",     // Alekhine
    "d4 d5 c4 e6 Nc3 Nf6 Bg5 Be7",     // Queen's Gambit Declined
    "d4 d5 c4 e6 Nc3 c5 cxd5 exd5",    // Tarrasch Defence
    "d4 d5 c4 dxc4 Nf3 Nf6 e3 e6",     // Queen's Gambit Accepted
    "d4 d5 c4 c6 Nf3 Nf6 Nc3 dxc4",    // Slav
    "d4 d5 c4 c6 Nc3 Nf6 e3 e6",       // Semi-Slav
    "d4 d5 Bf4 Nf6 e3 c5 c3 Nc6",      // London
    "d4 d5 Nf3 Nf6 e3 e6 Bd3 c5",      // Colle
    "d4 Nf6 c4 e6 Nc3 Bb4 e3 O-O",     // Nimzo-Indian
    "d4 Nf6 c4 e6 Nf3 b6 g3 Bb7",      // Queen's Indian
    "d4 Nf6 c4 e6 Nf3 Bb4+ Bd2 Qe7",   // Bogo-Indian
    "d4 Nf6 c4 e6 g3 d5 Bg2 Be7",      // Catalan
    "d4 Nf6 c4 g6 Nc3 Bg7 e4 d6",      // King's Indian
    "d4 Nf6 c4 g6 Nc3 d5 cxd5 Nxd5",   // Grünfeld
    "d4 Nf6 c4 c5 d5 e6 Nc3 exd5",     // Benoni
    "d4 Nf6 Nf3 e6 Bg5 c5 e3 Be7",     // Torre
    "d4 f5 g3 Nf6 Bg2 e6 Nf3 Be7",     // Dutch
    "c4 e5 Nc3 Nf6 Nf3 Nc6 g3 d5",     // English, Four Knights
    "c4 c5 Nc3 Nc6 g3 g6 Bg2 Bg7",     // English, Symmetrical
    "c4 Nf6 Nc3 e6 Nf3 d5 d4 Be7",     // English into a Queen's Gambit
    "Nf3 d5 c4 e6 g3 Nf6 Bg2 Be7",     // Réti
    "Nf3 Nf6 g3 d5 Bg2 c6 O-O Bg4",    // King's Indian Attack
    "b3 e5 Bb2 Nc6 e3 d5 Bb5 Bd6",     // Larsen
    "f4 d5 Nf3 Nf6 e3 g6 Be2 Bg7",     // Bird
};

}  // namespace

const std::vector<Game>& openings() {
    static const std::vector<Game> games = [] {
        std::vector<Game> played;
        for (const char* line : opening_lines) {
            Game& game = played.emplace_back();
            for (const std::string_view move : base::split(line, ' '))
                game.play(parse_move(game.position(), move));
        }
        return played;
    }();
    return games;
}

Move opening_move(const Position& position, base::Rng& rng) {
    std::vector<Move> known;
    for (const Game& game : openings()) {
        for (int ply = 0; ply < game.length(); ++ply) {
            if (game.position_after(ply).key() == position.key()) known.push_back(game.plies()[ply].move);
        }
    }
    return known.empty() ? Move{} : known[rng.below(base::count(known))];
}

}  // namespace chess
