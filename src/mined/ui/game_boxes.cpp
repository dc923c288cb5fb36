#include "mined/ui/game_boxes.h"

#include <array>

#include "base/index.h"
#include "mined/play/settings.h"
#include "pm/controls/entry.h"
#include "pm/controls/label.h"
#include "pm/core/program.h"
#include "pm/core/sprite.h"
#include "pm/dialogs/messages.h"

namespace mined {
namespace {

constexpr int box_text_width = 250;

// The last button of a box, which shows and hides the game's figures.
void add_figures(pm::Dialog& box, const Game& game) {
    bool& shown = box.keep(false);
    auto& group = box.content().add<pm::GroupBox>("Figures", "figures"_topic);
    group.show_if([&shown] { return shown; });
    auto& form = group.add<pm::Form>();
    for (const auto& [label, value] : figure_lines(figures_of(game))) {
        form.field<pm::Label>(desk::as_label(label), value).plain();
    }
    box.add_button(
        "~Figures", [&shown] { shown = !shown; }, "figures"_topic);
}

}  // namespace

void GameBoxes::follow_hint() {
    if (hint_) hint_->on_closed = nullptr;
    hint_.close();
    const Hint* hint = play_.assistant().hint();
    if (hint == nullptr) return;
    auto& box = pm::create<pm::Dialog>(window_, "Hint", "hint-dialog"_topic, pm::Window::Kind::modeless);
    pm::beside_icon(box, pm::icon_of(pm::Severity::information))
        .add<pm::Label>(hint->text)
        .wrap(box_text_width);
    box.add_ok();
    if (!hint->lesson.empty()) {
        box.add_button(
            "~Lesson", [&box, lesson = hint->lesson] { box.show_help(desk::TopicId{lesson.c_str()}); },
            "hint-lesson"_topic);
    }
    // The proof of a loss hides the explosion, so it lasts no longer than its box.
    if (play_.is_over())
        box.on_closed = [this] {
            hint_ = {};
            play_.assistant().drop_hint();
        };
    box.pass_letters_to_owner();
    if (!window_.is_active()) window_.activate();  // The help window may be over the square.
    open_beside_board(box, hint->square);
    hint_ = box;
}

bool GameBoxes::close_hint() {
    const bool was_open = static_cast<bool>(hint_);
    hint_.close();
    return was_open;
}

void GameBoxes::show_ending(std::optional<int> place) {
    if (!place && (ending_ || !pm::settings().get(setting::end_boxes))) return;
    close_ending();
    play_.field().result() == Result::won ? open_win_box(place) : open_lose_box();
}

void GameBoxes::open_win_box(std::optional<int> place) {
    auto& box = pm::create<pm::Dialog>(window_, "You Win", "win-dialog"_topic, pm::Window::Kind::modeless);
    pm::Column& words = pm::beside_icon(box, pm::Sprite::named("mined/trophy.png"));
    words.add<pm::Label>("You have uncovered every safe square. Well done!").wrap(box_text_width);
    if (place) {
        constexpr std::array ranks{"best", "second best", "third best", "fourth best", "fifth best"};
        words
            .add<pm::Label>(base::seconds_text(play_.game().time_ms()) + " seconds is the " +
                            base::nth(ranks, *place - 1) + " time for " + level_title(play_.field().size()) +
                            ".")
            .plain()
            .wrap(box_text_width);
        std::string& name = box.keep(pm::settings().get(setting::player));
        words.add<pm::Form>().field<pm::Entry>("Your ~name:", "win-name"_topic, pm::bind_variable(name), 140,
                                               120);
        box.on_closed = [this, &name] { play_.name_player(name); };
    } else if (play_.assisted()) {
        words.add<pm::Label>("This game was assisted, so it does not rank.").plain().wrap(box_text_width);
    }
    box.add_ok();
    open_with_figures(box);
}

void GameBoxes::open_lose_box() {
    Assistant& assistant = play_.assistant();
    assistant.judge_loss();
    auto& box = pm::create<pm::Dialog>(window_, "You Lose", "lose-dialog"_topic, pm::Window::Kind::modeless);
    pm::Column& words = pm::beside_icon(box, pm::Sprite::named("mined/blast.png"));
    words.add<pm::Label>("You have uncovered a mine.");
    const std::optional<Verdict>& verdict = assistant.verdict();
    words.add<pm::Label>([&] { return verdict ? verdict->text : "Looking at your last move...\n"; })
        .plain()
        .wrap(box_text_width, true);
    box.add_ok();
    const auto show_proof = [&] {
        box.close();
        assistant.show_proof();
    };
    box.add_button("~Show me", show_proof, "lose-show"_topic).enable_if([&] {
        return verdict && verdict->proof.kind != Hint::Kind::nothing;
    });
    open_with_figures(box);
}

void GameBoxes::open_with_figures(pm::Dialog& box) {
    add_figures(box, play_.game());
    open_beside_board(box, play_.game().moves().back().square);
    ending_ = box;
}

// It leaves the board in view, or at least the part around that square.
void GameBoxes::open_beside_board(pm::Window& box, Square vital) const {
    const pm::Rect board = window_.to_screen(board_.board_area());
    const pm::Rect around = window_.to_screen(board_.square_area(vital)).inset(-2 * board_.square_size());
    box.open_beside(window_.on_screen(), {around.overlap(board), board});
}

}  // namespace mined
