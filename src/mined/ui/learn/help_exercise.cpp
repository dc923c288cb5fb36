#include "mined/ui/learn/help_exercise.h"

#include "base/error.h"
#include "base/words.h"
#include "mined/ui/learn/exercise_view.h"
#include "pm/controls/buttons.h"
#include "pm/core/text.h"

namespace mined {
namespace {

using pm::px;
using pm::Rect;

constexpr int panel_gap = 6;
constexpr int task_height = 16;

// A page has several panels, so only the current one's buttons answer to their mnemonics.
class PanelButton : public pm::Button {
public:
    using Button::Button;

    bool takes_focus() const override { return false; }
    bool on_mnemonic(char32_t key) override {
        return static_cast<pm::ExercisePanel*>(parent())->is_current && Button::on_mnemonic(key);
    }
    pm::Extent natural_size() const override { return {std::max(px(84), Button::natural_size().w), px(24)}; }
};

// The task, and under it the board with two buttons at the right.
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
        const int count = mines_left_text(play_).empty() ? 0 : px(task_height + 2);
        return task_room(width) + px(3 * panel_gap) +
               std::max(board_size(width).h, 2 * button_size().h + px(4) + count);
    }
    void enter() override { board_.take_focus(); }
    pm::Colour backdrop() const override { return pm::scheme().face; }
    bool on_pointer(const pm::Pointer& pointer) override {
        if (pointer.pressed()) enter();
        return pointer.action != pm::Pointer::Action::wheel;
    }

private:
    pm::Button& add_button(const std::string& label, void (ExercisePlay::*action)()) {
        const auto act = [this, action] {
            enter();
            (play_.*action)();
        };
        return add<PanelButton>(label, "exercises"_topic, act).keep_focus_away();
    }

    std::string answer() const override {
        if (!play_.exercise()) return fault_;
        const Exercise& exercise = *play_.exercise();
        const Answer& answer = exercise.answer();
        if (answer.kind == Answer::Kind::right)
            return answer.hint.text + "\n" +
                   (exercise.is_done() ? tr("You have solved this exercise. Well done!")
                                       : tr("There is more to find."));
        if (!answer.hint.text.empty()) return answer.hint.text;
        return board_.has_focus() ? tr("The arrow keys move, Space uncovers and F flags. Tab goes to the "
                                       "next exercise or link.")
                                  : tr("Play on the board with the mouse, or press Tab to use the keyboard. "
                                       "Each move is explained here.");
    }

    std::vector<std::string> task_lines(int width) const {
        if (!play_.exercise()) return {""};
        return pm::wrap_text(play_.exercise()->task(), pm::control_font(),
                             width - px(box_side + 3 * panel_gap));
    }
    int task_room(int width) const { return static_cast<int>(task_lines(width).size()) * px(task_height); }
    pm::Extent button_size() const {
        return {std::max(show_.natural_size().w, again_.natural_size().w), show_.natural_size().h};
    }
    pm::Extent board_size(int width) const {
        const int beside =
            std::max(button_size().w, pm::text_width(mines_left_text(play_), pm::control_font()));
        return board_.size_within(width - beside - px(3 * panel_gap));
    }

    void refresh() override { track(changes_, play_.changes()); }
    void arrange() override {
        const Rect inside = area().inset(px(panel_gap));
        const int top = inside.y + task_room(area().w) + px(panel_gap);
        const pm::Extent board = board_size(area().w);
        const pm::Extent button = play_.exercise() ? button_size() : pm::Extent();
        board_.place({inside.x, top, board.w, board.h});
        show_.place({inside.right() - button.w, top, button.w, button.h});
        again_.place(show_.area().moved(0, button.h + px(4)));
    }

    void paint() override {
        pm::fill(area(), pm::scheme().face);
        pm::outline(area(), pm::scheme().shadow);
        const Rect inside = area().inset(px(panel_gap));
        if (!play_.exercise())
            return pm::draw_text(tr("This exercise cannot be played."), inside, pm::plain_font(),
                                 pm::scheme().text);
        const int box = px(box_side + panel_gap);
        draw_box({inside.x, inside.y + px(1)}, is_solved(id_));
        Rect line{inside.x + box, inside.y, inside.w - box, px(task_height)};
        for (const std::string& words : task_lines(area().w)) {
            pm::draw_text(words, line, pm::control_font(), pm::scheme().label);
            line.y += line.h;
        }
        pm::draw_text(mines_left_text(play_),
                      Rect{inside.x, again_.area().bottom() + px(2), inside.w, px(task_height)},
                      pm::control_font(), pm::scheme().label, pm::Align::right);
    }

    std::string id_;
    std::string fault_;
    int changes_ = 0;
    ExercisePlay play_{scope()};
    ExerciseBoard& board_ = add<ExerciseBoard>(play_, "exercises"_topic, pm::Extent(), 24);
    pm::Button& show_ = add_button(tr("Show ~me"), &ExercisePlay::show);
    pm::Button& again_ = add_button(tr("Try ~again"), &ExercisePlay::try_again);
};

}  // namespace

pm::ExercisePanel& add_help_exercise(pm::Control& page, const desk::Span& exercise) {
    return page.add<HelpExercise>(exercise);
}

}  // namespace mined
