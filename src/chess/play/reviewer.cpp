#include "chess/play/reviewer.h"

#include <fmt/core.h>

#include "base/text.h"
#include "chess/formats/review_notes.h"
#include "chess/rules/notation.h"

namespace chess {
namespace {

// "White: 1 blunder, 2 inaccuracies."
std::string tally_text(const std::vector<ReviewedMove>& moves, Side first_mover, Side side) {
    std::array<int, 4> counts{};
    for (std::size_t ply = side == first_mover ? 0 : 1; ply < moves.size(); ply += 2)
        ++counts[static_cast<int>(moves[ply].verdict)];
    std::string text;
    for (const Verdict verdict : {Verdict::blunder, Verdict::mistake, Verdict::inaccuracy}) {
        const int count = counts[static_cast<int>(verdict)];
        if (count == 0) continue;
        text += text.empty() ? "" : ", ";
        text += verdict == Verdict::inaccuracy && count > 1 ? fmt::format("{} inaccuracies", count)
                                                            : base::counted(count, name_of(verdict));
    }
    return fmt::format("{}: {}.", name_of(side), text.empty() ? "no slips" : text);
}

}  // namespace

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
    reviewing_.run(chosen_program(play_.host().settings), job,
                   [this](const std::string& failure) { play_.remark(failure, true); });
    play_.remark("");
    watch();
}

// It also wakes the window, which then shows the progress.
void Reviewer::watch() {
    if (play_.game_number() != game_number_) reviewing_.cancel();
    if (is_reviewing()) watch_.start(100);
}

void Reviewer::finish(const std::vector<ReviewedMove>& moves) {
    if (play_.game_number() != game_number_) return;
    play_.edit([&](Game& game) { annotate(game, moves); });
    const Side first = play_.game().start().turn();
    play_.remark(tally_text(moves, first, white) + "    " + tally_text(moves, first, black));
}

int Reviewer::move_to_try() const {
    const Game& game = play_.game();
    const int shown = game.shown_of_main_line();
    int earlier = 0;
    int ply = 1;
    for (int node = game.successor(0); node != 0; node = game.successor(node), ++ply) {
        if (verdict_in(game.node(node).remarks) == Verdict::ok) continue;
        if (node == game.shown_node() && !play_.is_trial()) return node;
        if (play_.saved_game().computer == (ply % 2 == 1 ? game.start().turn() : other(game.start().turn())))
            continue;
        // The side line of a move that has just been bettered leads on to the next.
        if (ply > shown + (game.shows_side_line() ? 1 : 0) && node != (play_.is_trial() ? tried_node_ : 0))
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
    play_.go_to(play_.game().node(node).parent);
    play_.remark("");
    play_.start_trial([this](Move move) { judge(move); });
}

void Reviewer::judge(Move move) {
    const Game& game = play_.game();
    const std::string name = algebraic(game.position(), move);
    judging_.cancel();
    if (move == game.node(tried_node_).move)
        return play_.refuse(name + " is the move that was played. Look for another.");
    if (coordinates(move) == better_move_in(game.node(tried_node_).remarks))
        return accept(move, "the best move");

    Game line = game.main_line();
    line.show(game.shown());
    line.play(move);
    const auto tell = [this, name, version = play_.version(),
                       node = tried_node_](const ReviewedMove& judged) {
        if (play_.version() != version || tried_node_ != node) return;
        if (judged.verdict == Verdict::ok) return accept(judged.move, "a good move");
        const bool is_progress = judged.verdict < verdict_in(play_.game().node(node).remarks);
        std::string text = name + (is_progress ? " is better, but not best." : " is no better.");
        append_word(text, judged.cause);
        play_.refuse(text + " Try another, or press Esc.");
    };
    const auto job = [line = std::move(line), tell](Engine& engine, const Interruption& interruption) {
        const Analysis analyse = analysis_by(engine, usual_review_time, interruption);
        return [tell, moves = review(line, analyse, line.length() - 1)] { tell(moves.at(0)); };
    };
    judging_.run(chosen_program(play_.host().settings), job,
                 [this](const std::string& failure) { play_.remark(failure, true); });
    play_.remark("Weighing " + name + "...");
}

void Reviewer::accept(Move move, const std::string& praise) {
    const std::string name = algebraic(play_.game().position(), move);
    play_.demonstrate(move);
    const bool has_another = move_to_try() != 0 && move_to_try() != tried_node_;
    play_.remark(fmt::format("Right! {} is {}.{}", name, praise,
                             has_another ? "    Try again (Ctrl+T) goes on to the next slip." : ""),
                 true);
}

std::string Reviewer::work_in_hand() const {
    if (play_.is_trial()) {
        const Position& position = play_.game().position();
        return fmt::format("Find a better move for {} than {} {}.    (Esc shows the answer)",
                           name_of(position.turn()), move_number_text(position),
                           algebraic(position, play_.game().node(tried_node_).move));
    }
    return is_reviewing() ? fmt::format("Reviewing the game: {}%    (Esc cancels)", percent_done()) : "";
}

void Reviewer::give_up_trial() {
    judging_.cancel();
    play_.go_to(tried_node_);
}

void Reviewer::cancel_review() {
    reviewing_.cancel();
    play_.remark("The review is cancelled.");
}

}  // namespace chess
