#include "mined/ui/assistant.h"

#include "mined/solver/player.h"
#include "mined/ui/preferences.h"
#include "pm/application.h"
#include "pm/controls/label.h"
#include "pm/dialogs/messages.h"
#include "pm/help/help.h"

namespace mined {

void Assistant::hint() {
    ask([](const Position& position, const Budget& budget) { return next_hint(position, budget); });
}

void Assistant::explain(Square square) {
    ask([square](const Position& position, const Budget& budget) {
        return explain_square(position, square, budget);
    });
}

void Assistant::ask(std::function<Hint(const Position&, const Budget&)> question) {
    play_.mark_assisted();
    const auto work = [question = std::move(question), position = play_.field().position()](
                          const std::stop_token& stop) { return question(position, {stop}); };
    hinting_.start(work, [this](Hint hint) {
        if (!play_.field().is_laid() && hint.kind != Hint::Kind::nothing) {
            hint.text = "The first square that you uncover is never a mine, so start wherever you like.";
            hint.lesson = "how-to-play"_topic.id;
        }
        open_box(hint);
        if (hint.kind != Hint::Kind::nothing) on_hint(hint.square);
    });
}

void Assistant::show_proof(const Hint& proof) {
    open_box(proof);
    before_loss_ = play_.session().game().field_before_last_move();
    box_->on_closed = [this] { drop_hint(); };
}

void Assistant::open_box(const Hint& hint) {
    drop_hint();
    hint_ = hint;
    auto& box = pm::create<pm::Dialog>(window_, "Hint", "hint-dialog"_topic, pm::Window::Kind::modeless);
    pm::beside_icon(box, pm::icon_of(pm::Severity::information)).add<pm::Label>(hint.text).wrap(250);
    box.add_ok();
    if (!hint.lesson.empty()) {
        box.add_button(
            "~Lesson", [&box, lesson = hint.lesson] { pm::show_help({lesson.c_str()}, box); },
            "hint-lesson"_topic);
    }
    box.pass_letters_to_owner();
    if (!window_.is_active()) window_.activate();  // The help window may be over the square.
    open_beside_board(box, hint.square);
    box_ = box;
}

void Assistant::drop_hint() {
    hinting_.cancel();
    hint_.reset();
    before_loss_.reset();
    box_.close();
}

void Assistant::toggle_odds() {
    shows_odds_ = !shows_odds_;
    odds_.reset();
    work_out_odds();
}

void Assistant::work_out_odds() {
    reckoning_.cancel();
    if (!shows_odds_ || play_.session().is_over()) return odds_.reset();
    play_.mark_assisted();
    // The old odds stay for a moment, so that the board does not flicker at every move.
    if (!odds_expiry_.running()) odds_expiry_.start(100);
    reckoning_.start([position = play_.field().position()](
                         const std::stop_token& stop) { return odds_of(position, {stop}); },
                     [this](Odds odds) {
                         odds_expiry_.stop();
                         odds_ = std::move(odds);
                     });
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
                        if (playing_) next_move_.start(1000 / pm::settings().get(preference::watch_speed));
                    });
}

void Assistant::game_started() {
    // Odds left on would make every later game an assisted one.
    shows_odds_ = false;
    last_move_ = {};
    set_playing(false);
    field_changed();
}

void Assistant::field_changed() {
    drop_hint();
    work_out_odds();
}

void Assistant::add_to(Scene& scene) const {
    if (before_loss_) scene.field = &*before_loss_;
    if (hint_) scene.hint = &*hint_;
    if (odds_) scene.odds = &*odds_;
}

}  // namespace mined
