#include "chess/play/speech.h"

#include "base/sentences.h"
#include "base/words.h"
#include "chess/formats/remarks.h"
#include "chess/formats/review_notes.h"
#include "chess/rules/names.h"
#include "chess/rules/piece_words.h"

namespace chess {

std::string ply_words(const Game& game, int ply) {
    const Outcome outcome = ply == game.length() ? game.outcome() : Outcome{};
    const bool is_check = game.position_after(ply).in_check() && outcome.cause != Cause::checkmate;
    return base::sentences({move_words(game.position_after(ply - 1), game.plies()[ply - 1].move),
                            is_check ? tr("Check!") : "", describe(outcome)});
}

std::string record_words(const Game& game, int ply, Notes notes) {
    // By the numbers of move_signs.
    constexpr const char* signs[] = {"",
                                     tr_later("Good move."),
                                     tr_later("Mistake."),
                                     tr_later("Brilliant move."),
                                     tr_later("Blunder."),
                                     tr_later("Interesting move."),
                                     tr_later("Dubious move.")};
    const Position& before = game.position_after(std::max(0, ply - 1));
    std::string words = ply == 0 ? tr("Start of the game.")
                                 : tr("Move {number}: {move}",
                                      {{"number", before.move_number()}, {"move", ply_words(game, ply)}});
    if (notes == Notes::hidden) return words;
    const Node& node = game.node(game.node_after(ply));
    const ReviewWords review = review_words(node.remarks, before);
    std::string variation;
    if (ply > 0 && !game.node(node.parent).variations.empty())
        variation = game.successor(node.parent) == game.node_after(ply) ? tr("It has a variation.")
                                                                        : tr("This starts a variation.");
    return base::sentences({words, review.stored.empty() ? tr(signs[sign_in(node.remarks)]) : "",
                            review.as_shown(comment_in(node.remarks)), variation});
}

std::string situation_words(const SavedGame& saved) {
    const Game& game = saved.game;
    std::string words = record_words(game, game.shown(), Notes::hidden);
    if (saved.shows_ending()) return game.shown() == 0 ? describe(game.outcome()) : words;
    if (saved.is_playing() && saved.computer && game.shown() == 0)
        words =
            base::sentences({words, saved.computer == black ? tr("You play White.") : tr("You play Black.")});
    return base::sentences(
        {words, game.position().turn() == white ? tr("White to move.") : tr("Black to move.")});
}

std::string clock_words(const SavedGame& saved, Side side, Milliseconds now) {
    if (!saved.clocks) return "";
    const Milliseconds seconds = (saved.clocks->left(side, now) + 999) / 1000;
    return tr("{side}: {minutes}, {seconds}.",
              {{"side", side_name(side)},
               {"minutes", tr_count("{count} minute", "{count} minutes", seconds / 60)},
               {"seconds", tr_count("{count} second", "{count} seconds", seconds % 60)}});
}

}  // namespace chess
