#include "klondike/ui/adviser.h"

#include "base/text.h"
#include "klondike/rules/notation.h"
#include "klondike/ui/settings.h"
#include "pm/core/program.h"

namespace klondike {
namespace {

// A few seconds.
constexpr std::int64_t steps_for_a_question = 6'000'000;

const std::string thinking = "The solver is thinking...";
const std::string no_move_left = "No move is left. Undo with Ctrl+Z, or start a new game with Ctrl+N.";

Budget budget_until(const std::stop_token& stop, std::int64_t steps) {
    return {steps, [stop] { return stop.stop_requested(); }};
}

}  // namespace

void Adviser::say(std::string message, std::optional<Move> hint) {
    message_ = std::move(message);
    hint_ = hint;
}

void Adviser::position_changed() {
    task_.cancel();
    say("");
    if (session_.paused()) return say("Paused. Press P or click to go on.");
    if (session_.position().won()) return say("You have won. Ctrl+N starts a new game.");
    if (!session_.takes_moves()) return;
    if (!useful_move(session_.position())) return say(no_move_left);
    if (session_.can_finish()) return say("Ctrl+F sends the rest of the cards home.");
    if (pm::settings().get(always_answer_setting)) give_verdict();
}

void Adviser::ask(const std::function<void(Verdict)>& answer) {
    task_.cancel();
    session_.mark_assisted();
    if (plan_.next(session_.position())) return answer(Verdict::winnable);
    say(thinking);
    task_.start(
        [position = session_.position()](const std::stop_token& stop) {
            return advise(position, budget_until(stop, steps_for_a_question));
        },
        [this, answer](const Advice& advice) {
            if (advice.verdict == Verdict::winnable) plan_ = advice.plan;
            answer(advice.verdict);
        });
}

void Adviser::give_verdict() {
    ask([this](Verdict verdict) {
        say(verdict == Verdict::winnable ? "This game can still be won."
            : verdict == Verdict::unwinnable
                ? "This game cannot be won."
                : "Undecided: the solver found neither a win nor a proof of loss.");
    });
}

void Adviser::give_hint() {
    ask([this](Verdict verdict) {
        const Position& position = session_.position();
        const auto move = verdict == Verdict::winnable ? plan_.next(position) : useful_move(position);
        if (!move) return say(no_move_left);
        const char* warning = verdict == Verdict::winnable     ? ""
                              : verdict == Verdict::unwinnable ? " But this game cannot be won."
                                                               : " The solver is undecided about this game.";
        say(move_in_words(position, *move) + warning, move);
    });
}

void Adviser::go_back_to_winnable() {
    session_.mark_assisted();
    say(thinking);
    task_.start(
        [game = session_.game()](const std::stop_token& stop) {
            return find_last_winnable(game, budget_until(stop, steps_for_a_question / 2));
        },
        [this](const LastWinnable& found) {
            if (found.verdict == Verdict::unwinnable) return say("This deal could never be won.");
            if (found.verdict == Verdict::undecided)
                return say("Undecided: the solver found no win, even from the deal.");
            plan_ = found.plan;
            if (found.played == session_.game().played()) return say("This game can still be won.");
            const int moves = session_.game().move_count();
            session_.go_back_to(found.played);
            say("Went back " + base::counted(moves - session_.game().move_count(), "move") +
                ". From here the game can be won." +
                (found.certain ? "" : " The next position is undecided."));
        });
}

}  // namespace klondike
