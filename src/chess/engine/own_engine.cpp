#include <algorithm>

#include "chess/engine/engine.h"
#include "chess/engine/openings.h"

namespace chess {
namespace {

// Our evaluation makes less of a small lead than Stockfish's does, and the verdicts of a review were made for
// Stockfish's scores. So the first three pawns of a lead count twice.
int on_usual_scale(int score) {
    return score + std::clamp(score, -300, 300);
}

class OwnEngine : public Engine {
public:
    SearchResult think(const Question& question, const Interruption& interruption) override {
        base::Rng rng(question.seed);
        const bool uses_book = question.level > 2 && !question.wants_score;
        if (const Move known = uses_book ? opening_move(question.game.position(), rng) : Move{})
            return {{known}};
        // What was learnt at another level would lend this one its strength, or its mistakes.
        if (!table_ || question.level != level_) table_.emplace(question.level == top_level ? 16 : 1);
        level_ = question.level;

        Limits limits = limits_of(question.level, question.seed);
        limits.time = question.time;
        limits.judges = question.wants_score;
        if (!question.wants_score) limits.last_start = question.time * 2 / 3;
        const auto scaled = [&](SearchResult found) {
            if (question.wants_score && !found.mate_in()) found.score = on_usual_scale(found.score);
            return found;
        };
        return scaled(
            search(question.game, limits, *table_, interruption.hurry, [&](const SearchResult& found) {
                if (question.on_progress) question.on_progress(scaled(found));
            }));
    }

private:
    std::optional<SearchTable> table_;
    int level_ = 0;
};

}  // namespace

std::unique_ptr<Engine> own_engine() {
    return std::make_unique<OwnEngine>();
}

bool accepts_draw(const Game& game, Side side) {
    Limits limits;
    limits.nodes = 20'000;
    SearchTable table(1);
    const int score = search(game, limits, table, std::atomic(false)).score;
    const int lead = game.position().turn() == side ? score : -score;
    return lead < (game.position().move_number() < 30 ? -100 : 25);
}

}  // namespace chess
