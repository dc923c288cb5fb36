#include "chess/ui/game_views.h"

#include "base/index.h"
#include "base/sentences.h"
#include "base/text.h"
#include "base/words.h"
#include "chess/play/speech.h"
#include "chess/rules/names.h"
#include "chess/ui/dialogs.h"
#include "pm/core/program.h"
#include "pm/core/text.h"
#include "pm/platform/accessible.h"

namespace chess {
namespace {

using pm::px;

enum class Edge { far, near };

// The name, clock and captures of the player at the near or the far edge of the board.
class PlayerStrip : public pm::Control {
public:
    PlayerStrip(Play& play, PiecePictures& pictures, Edge edge)
        : play_(play), pictures_(pictures), edge_(edge) {
        stretch(pm::Stretch::across);
    }

    pm::Extent natural_size() const override { return {px(100), px(46)}; }
    bool takes_focus() const override { return true; }
    bool focuses_on_click() const override { return false; }
    bool on_pointer(const pm::Pointer& pointer) override {
        if (pointer.pressed() && pointer.twice) ask_for_names(pm::window_of(*this), play_);
        return true;
    }
    desk::TopicId topic_at(pm::Point point) override {
        return !clock_.empty() && clock_area().contains(point) ? "clocks"_topic : "player-strip"_topic;
    }
    desk::TopicId topic_at_focus() override { return "player-strip"_topic; }

    // The clock is in the description, because a name is spoken again whenever it changes.
    pm::Accessible accessible() override {
        const SavedGame& saved = play_.saved_game();
        std::string details = clock_words(saved, side_, play_.host().scope.now());
        std::vector<std::string> taken;
        for (const Kind kind : saved.game.losses(other(side_)))
            taken.push_back(piece_name({other(side_), kind}));
        if (!taken.empty())
            details =
                base::sentences({details, tr("Captured: {pieces}.", {{"pieces", base::listed(taken)}})});
        return {.role = pm::Accessible::Role::label,
                .name = tr("{side}: {player}", {{"side", side_name(side_)},
                                                {"player", player_name(saved, side_, pm::settings())}}),
                .description = details};
    }

private:
    pm::Rect clock_area() const { return {area().right() - px(64), area().y + px(22), px(64), px(24)}; }

    void refresh() override {
        const Side near = pm::settings().get(flipped_setting) ? black : white;
        const Side side = edge_ == Edge::near ? near : other(near);
        track(side_, side);
        track(versions_, {play_.version(), pictures_.version()});
        const auto& clocks = play_.saved_game().clocks;
        // Rounded up, so that 0:00 means that time is up.
        const std::string clock =
            clocks ? base::clock_text(clocks->left(side, play_.host().scope.now()) + 999) : "";
        if (std::exchange(clock_, clock) != clock) repaint(clock_area());
    }

    void paint_captures(pm::Rect room) {
        const std::vector<Kind> taken = play_.game().losses(other(side_));
        const int size = px(22);
        const int step = std::min(px(15), (room.w - size) / std::max(1, base::count(taken) - 1));
        if (!taken.empty())
            paint_behind_pieces({room.x, room.y, size + step * (base::count(taken) - 1), size});
        for (const Kind kind : taken) {
            pictures_.picture(View::flat, {other(side_), kind}, size).draw(room.x, room.y);
            room.x += step;
        }
    }

    void paint() override {
        const pm::Rect& all = area();
        const SavedGame& saved = play_.saved_game();
        // During play it is the side whose clock runs, whichever position is shown.
        const bool to_move = saved.is_playing()
                                 ? saved.side_to_move() == side_
                                 : saved.game.position().turn() == side_ && !saved.shows_ending();
        const pm::Rect title{all.x, all.y, all.w, px(20)};
        pm::fill(title, to_move ? pm::scheme().title : pm::scheme().face);
        pm::sunken(title);
        const pm::Rect swatch{all.x + px(5), all.y + px(5), px(10), px(10)};
        pm::fill(swatch, side_ == white ? pm::colour::white : pm::colour::black);
        pm::outline(swatch, side_ == black && to_move ? pm::scheme().title_text : pm::scheme().text);
        pm::draw_text(player_name(saved, side_, pm::settings()),
                      pm::Rect{all.x + px(20), all.y, all.w - px(23), title.h}, pm::control_font(),
                      to_move ? pm::scheme().title_text : pm::scheme().text);
        if (has_focus())
            pm::draw_focus(title.inset(px(2)), to_move ? pm::scheme().title_text : pm::scheme().text);

        paint_captures({all.x, all.y + px(23), all.w - (clock_.empty() ? 0 : px(66)), px(22)});
        if (clock_.empty()) return;
        pm::draw_field(clock_area(), to_move ? pm::scheme().field : pm::scheme().face);
        pm::draw_text(clock_, clock_area(), pm::Font{px(15), true}, pm::scheme().text, pm::Align::centre);
    }

    Play& play_;
    PiecePictures& pictures_;
    Edge edge_;
    Side side_ = white;
    std::pair<int, int> versions_;
    std::string clock_;
};

constexpr int panel_margin = 6;

// The panel takes a quarter of the width that a large window adds to the usual one.
int extra_width(const pm::Control& row) {
    const int usual =
        row.children().front()->natural_size().w + px(record_width_setting.initial + 2 * panel_margin);
    const int spare_beside_board = row.area().w - row.area().h - px(record_width_setting.initial);
    return std::max(0, std::min((row.area().w - usual) / 4, spare_beside_board));
}

// Its left margin is a bar to drag.
class Panel : public pm::Column {
public:
    static int width_for(int inside) { return px(inside + 2 * panel_margin); }

    pm::Extent natural_size() const override { return {width_for(width_), Column::natural_size().h}; }
    pm::Extent least_size() const override {
        return {width_for(record_width_setting.least), Column::least_size().h};
    }
    pm::Cursor cursor_at(pm::Point point) const override {
        return is_on_bar(point) ? static_cast<pm::Cursor>(pm::Drag::left) : pm::Cursor::arrow;
    }
    desk::TopicId topic_at(pm::Point point) override {
        return is_on_bar(point) ? "record-width"_topic : desk::TopicId{};
    }
    bool on_pointer(const pm::Pointer& pointer) override {
        if (pointer.pressed()) dragging_ = is_on_bar(pointer.at);
        if (dragging_ && (pointer.dragged() || pointer.released()))
            set_record_width((area().right() - pointer.at.x - extra_width(*parent())) / px(1) -
                             3 * panel_margin / 2);
        dragging_ = dragging_ && pointer.held;
        return true;
    }

private:
    bool is_on_bar(pm::Point point) const { return point.x < area().x + px(panel_margin); }
    void refresh() override {
        if (track(width_, pm::settings().get(record_width_setting))) size_changed();
    }
    void paint() override {
        const pm::Rect bar{area().x, area().y, px(panel_margin), area().h};
        for (int dot = -3; dot <= 3; ++dot) {
            const pm::Rect place = bar.centred({px(2), px(2)}).moved(0, px(5 * dot));
            pm::fill(place.moved(px(1), px(1)), pm::scheme().light);
            pm::fill(place, pm::scheme().shadow);
        }
    }

    int width_ = pm::settings().get(record_width_setting);
    bool dragging_ = false;
};

class BoardRow : public pm::Row {
    void arrange() override {
        pm::Control& board = *children().front();
        pm::Control& panel = *children().back();
        const pm::Rect& all = area();
        const int width = panel.takes_room() ? std::min(panel.natural_size().w + extra_width(*this),
                                                        all.w - board.least_size().w)
                                             : 0;
        board.place({all.x, all.y, all.w - width, all.h});
        if (panel.takes_room()) panel.place({all.right() - width, all.y, width, all.h});
    }
};

}  // namespace

void set_record_width(int width) {
    pm::settings().set(record_width_setting,
                       std::clamp(width, record_width_setting.least, record_width_setting.most));
}

pm::Row& add_board_row(pm::Column& column) {
    pm::Row& row = column.add<BoardRow>();
    row.gap(0);
    return row;
}

void add_panel(pm::Row& row, Play& play, Reviewer& reviewer, const Adviser& adviser, PiecePictures& pictures,
               RecordPopup popup) {
    Panel& panel = row.add<Panel>();
    panel.gap(4).margin(panel_margin).show_if([] { return pm::settings().get(record_setting); });
    panel.add<PlayerStrip>(play, pictures, Edge::far);
    add_game_record(panel, play, std::move(popup));
    add_review_views(panel, play, reviewer, adviser);
    panel.add<PlayerStrip>(play, pictures, Edge::near);
}

}  // namespace chess
