#include "klondike/play/assistant.h"

#include "base/sentences.h"
#include "base/words.h"
#include "desk/announce.h"
#include "klondike/play/settings.h"
#include "klondike/rules/card_names.h"
#include "klondike/rules/card_words.h"
#include "klondike/rules/choices.h"
#include "klondike/rules/pile_words.h"
#include "klondike/solver/hint.h"

namespace klondike {
namespace {

// A few seconds.
constexpr std::int64_t steps_for_a_question = 6'000'000;

std::string with_undo_note(const Play& play, const std::string& words) {
    return play.can_bring_back() ? base::sentences({words, tr(Play::bring_back_note)}) : words;
}

std::string no_move_left(const Play& play) {
    if (useful_move(lay_out(play.game().pack(), play.position().rules)) && play.game().can_undo())
        return tr("There are no useful moves left. Press Ctrl+Z to undo, or Ctrl+N for a new game.");
    return with_undo_note(play, tr("This deal has no useful moves at all. Press Ctrl+N for a new game."));
}

std::string verdict_words(Verdict verdict) {
    if (verdict == Verdict::winnable) return tr("This game can still be won.");
    if (verdict == Verdict::unwinnable) return tr("This game cannot be won.");
    return tr("The solver could not tell whether this game can be won. Ask again after a few moves.");
}

// Why a card that seems safe does not go to its foundation by itself.
std::string held_back(const Position& position) {
    if (position[waste].empty() || !shifts_next_pass(position)) return "";
    const Card card = position[waste].top();
    if (!position.move_home(card) || !is_spare(position, card)) return "";
    return tr(
        "You can move {card} to the foundation. It did not go by itself, because taking it changes "
        "which cards you draw in the next pass.",
        {{"card", card_object(card)}});
}

// What the table says when the player has asked nothing.
std::string standing_note(const Play& play) {
    if (play.position().won()) return tr("You have won! Press Ctrl+N for a new game.");
    if (play.paused()) return tr("The game is paused. Press P or click to continue.");
    if (!play.takes_moves()) return "";
    if (!useful_move(play.position())) return no_move_left(play);
    if (play.can_finish()) return tr("Press Ctrl+F to move all the remaining cards to the foundations.");
    if (play.can_bring_back()) return tr(Play::bring_back_note);
    return play.host().settings.get(auto_home_setting) ? held_back(play.position()) : "";
}

}  // namespace

Assistant::Assistant(Play& play) : play_(play) {
    play.host().settings.on_change(play.host().scope, [this](const std::string& key) {
        if (key == always_answer_setting.key) position_changed();
    });
}

void Assistant::say(std::string message, std::optional<Move> hint) {
    slow_answer_.stop();
    message_ = std::move(message);
    hint_ = hint;
    desk::announce(message_);
}

void Assistant::position_changed() {
    task_.cancel();
    slow_answer_.stop();
    hint_.reset();
    // A message that stays from move to move is spoken only once.
    if (std::string note = standing_note(play_); note != message_) say(std::move(note));
    if (play_.host().settings.get(always_answer_setting) && play_.takes_moves() &&
        useful_move(play_.position()) && !play_.can_finish())
        give_verdict();
}

void Assistant::start_thinking() {
    play_.mark_assisted();
    hint_.reset();
    message_ = tr("The solver is thinking...");
    slow_answer_.start(700);
}

void Assistant::give_verdict() {
    const auto answer = [this](Verdict verdict) { say(with_undo_note(play_, verdict_words(verdict))); };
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
            if (hint.advice.verdict == Verdict::winnable) plan_ = hint.advice.plan;
            // Whether the game can be won is told only to a player who asks for that.
            say(base::sentences({move_in_words(play_.position(), *hint.move), hint.reason}), hint.move);
            if (hint.move->kind != Move::Kind::carry) return;
            // Translators: the two piles of a hint, which a sighted player sees highlighted. Both are in the
            // nominative.
            desk::announce(
                tr("{from} to {to}.", {{"from", pile_label(play_.position().find(hint.move->card).pile)},
                                       {"to", pile_label(hint.move->to)}}));
        });
}

void Assistant::go_back_to_winnable() {
    start_thinking();
    task_.start(
        [game = play_.game()](const std::stop_token& stop) {
            return find_last_winnable(game, {stop, steps_for_a_question / 2});
        },
        [this](const LastWinnable& found) {
            if (found.verdict == Verdict::unwinnable)
                return say(tr("This deal could not be won, even from the start."));
            if (found.verdict == Verdict::undecided)
                return say(tr("The solver found no way to win this deal, but there may be one."));
            plan_ = found.plan;
            if (found.played == play_.game().played()) return say(verdict_words(Verdict::winnable));
            const int moves = play_.game().move_count();
            play_.go_back_to(found.played);
            const std::string done = tr_count("Undid {count} move. You can still win from here.",
                                              "Undid {count} moves. You can still win from here.",
                                              moves - play_.game().move_count());
            const std::string doubt = tr("The solver could not tell whether the next move loses.");
            say(base::sentences({done, found.certain ? "" : doubt}));
        });
}

}  // namespace klondike
