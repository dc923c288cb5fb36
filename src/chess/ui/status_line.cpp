#include "chess/ui/game_views.h"

#include "pm/core/text.h"
#include "pm/platform/accessible.h"

namespace chess {
namespace {

using pm::px;

class StatusLine : public pm::Control {
public:
    StatusLine(const Play& play, std::function<Remark()> status)
        : Control("status-line"_topic), play_(play), status_(std::move(status)) {
        stretch(true, false);
    }

    pm::Extent natural_size() const override { return {px(200), px(24)}; }
    pm::Accessible accessible() override {
        return {
            .role = pm::Accessible::Role::status_bar, .name = shown_.text, .description = label_of(state_)};
    }

private:
    void refresh() override {
        track(state_, play_.state());
        track(shown_, status_());
    }

    void paint() override {
        pm::Rect field = area().inset(px(2));
        const int label_width = pm::text_width(label_of(state_), pm::control_font());
        const pm::Rect badge{field.x, field.y, std::max(px(84), label_width + px(12)), field.h};
        const bool is_live = state_ == PlayState::playing || state_ == PlayState::looking_back;
        pm::fill(badge, is_live ? pm::scheme().title : pm::scheme().field);
        pm::sunken(badge);
        pm::draw_text(label_of(state_), badge, pm::control_font(),
                      is_live ? pm::scheme().title_text : pm::scheme().text, pm::Align::centre);

        field.x += badge.w + px(2);
        field.w -= badge.w + px(2);
        const bool is_notice = shown_.tone == Remark::Tone::notice;
        pm::fill(field, is_notice ? pm::scheme().hit : pm::scheme().face);
        pm::sunken(field);
        pm::draw_text(shown_.text, field.inset(px(6), 0), is_notice ? pm::control_font() : pm::plain_font(),
                      pm::scheme().text);
    }

    const Play& play_;
    std::function<Remark()> status_;
    PlayState state_ = PlayState::playing;
    Remark shown_;
};

}  // namespace

void add_status_line(pm::Column& column, const Play& play, std::function<Remark()> status) {
    column.add<StatusLine>(play, std::move(status));
}

}  // namespace chess
