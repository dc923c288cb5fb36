#include "chess/engine/review.h"

#include <algorithm>
#include <cmath>

#include "chess/rules/moves.h"

namespace chess {
namespace {

// With the game as good as decided, a short mate costs few chances, but a player wants to hear of it.
bool overlooks_short_mate(const SearchResult& best, const SearchResult& reply) {
    const int own = best.mate_in().value_or(0);
    const int theirs = reply.mate_in().value_or(0);
    return own == 1 || (own > 0 && own <= 3 && theirs >= 0) || (theirs > 0 && theirs <= 3 && own >= 0);
}

Verdict verdict_for(double loss) {
    return loss >= 0.15   ? Verdict::blunder
           : loss >= 0.10 ? Verdict::mistake
           : loss >= 0.05 ? Verdict::inaccuracy
                          : Verdict::ok;
}

ReviewedMove judge_move(const Position& before, Move move, const SearchResult& best,
                        const SearchResult& reply) {
    ReviewedMove judged;
    judged.move = move;
    judged.best_line = best.line;
    judged.score = before.turn() == white ? -reply.score : reply.score;
    if (reply.mate_in() == 0) judged.best_line = {move};  // No mate is better than another.
    if (!move || move == judged.best_line.front()) return judged;

    judged.loss = std::max(0.0, winning_chances(best.score) - winning_chances(-reply.score));
    judged.verdict = verdict_for(judged.loss);
    if (judged.verdict == Verdict::ok && overlooks_short_mate(best, reply))
        judged.verdict = Verdict::inaccuracy;
    if (judged.verdict != Verdict::ok) judged.fault = fault_of(before, move, best, reply);
    return judged;
}

// Where the board has ended the game. A result that was only declared says nothing about the last move.
std::optional<SearchResult> final_score(const Game& game) {
    const Cause cause = game.outcome().cause;
    if (cause == Cause::checkmate) return SearchResult{{}, score_of_mate(0)};
    const bool is_drawn = cause == Cause::stalemate || cause == Cause::repetition ||
                          cause == Cause::fifty_moves || cause == Cause::insufficient_material;
    return is_drawn ? std::optional(SearchResult()) : std::nullopt;
}

// A forced move needs no search: it is worth what follows it.
SearchResult forced(Move move, SearchResult reply) {
    reply.line.insert(reply.line.begin(), move);
    const auto mate = reply.mate_in();
    reply.score = !mate ? -reply.score : score_of_mate(*mate > 0 ? -*mate : 1 - *mate);
    return reply;
}

}  // namespace

double winning_chances(int score) {
    return 1 / (1 + std::exp(-0.00368 * score));
}

Analysis analysis_by(Engine& engine, Milliseconds time, const Interruption& interruption) {
    return [&engine, time, &interruption](const Game& game) {
        return interruption.abandon ? SearchResult()
                                    : engine.think({game, top_level, time, 0, true}, interruption);
    };
}

std::vector<ReviewedMove> review(const Game& game, const Analysis& analyse, int first_ply) {
    if (first_ply >= game.length()) return {};
    Game line(game.start());  // without notes, since each question copies it
    for (const Ply& ply : game.plies()) line.play(ply.move);
    const std::optional<SearchResult> ending = final_score(game);
    SearchResult reply = ending ? *ending : analyse(line);
    if (!ending && !reply.best()) return {};

    std::vector<ReviewedMove> moves;
    for (int ply = game.length() - 1; ply >= first_ply; --ply) {
        line.show(ply);
        const Move move = game.plies()[ply].move;
        const bool is_forced = move && legal_moves(line.position()).size() == 1;
        SearchResult best = is_forced ? forced(move, reply) : analyse(line);
        if (!best.best()) return {};
        moves.push_back(judge_move(line.position(), move, best, reply));
        reply = std::move(best);
    }
    std::ranges::reverse(moves);
    return moves;
}

}  // namespace chess
