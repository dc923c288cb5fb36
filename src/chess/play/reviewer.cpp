#include "chess/play/reviewer.h"

#include "base/sentences.h"
#include "base/text.h"
#include "base/words.h"
#include "chess/formats/faults.h"
#include "chess/formats/review_notes.h"
#include "chess/play/actions.h"
#include "chess/rules/moves.h"
#include "chess/rules/names.h"
#include "chess/rules/notation.h"
#include "desk/announce.h"

namespace chess {
namespace {

// "White: 1 blunder and 2 inaccuracies."
std::string tally_text(const std::vector<ReviewedMove>& moves, Side first_mover, Side side) {
    std::array<int, 4> counts{};
    for (std::size_t ply = side == first_mover ? 0 : 1; ply < moves.size(); ply += 2)
        ++counts[static_cast<int>(moves[ply].verdict)];
    const auto [ok, inaccuracies, mistakes, blunders] = counts;
    std::vector<std::string> faults;
    if (blunders > 0) faults.push_back(tr_count("{count} blunder", "{count} blunders", blunders));
    if (mistakes > 0) faults.push_back(tr_count("{count} mistake", "{count} mistakes", mistakes));
    if (inaccuracies > 0)
        faults.push_back(tr_count("{count} inaccuracy", "{count} inaccuracies", inaccuracies));
    if (faults.empty()) return tr("{side}: no mistakes.", {{"side", side_name(side)}});
    return tr("{side}: {mistakes}.", {{"side", side_name(side)}, {"mistakes", base::listed(faults)}});
}

}  // namespace

std::function<void(const std::string&)> Reviewer::teller() const {
    return [this](const std::string& failure) { play_.voice.remark(failure, Remark::Tone::notice); };
}

void Reviewer::start() {
    Game line = play_.game().main_line();
    game_number_ = play_.game_number();
    plies_ = line.length();
    searches_ = std::make_shared<std::atomic<int>>(0);
    const auto job = [this, line = std::move(line), searches = searches_](Engine& engine,
                                                                          const Interruption& interruption) {
        const Analysis analyse = analysis_by(engine, usual_review_time, interruption);
        return [this, moves = review(line, [&](const Game& game) {
                          *searches = line.length() - game.shown();
                          return analyse(game);
                      })] { finish(moves); };
    };
    reviewing_.run(job, teller());
    play_.voice.clear_remark();
    watch();
}

// It also wakes the window, which then shows the progress.
void Reviewer::watch() {
    if (play_.game_number() != game_number_) reviewing_.cancel();
    if (is_reviewing()) watch_.start(100);
    on_progress();
}

void Reviewer::finish(const std::vector<ReviewedMove>& moves) {
    if (play_.game_number() != game_number_) return;
    play_.edit([&](Game& game) { annotate(game, moves); }, Work::reviewed);
    const Side first = play_.game().start().turn();
    play_.voice.remark(tally_text(moves, first, white) + "    " + tally_text(moves, first, black));
}

int Reviewer::move_to_try() const {
    const Game& game = play_.game();
    const int shown = game.shown_of_main_line();
    int earlier = 0;
    int ply = 1;
    for (int node = game.successor(0); node != 0; node = game.successor(node), ++ply) {
        if (verdict_in(game.node(node).remarks) == Verdict::ok) continue;
        if (node == game.shown_node() && !is_trial()) return node;
        if (play_.saved_game().computer == (ply % 2 == 1 ? game.start().turn() : other(game.start().turn())))
            continue;
        // From the variation that answers one mistake, go on to the next mistake.
        if (ply > shown + (game.shows_side_line() ? 1 : 0) && node != (is_trial() ? tried_node_ : 0))
            return node;
        if (earlier == 0) earlier = node;
    }
    return earlier;
}

void Reviewer::try_again() {
    const int node = move_to_try();
    if (node == 0) return;
    tried_node_ = node;
    judging_.cancel();
    go_to(play_, play_.game().node(node).parent);
    play_.voice.clear_remark();
    play_.start_trial([this](Move move) { judge(move); });
    desk::announce(work_in_hand());
}

void Reviewer::judge(Move move) {
    const Game& game = play_.game();
    const std::string name = algebraic(game.position(), move);
    judging_.cancel();
    if (move == game.node(tried_node_).move)
        return play_.voice.refuse(
            tr("{move} is the move that was played. Look for another.", {{"move", name}}));
    if (coordinates(move) == better_move_in(game.node(tried_node_).remarks))
        return end_trial(move, tr_later("Correct! {move} is the best move."));

    Game line = game.main_line();
    line.show(game.shown());
    line.play(move);
    const auto tell = [this, name, version = play_.version(),
                       node = tried_node_](const ReviewedMove& judged) {
        if (play_.version() != version || tried_node_ != node) return;
        if (judged.verdict == Verdict::ok)
            return end_trial(judged.move, tr_later("Correct! {move} is a good move."));
        const bool is_progress = judged.verdict < verdict_in(play_.game().node(node).remarks);
        const std::string text = is_progress ? tr("{move} is better, but not the best.", {{"move", name}})
                                             : tr("{move} is no better.", {{"move", name}});
        play_.voice.refuse(
            base::sentences({text, shown_text(judged.fault), tr("Try another move, or press Esc.")}));
    };
    const auto job = [line = std::move(line), tell](Engine& engine, const Interruption& interruption) {
        const Analysis analyse = analysis_by(engine, usual_review_time, interruption);
        return [tell, moves = review(line, analyse, line.length() - 1)] { tell(moves.at(0)); };
    };
    judging_.run(job, teller());
    play_.voice.remark(tr("Checking {move}...", {{"move", name}}));
}

void Reviewer::end_trial(Move move, const char* message) {
    std::string text = tr(message, {{"move", algebraic(play_.game().position(), move)}});
    play_.end_trial(move);
    if (move_to_try() != 0 && move_to_try() != tried_node_)
        text = base::sentences({text, tr("Choose Try again (Ctrl+T) for the next mistake.")});
    play_.voice.remark(text, Remark::Tone::notice);
}

std::string Reviewer::work_in_hand() const {
    if (is_trial()) {
        const Position& position = play_.game().position();
        return tr("Find a better move than {move}.    (Esc shows the answer)",
                  {{"move", move_number_text(position) + ' ' +
                                algebraic(position, play_.game().node(tried_node_).move)}});
    }
    return is_reviewing()
               ? tr("Reviewing the game: {percent}%    (Esc cancels)", {{"percent", percent_done()}})
               : "";
}

// Our review has noted the better move. For an annotator's question mark, the engine is asked.
void Reviewer::show_answer() {
    constexpr const char* answer_text = tr_later("{move} was the better move.");
    judging_.cancel();
    const std::string better = better_move_in(play_.game().node(tried_node_).remarks);
    for (const Move move : legal_moves(play_.game().position())) {
        if (coordinates(move) == better) return end_trial(move, answer_text);
    }
    const auto tell = [this, version = play_.version()](const Assistant::Answer& answer) {
        if (play_.version() != version) return;
        const Move best = answer.found.best();
        if (best && best != play_.game().node(tried_node_).move) return end_trial(best, answer_text);
        go_to(play_, tried_node_);
        play_.voice.remark(best ? tr("The engine finds no better move.") : answer.failure,
                           Remark::Tone::notice);
    };
    judging_.ask({.game = play_.game(), .time = 2 * usual_review_time, .wants_score = true}, tell);
    play_.voice.remark(tr("Looking for a good move..."));
}

void Reviewer::cancel_review() {
    reviewing_.cancel();
    play_.voice.remark(tr("The review was canceled."));
}

}  // namespace chess
