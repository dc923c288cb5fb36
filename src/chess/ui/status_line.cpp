#include "chess/ui/game_views.h"

#include "pm/core/text.h"

namespace chess {
namespace {

using pm::px;

class StatusLine : public pm::Control {
public:
    explicit StatusLine(std::function<Remark()> status)
        : Control("status-line"_topic), status_(std::move(status)) {
        stretch(true, false);
    }

    pm::Extent natural_size() const override { return {px(200), px(24)}; }

private:
    void refresh() override { track(shown_, status_()); }

    void paint() override {
        const pm::Rect field = area().inset(px(2));
        pm::fill(field, shown_.is_notice ? pm::scheme().hit : pm::scheme().face);
        pm::sunken(field);
        pm::draw_text(shown_.text, field.inset(px(6), 0),
                      shown_.is_notice ? pm::control_font() : pm::plain_font(), pm::scheme().text);
    }

    std::function<Remark()> status_;
    Remark shown_;
};

}  // namespace

void add_status_line(pm::Column& column, std::function<Remark()> status) {
    column.add<StatusLine>(std::move(status));
}

}  // namespace chess
