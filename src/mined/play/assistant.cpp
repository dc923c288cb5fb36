#include "mined/play/assistant.h"

#include <utility>

#include "base/words.h"
#include "desk/topic_id.h"
#include "mined/play/play.h"
#include "mined/play/settings.h"
#include "mined/solver/player.h"

namespace mined {
namespace {

// The solver cannot see whether the mines are laid, as they are on a board that is retried or from a file.
void word_first_square(Hint& hint, const Field& field) {
    if (!field.is_laid()) {
        hint.text = tr("The first square that you uncover is never a mine, so start wherever you like.");
        hint.lesson = "how-to-play"_topic.id;
    } else if (hint.kind == Hint::Kind::guess) {
        hint.text =
            tr("The mines on this board are already placed, so even the first square is a guess. Its chance "
               "of a mine is {risk}.",
               {{"risk", risk_text(hint.risk)}});
    }
}

}  // namespace

Assistant::Assistant(Play& play)
    : play_(play),
      asking_(play.host().scope),
      odds_(play.host().scope),
      thinking_(play.host().scope),
      next_move_(play.host().scope, [this] { think(); }) {}

void Assistant::ask_for_hint() {
    ask([](const Position& position, const base::Budget& budget) {
        Hint hint = next_hint(position, budget);
        if (hint.risk > 0 && position.at(hint.square) == Position::flagged)
            hint.say(tr("Your flag here was a guess too. Remove it before you uncover the square."));
        return hint;
    });
}

void Assistant::explain(Square square) {
    ask([square](const Position& position, const base::Budget& budget) {
        return explain_square(position, square, budget);
    });
}

void Assistant::ask(std::function<Hint(const Position&, const base::Budget&)> question) {
    // Until the mines are laid, the answer is only "start anywhere", which gives nothing away.
    if (play_.field().is_laid()) play_.mark_assisted();
    const auto work = [question = std::move(question), position = play_.field().position()](
                          const std::stop_token& stop) { return question(position, {stop}); };
    asking_.start(work, [this](Hint hint) {
        if (play_.field().safe_uncovered() == 0) word_first_square(hint, play_.field());
        hint_ = std::move(hint);
        on_hint();
    });
}

void Assistant::drop_hint() {
    asking_.cancel();
    before_loss_.reset();
    if (std::exchange(hint_, std::nullopt)) on_hint();
}

void Assistant::judge_loss() {
    const auto judge = [before = play_.game().field_before_last_move().position(), after = play_.field(),
                        move = play_.game().moves().back()](const std::stop_token& stop) {
        return move.kind == Move::Kind::clear_around ? judge_chord(before, after.board(), move.square, {stop})
                                                     : mined::judge_loss(before, move.square, {stop});
    };
    asking_.start(judge, [this](Verdict verdict) { verdict_ = std::move(verdict); });
}

void Assistant::show_proof() {
    if (!verdict_) return;
    before_loss_ = play_.game().field_before_last_move();
    hint_ = verdict_->proof;
    on_hint();
}

const Field& Assistant::shown_field() const {
    return before_loss_ ? *before_loss_ : play_.field();
}

void Assistant::toggle_odds() {
    odds_.set_on(!odds_.is_on(), play_.field());
    play_.mark_assisted();
}

void Assistant::set_playing(bool playing) {
    playing_ = playing && play_.is_live();
    thinking_.cancel();
    next_move_.stop();
    if (!playing_) return;
    play_.mark_assisted();
    think();
}

void Assistant::think() {
    thinking_.start([position = play_.field().position(), last = last_move_](
                        const std::stop_token& stop) { return next_move(position, last, {stop}); },
                    [this, asked_at = play_.changes()](std::optional<Move> move) {
                        if (move && asked_at == play_.changes()) {
                            last_move_ = move->square;
                            play_.make(*move);
                        }
                        playing_ = playing_ && move && play_.is_live();
                        if (playing_)
                            next_move_.start(1000 / play_.host().settings.get(setting::watch_speed));
                    });
}

void Assistant::game_started() {
    // Odds left on would make every later game an assisted one.
    odds_.set_on(false, play_.field());
    last_move_ = {};
    set_playing(false);
    field_changed();
}

void Assistant::field_changed() {
    drop_hint();
    verdict_.reset();
    odds_.follow(play_.field());
}

}  // namespace mined
