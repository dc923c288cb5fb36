#include "klondike/play/assistant.h"

#include "base/text.h"
#include "klondike/play/settings.h"
#include "klondike/rules/choices.h"
#include "klondike/rules/notation.h"
#include "klondike/solver/hint.h"

namespace klondike {
namespace {

// A few seconds.
constexpr std::int64_t steps_for_a_question = 6'000'000;

const std::string thinking = "The solver is thinking...";

std::string no_move_left(const Play& play) {
    if (useful_move(lay_out(play.game().pack(), play.position().rules)) && play.game().can_undo())
        return "No move is left. Undo with Ctrl+Z, or start a new game with Ctrl+N.";
    const std::string words = "This deal has no move that leads anywhere. Ctrl+N starts a new game.";
    return play.can_bring_back() ? words + " " + Play::bring_back_note : words;
}

// Why a card that seems safe does not go home by itself.
std::string held_back(const Position& position) {
    if (position[waste].empty() || !shifts_next_pass(position)) return "";
    const Card card = position[waste].top();
    if (!position.move_home(card) || !is_spare(position, card)) return "";
    return "The " + card_name(card) +
           " is left to you: sending it home changes which cards the next pass shows.";
}

}  // namespace

Assistant::Assistant(Play& play) : play_(play) {
    play.host().settings.on_change(play.host().scope, [this](const std::string& key) {
        if (key == always_answer_setting.key) position_changed();
    });
}

void Assistant::say(std::string message, std::optional<Move> hint) {
    message_ = std::move(message);
    hint_ = hint;
}

void Assistant::position_changed() {
    task_.cancel();
    say("");
    if (play_.position().won()) return say("You have won. Ctrl+N starts a new game.");
    if (play_.paused()) return say("Paused. Press P or click to go on.");
    if (!play_.takes_moves()) return;
    if (!useful_move(play_.position())) return say(no_move_left(play_));
    if (play_.host().settings.get(auto_home_setting)) say(held_back(play_.position()));
    if (play_.can_bring_back()) say(Play::bring_back_note);
    if (play_.can_finish()) return say("Ctrl+F sends the rest of the cards home.");
    if (play_.host().settings.get(always_answer_setting)) give_verdict();
}

void Assistant::start_thinking() {
    play_.mark_assisted();
    say(thinking);
}

void Assistant::give_verdict() {
    const auto answer = [this](Verdict verdict) {
        const std::string words = verdict == Verdict::winnable ? "This game can still be won."
                                  : verdict == Verdict::unwinnable
                                      ? "This game cannot be won."
                                      : "Undecided: the solver found neither a win nor a proof of loss.";
        say(play_.can_bring_back() ? words + " " + Play::bring_back_note : words);
    };
    task_.cancel();
    start_thinking();
    if (plan_.next(play_.position())) return answer(Verdict::winnable);
    task_.start(
        [position = play_.position()](const std::stop_token& stop) {
            return advise(position, {stop, steps_for_a_question});
        },
        [this, answer](const Advice& advice) {
            if (advice.verdict == Verdict::winnable) plan_ = advice.plan;
            answer(advice.verdict);
        });
}

void Assistant::give_hint() {
    start_thinking();
    task_.start(
        [position = play_.position(), plan = plan_](const std::stop_token& stop) {
            return find_hint(position, plan, {stop, steps_for_a_question});
        },
        [this](const Hint& hint) {
            if (!hint.move) return say(no_move_left(play_));
            const Verdict verdict = hint.advice.verdict;
            if (verdict == Verdict::winnable) plan_ = hint.advice.plan;
            const char* warning = verdict == Verdict::winnable ? ""
                                  : verdict == Verdict::unwinnable
                                      ? " But this game cannot be won."
                                      : " The solver is undecided about this game.";
            say(move_in_words(play_.position(), *hint.move) + " " + hint.reason + warning, hint.move);
        });
}

void Assistant::go_back_to_winnable() {
    start_thinking();
    task_.start(
        [game = play_.game()](const std::stop_token& stop) {
            return find_last_winnable(game, {stop, steps_for_a_question / 2});
        },
        [this](const LastWinnable& found) {
            if (found.verdict == Verdict::unwinnable) return say("This deal could never be won.");
            if (found.verdict == Verdict::undecided)
                return say("Undecided: the solver found no win, even from the deal.");
            plan_ = found.plan;
            if (found.played == play_.game().played()) return say("This game can still be won.");
            const int moves = play_.game().move_count();
            play_.go_back_to(found.played);
            say("Went back " + base::counted(moves - play_.game().move_count(), "move") +
                ". From here the game can be won." +
                (found.certain ? "" : " The next position is undecided."));
        });
}

}  // namespace klondike
