#include "mined/ui/assistant.h"

#include "mined/solver/player.h"
#include "mined/ui/settings.h"
#include "pm/controls/label.h"
#include "pm/core/program.h"
#include "pm/dialogs/messages.h"
#include "pm/help/help.h"

namespace mined {
namespace {

// The solver cannot see whether the mines are laid, as they are on a board that is retried or from a file.
void word_first_square(Hint& hint, const Field& field) {
    if (!field.is_laid()) {
        hint.text = "The first square that you uncover is never a mine, so start wherever you like.";
        hint.lesson = "how-to-play"_topic.id;
    } else if (hint.kind == Hint::Kind::guess) {
        hint.text =
            "The mines are laid already, so even the first square is a guess. Its chance of a mine is " +
            std::to_string(risk_percent(hint.risk)) + "%.";
    }
}

}  // namespace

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
        if (play_.field().safe_uncovered() == 0) word_first_square(hint, play_.field());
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
    open_beside_board_(box, hint.square);
    box_ = box;
}

void Assistant::drop_hint() {
    hinting_.cancel();
    hint_.reset();
    before_loss_.reset();
    box_.close();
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
                        if (playing_) next_move_.start(1000 / pm::settings().get(setting::watch_speed));
                    });
}

void Assistant::game_started() {
    // Odds left on would make every later game an assisted one.
    odds_.set_on(false, play_.field());
    last_move_ = {};
    set_playing(false);
    drop_hint();
}

void Assistant::field_changed() {
    drop_hint();
    odds_.follow(play_.field());
}

void Assistant::add_to(Scene& scene) const {
    if (before_loss_) scene.field = &*before_loss_;
    if (hint_) scene.hint = &*hint_;
    scene.odds = odds_.get();
}

}  // namespace mined
