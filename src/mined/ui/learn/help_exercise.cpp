#include "mined/ui/learn/help_exercise.h"

#include "base/error.h"
#include "mined/ui/learn/exercise_view.h"
#include "pm/controls/buttons.h"

namespace mined {
namespace {

using pm::px;
using pm::Rect;

constexpr int panel_gap = 6;
constexpr int task_height = 16;

// A page has several, so its letter is left to the board that has the keys.
class PanelButton : public pm::Button {
public:
    using Button::Button;

    bool takes_focus() const override { return false; }
    bool on_mnemonic(char /*key*/) override { return false; }
    pm::Extent natural_size() const override { return {px(84), px(24)}; }
};

// The task; under it the board, with two buttons at the right; and under those the answer.
class HelpExercise : public pm::ExercisePanel {
public:
    explicit HelpExercise(const desk::Span& span) : id_(span.exercise.id) {
        try {
            play_.start(Exercise::from_book(span));
        } catch (const base::Error& error) {
            fault_ = error.what();
        }
        play_.on_answer = [this](const Exercise& exercise) {
            if (exercise.is_done()) set_solved(id_);
        };
    }

    int height_for(int width) const override {
        return top_height(width) + answer_.height_for(width - px(2 * panel_gap)) + px(2 * panel_gap);
    }
    void enter() override { board_.take_focus(); }
    int changes() const override { return play_.changes(); }
    pm::Colour backdrop() const override { return pm::scheme().face; }
    bool on_pointer(const pm::Pointer& pointer) override {
        if (pointer.pressed()) enter();
        return pointer.action != pm::Pointer::Action::wheel;
    }

private:
    pm::Button& add_button(const char* label, void (ExercisePlay::*action)()) {
        const auto act = [this, action] {
            enter();
            (play_.*action)();
        };
        return add<PanelButton>(label, "exercises"_topic, act).keep_focus_away();
    }

    std::string answer_text() const {
        if (!play_.exercise()) return fault_;
        const Exercise& exercise = *play_.exercise();
        const Answer& answer = exercise.answer();
        if (answer.kind == Answer::Kind::right)
            return answer.reason.text +
                   (exercise.is_done() ? "\nThat solves it. Well done!" : "\nThere is more to find.");
        if (!answer.reason.text.empty()) return answer.reason.text;
        return board_.has_focus() ? "The arrow keys move, Space uncovers and F marks. Tab goes on."
                                  : "Use the mouse, or press Tab until you are here and use the keys.";
    }

    pm::Extent board_size(int width) const {
        return board_.size_within(width - show_.natural_size().w - px(3 * panel_gap));
    }
    int top_height(int width) const {
        if (!play_.exercise()) return 0;
        const int count = mines_left_text(play_).empty() ? 0 : px(task_height + 2);
        return px(task_height + 2 * panel_gap) +
               std::max(board_size(width).h, 2 * show_.natural_size().h + px(4) + count);
    }

    void arrange() override {
        const Rect inside = area().inset(px(panel_gap));
        const int top = inside.y + px(task_height + panel_gap);
        const pm::Extent board = board_size(area().w);
        const pm::Extent button = play_.exercise() ? show_.natural_size() : pm::Extent();
        board_.place({inside.x, top, board.w, board.h});
        show_.place({inside.right() - button.w, top, button.w, button.h});
        again_.place(show_.area().moved(0, button.h + px(4)));
        answer_.place({inside.x, inside.y + top_height(area().w), inside.w, inside.h - top_height(area().w)});
    }

    void paint() override {
        pm::fill(area(), pm::scheme().face);
        pm::outline(area(), pm::scheme().shadow);
        if (!play_.exercise()) return;
        const Rect inside = area().inset(px(panel_gap));
        const int box = px(box_side + panel_gap);
        draw_box({inside.x, inside.y + px(1)}, is_solved(id_));
        pm::draw_text(play_.exercise()->task(),
                      Rect{inside.x + box, inside.y, inside.w - box, px(task_height)}, pm::control_font(),
                      pm::scheme().label);
        pm::draw_text(mines_left_text(play_),
                      Rect{inside.x, again_.area().bottom() + px(2), inside.w, px(task_height)},
                      pm::control_font(), pm::scheme().label, pm::Align::right);
    }

    std::string id_;
    std::string fault_;
    ExercisePlay play_{scope()};
    ExerciseBoard& board_ = add<ExerciseBoard>(play_, "exercises"_topic, pm::Extent(), 24);
    pm::Button& show_ = add_button("S~how me", &ExercisePlay::show);
    pm::Button& again_ = add_button("Try ~again", &ExercisePlay::try_again);
    AnswerField& answer_ = add<AnswerField>([this] { return answer_text(); }, 2);
};

}  // namespace

pm::ExercisePanel& add_help_exercise(pm::Control& page, const desk::Span& exercise) {
    return page.add<HelpExercise>(exercise);
}

}  // namespace mined
