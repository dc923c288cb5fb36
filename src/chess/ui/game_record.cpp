#include "chess/ui/game_views.h"

#include <algorithm>
#include <tuple>

#include "base/index.h"
#include "base/words.h"
#include "chess/play/actions.h"
#include "chess/play/speech.h"
#include "chess/ui/dialogs.h"
#include "chess/ui/record_layout.h"
#include "pm/controls/buttons.h"
#include "pm/controls/sliders.h"
#include "pm/platform/accessible.h"

namespace chess {
namespace {

using pm::px;

class RecordField : public pm::Control {
public:
    RecordField(Play& play, RecordPopup popup)
        : Control("game-record"_topic),
          play_(play),
          popup_(std::move(popup)),
          bar_(add<pm::ScrollBar>([this] { repaint(); })) {
        stretch(pm::Stretch::both);
    }

    pm::Extent natural_size() const override { return {px(100), px(60)}; }
    bool takes_focus() const override { return true; }

    // After a click the arrow keys step through the game; Tab or a click on the board gives them back.
    bool on_key(const pm::Key& key) override {
        if (!key.is_one_of(keys::popup)) return step_by_key(play_, key);
        popup_({area().x + px(16), area().y + px(16)});
        return true;
    }

    bool on_pointer(const pm::Pointer& pointer) override {
        if (pointer.wheel != 0) {
            if (play_.is_open_to_study() && !pointer.shift && rows_area().contains(pointer.at)) {
                step(play_, pointer.wheel);
            } else {
                bar_.scroll_by(3 * pointer.wheel);
            }
        }
        const bool asks_for_popup = pointer.pressed(pm::Pointer::Button::two);
        if (!pointer.pressed() && !asks_for_popup) return true;
        if (const Word* word = word_near(pointer.at)) {
            if (pointer.twice && !asks_for_popup && word->node == play_.game().shown_node())
                ask_for_comment(pm::window_of(*this), play_);
            go_to(play_, word->node);
            // It is visible already, and must not move from under a double click.
            version_ = play_.version();
            repaint();
        }
        if (asks_for_popup) popup_(pointer.at);
        return true;
    }

    desk::TopicId topic_at(pm::Point point) override {
        const Word* word = word_near(point);
        if (word != nullptr && word->is_sign()) return "signs"_topic;
        if (word != nullptr && word->style == Style::comment) return "notes"_topic;
        return word != nullptr && word->style == Style::side_move ? "side-lines"_topic : "game-record"_topic;
    }

    // The followed line, an item for the start and one for each move.
    pm::Accessible accessible() override {
        const auto item = [this](int ply) {
            const Notes notes = play_.state() == PlayState::trying_again ? Notes::hidden : Notes::told;
            const auto show = [this, node = play_.game().node_after(ply)] { go_to(play_, node); };
            return pm::Accessible{.role = pm::Accessible::Role::item,
                                  .name = record_words(play_.game(), ply, notes),
                                  .actions = {{"click", show}},
                                  .focus = show,
                                  .selected = ply == play_.game().shown()};
        };
        return {.role = pm::Accessible::Role::list,
                .name = tr("Game record"),
                .parts = play_.game().length() + 1,
                .part = item,
                .focused_part = play_.game().shown()};
    }

private:
    using Style = RecordLayout::Style;
    using Word = RecordLayout::Word;

    pm::Rect rows_area() const {
        const pm::Rect inside = area().inset(px(2));
        return {inside.x, inside.y, inside.w - px(pm::ScrollBar::width), inside.h};
    }

    // A word has the room after it too.
    const Word* word_near(pm::Point point) const {
        const int row = bar_.position() + (point.y - rows_area().y) / RecordLayout::row_height();
        if (!rows_area().contains(point) || row >= base::count(layout_.rows)) return nullptr;
        const Word* found = &layout_.rows[row].words.front();
        for (const Word& word : layout_.rows[row].words) {
            if (rows_area().x + word.x - px(2) <= point.x) found = &word;
        }
        return found;
    }

    // Returns whether the rows have changed. A trial must not show its answer.
    bool follow_game() {
        const int width = std::max(px(100), rows_area().w - px(3));
        const Game& game = play_.game();
        const bool is_trial = play_.state() == PlayState::trying_again;
        if (!track(laid_out_, {play_.game_number(), game.revision(), width, pm::look_version(), is_trial}))
            return false;
        layout_ = lay_out_record(game, width, is_trial ? RecordDetail::moves : RecordDetail::screen);
        return true;
    }

    void arrange() override {
        follow_game();
        bar_.place({rows_area().right(), rows_area().y, px(pm::ScrollBar::width), rows_area().h});
        bar_.set_extent(base::count(layout_.rows), std::max(1, rows_area().h / RecordLayout::row_height()));
        const auto [first, end] = layout_.rows_of(play_.game().shown_node());
        bar_.reveal(first, end + 2);
    }

    void refresh() override {
        play_.voice.record_has_focus = has_focus();
        const bool has_moved = track(version_, play_.version());
        if (follow_game() || has_moved) arrange();
    }

    void paint() override {
        pm::draw_field(area());
        const pm::Rect rows = rows_area();
        const pm::Clip clip(rows);
        pm::Rect place{rows.x, rows.y, rows.w, RecordLayout::row_height()};
        for (int row = bar_.position(); row < base::count(layout_.rows) && place.y < rows.bottom();
             ++row, place.y += place.h)
            paint_record_row(layout_.rows[row], place, play_.game().shown_node());
        if (has_focus()) pm::draw_focus(rows);
    }

    Play& play_;
    RecordPopup popup_;
    pm::ScrollBar& bar_;
    RecordLayout layout_;
    std::tuple<int, int, int, int, bool> laid_out_;
    int version_ = -1;
};

// An arrow, with a bar if it goes all the way.
class StepButton : public pm::Pressable {
public:
    StepButton(Play& play, int plies, const std::string& name)
        : Pressable(name, "step"_topic, [&play, plies] { step(play, plies); }), step_(plies) {
        stretch(pm::Stretch::across);
        enable_if([&play, plies] { return can_step(play, plies); });
    }

    pm::Extent natural_size() const override { return {px(30), px(22)}; }
    // They have keys of their own.
    bool takes_focus() const override { return false; }

private:
    void paint() override {
        pm::draw_key(area(), looks_pressed());
        pm::draw_arrow(area(), step_ < 0 ? pm::Direction::left : pm::Direction::right, ink(), 5);
        if (step_ != 1 && step_ != -1)
            pm::fill(area().centred({px(2), px(9)}).moved(px(step_ < 0 ? -4 : 4), 0), ink());
    }

    int step_;
};

}  // namespace

bool step_by_key(Play& play, desk::Shortcut key) {
    const int plies = key.step_across() + 2 * key.step_down();
    if (plies != 0) step(play, plies);
    return plies != 0;
}

void add_game_record(pm::Column& column, Play& play, RecordPopup popup) {
    column.add<RecordField>(play, std::move(popup));
    pm::Row& buttons = column.add<pm::Row>();
    buttons.gap(2);
    buttons.add<StepButton>(play, -Game::max_plies, tr("Start of the game"));
    buttons.add<StepButton>(play, -1, tr("Previous move"));
    buttons.add<StepButton>(play, 1, tr("Next move"));
    buttons.add<StepButton>(play, Game::max_plies, tr("End of the game"));
}

}  // namespace chess
