#include "chess/ui/game_views.h"

#include "base/text.h"
#include "pm/core/text.h"
#include "pm/platform/accessible.h"

namespace chess {
namespace {

using pm::px;

constexpr int row_height = 16;

class StatusLine : public pm::Control {
public:
    StatusLine(const Play& play, std::function<Remark()> status)
        : Control("status-line"_topic), play_(play), status_(std::move(status)) {
        stretch(pm::Stretch::across);
    }

    pm::Extent natural_size() const override { return {px(200), px(8) + rows_ * px(row_height)}; }
    pm::Accessible accessible() override {
        return {
            .role = pm::Accessible::Role::status_bar, .name = shown_.text, .description = label_of(state_)};
    }

private:
    bool is_notice() const { return shown_.tone == Remark::Tone::notice; }
    pm::Font font() const { return is_notice() ? pm::control_font() : pm::plain_font(); }
    pm::Rect badge() const {
        const pm::Rect whole = area().inset(px(2));
        const int label_width = pm::text_width(label_of(state_), pm::control_font());
        return {whole.x, whole.y, std::max(px(84), label_width + px(12)), whole.h};
    }
    pm::Rect field() const {
        const pm::Rect left = badge();
        return {left.right() + px(2), left.y, area().right() - left.right() - px(4), left.h};
    }
    bool fits_one_row() const { return pm::text_width(shown_.text, font()) <= field().w - px(12); }

    void refresh() override {
        track(state_, play_.state());
        track(shown_, status_());
        // It keeps its second row, so that the board does not move with every message.
        if (!area().empty() && !fits_one_row() && track(rows_, 2)) size_changed();
    }

    void paint() override {
        const bool is_live = state_ == PlayState::playing || state_ == PlayState::looking_back;
        pm::fill(badge(), is_live ? pm::scheme().title : pm::scheme().field);
        pm::sunken(badge());
        pm::draw_text(label_of(state_), badge(), pm::control_font(),
                      is_live ? pm::scheme().title_text : pm::scheme().text, pm::Align::centre);

        pm::fill(field(), is_notice() ? pm::scheme().hit : pm::scheme().face);
        pm::sunken(field());
        const pm::Rect room = field().inset(px(6), 0);
        if (fits_one_row()) return pm::draw_text(shown_.text, room, font(), pm::scheme().text);
        const std::string first = pm::wrap_text(shown_.text, font(), room.w).front();
        const pm::Rect row{room.x, room.y + px(2), room.w, px(row_height)};
        pm::draw_text(first, row, font(), pm::scheme().text);
        pm::draw_text(base::trim(std::string_view(shown_.text).substr(first.size())), row.moved(0, row.h),
                      font(), pm::scheme().text);
    }

    const Play& play_;
    std::function<Remark()> status_;
    PlayState state_ = PlayState::playing;
    Remark shown_;
    int rows_ = 1;
};

}  // namespace

void add_status_line(pm::Column& column, const Play& play, std::function<Remark()> status) {
    column.add<StatusLine>(play, std::move(status));
}

}  // namespace chess
