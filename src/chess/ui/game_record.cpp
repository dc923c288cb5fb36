#include "chess/ui/game_views.h"

#include <algorithm>

#include "base/index.h"
#include "chess/formats/pgn.h"
#include "chess/rules/notation.h"
#include "pm/controls/buttons.h"
#include "pm/controls/sliders.h"
#include "pm/core/text.h"

namespace chess {
namespace {

using pm::px;

// A sunken field of rows, with a scroll bar.
class RowField : public pm::Control {
public:
    explicit RowField(desk::TopicId topic)
        : Control(topic), bar_(add<pm::ScrollBar>([this] { repaint(); })) {}

    bool takes_focus() const override { return true; }
    bool on_pointer(const pm::Pointer& pointer) override {
        bar_.scroll_by(3 * pointer.wheel);
        return true;
    }

protected:
    virtual int count_rows() = 0;
    virtual void paint_row(int row, const pm::Rect& place) = 0;

    static int row_height() { return px(17); }
    pm::Rect rows_area() const {
        const pm::Rect inside = area().inset(px(2));
        return {inside.x, inside.y, inside.w - px(pm::ScrollBar::width), inside.h};
    }
    void arrange() override {
        bar_.place({rows_area().right(), rows_area().y, px(pm::ScrollBar::width), rows_area().h});
        rows_ = count_rows();
        bar_.set_extent(rows_, std::max(1, rows_area().h / row_height()));
    }

    pm::ScrollBar& bar_;

private:
    void paint() override {
        pm::draw_field(area());
        const pm::Rect rows = rows_area();
        const pm::Clip clip(rows);
        pm::Rect place{rows.x, rows.y, rows.w, row_height()};
        for (int row = bar_.position(); row < rows_ && place.y < rows.bottom(); ++row, place.y += place.h)
            paint_row(row, place);
        if (has_focus()) pm::draw_focus(rows);
    }

    int rows_ = 0;
};

// A row a move, and a last one for the result.
class MoveField : public RowField {
public:
    explicit MoveField(Play& play) : RowField("game-record"_topic), play_(play) { stretch(true, true); }

    pm::Extent natural_size() const override { return {px(190), px(60)}; }
    // After a click the arrow keys step through the game; Tab or a click on the board gives them back.
    bool on_key(const pm::Key& key) override {
        const std::pair<desk::Shortcut, int> steps[] = {{keys::left, -1},
                                                        {keys::right, 1},
                                                        {keys::up, -2},
                                                        {keys::down, 2},
                                                        {keys::home, -Game::max_plies},
                                                        {keys::end, Game::max_plies}};
        for (const auto& [name, step] : steps) {
            if (key != name) continue;
            play_.show(play_.game().shown() + step);
            return true;
        }
        return false;
    }
    bool on_pointer(const pm::Pointer& pointer) override {
        if (pointer.pressed() && rows_area().contains(pointer.at)) {
            const int row = bar_.position() + (pointer.at.y - rows_area().y) / row_height();
            play_.show(ply_at(row, pointer.at.x < cell(rows_area(), black).x ? white : black) + 1);
        }
        return RowField::on_pointer(pointer);
    }

private:
    // A game that Black begins leaves the first cell empty.
    int ply_at(int row, Side side) const { return 2 * row + side - play_.game().start().turn(); }
    int row_of(int ply) const { return (ply + play_.game().start().turn()) / 2; }
    int move_rows() const { return play_.game().length() == 0 ? 0 : row_of(play_.game().length() - 1) + 1; }
    // Room for three digits, or for as many as the last move's number has.
    int number_width() const {
        const int digits = base::count(std::to_string(play_.game().start().move_number() + move_rows() - 1));
        return px(10 + 7 * std::max(3, digits));
    }
    pm::Rect cell(const pm::Rect& row, Side side) const {
        const int indent = number_width() + px(3);
        const int width = (row.w - indent) / 2;
        return {row.x + indent + side * width, row.y, width, row.h};
    }

    int count_rows() override { return move_rows() + (play_.has_result() ? 1 : 0); }

    void arrange() override {
        RowField::arrange();
        const int row = row_of(std::max(0, play_.game().shown() - 1));
        bar_.reveal(row, play_.game().at_end() ? count_rows() : row + 1);
    }

    void refresh() override {
        if (track(version_, play_.version())) arrange();
    }

    void paint_row(int row, const pm::Rect& place) override {
        const Game& game = play_.game();
        if (row == move_rows()) {
            return pm::draw_text(result_text(game.outcome().result), place, pm::control_font(),
                                 pm::scheme().text, pm::Align::centre);
        }
        pm::draw_text(std::to_string(game.start().move_number() + row) + ".",
                      pm::Rect{place.x, place.y, number_width(), place.h}, pm::plain_font(),
                      pm::scheme().aside, pm::Align::right);
        for (const Side side : {white, black}) {
            const int ply = ply_at(row, side);
            if (ply < 0 || ply >= game.length()) continue;
            const bool shown = ply == game.shown() - 1;
            const bool annotated = !plain_notes(game.plies()[ply].notes).empty();
            if (shown) pm::fill(cell(place, side), pm::scheme().chosen);
            pm::draw_text(algebraic(game.position_after(ply), game.plies()[ply].move),
                          cell(place, side).inset(px(3), 0),
                          annotated ? pm::control_font() : pm::plain_font(),
                          shown ? pm::scheme().chosen_text : pm::scheme().text);
        }
    }

    Play& play_;
    int version_ = -1;
};

// Takes room only in a game that has notes.
class NoteField : public RowField {
public:
    explicit NoteField(const Play& play) : RowField("notes"_topic), play_(play) {
        stretch(true, false);
        show_if([this] { return has_notes_; });
    }

    pm::Extent natural_size() const override { return {px(190), 5 * row_height() + px(4)}; }
    pm::Extent least_size() const override { return {px(190), 3 * row_height() + px(4)}; }
    bool on_key(const pm::Key& key) override {
        if (key != keys::up && key != keys::down) return false;
        bar_.scroll_by(key == keys::up ? -1 : 1);
        return true;
    }

private:
    int count_rows() override {
        const Game& game = play_.game();
        const Notes& notes = game.shown() == 0 ? game.introduction : game.plies()[game.shown() - 1].notes;
        constexpr std::size_t most_bytes = 20'000;
        lines_ = pm::wrap_text(plain_notes(notes).substr(0, most_bytes), pm::plain_font(),
                               std::max(px(100), rows_area().w - px(6)));
        return base::count(lines_);
    }

    void refresh() override {
        if (!track(version_, play_.version())) return;
        const Game& game = play_.game();
        const auto readable = [](const Notes& notes) {
            return !notes.empty() && !plain_notes(notes).empty();
        };
        has_notes_ =
            readable(game.introduction) || std::any_of(game.plies().begin(), game.plies().end(),
                                                       [&](const Ply& ply) { return readable(ply.notes); });
        arrange();
        bar_.scroll_to(0);
        // The condition was read before this.
        if (has_notes_ != takes_room()) refresh_all();
    }

    void paint_row(int row, const pm::Rect& place) override {
        pm::draw_text(lines_[row], place.inset(px(3), 0), pm::plain_font(), pm::scheme().text);
    }

    const Play& play_;
    int version_ = -1;
    bool has_notes_ = false;
    std::vector<std::string> lines_;
};

// An arrow, with a bar if it goes all the way.
class StepButton : public pm::Pressable {
public:
    StepButton(Play& play, int step) : Pressable("", "step"_topic), play_(play), step_(step) {
        stretch(true, false);
        enable_if([this] { return step_ < 0 ? play_.game().shown() > 0 : !play_.game().at_end(); });
    }

    void activate() override { play_.show(play_.game().shown() + step_); }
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

    Play& play_;
    int step_;
};

}  // namespace

void add_game_record(pm::Column& column, Play& play) {
    column.add<MoveField>(play);
    column.add<NoteField>(play);
    pm::Row& buttons = column.add<pm::Row>();
    buttons.gap(2);
    for (const int step : {-Game::max_plies, -1, 1, Game::max_plies}) buttons.add<StepButton>(play, step);
}

}  // namespace chess
