#include "chess/ui/game_views.h"

#include "pm/core/text.h"

namespace chess {
namespace {

using pm::px;

class StatusLine : public pm::Control {
public:
    StatusLine(const Play& play, const GameFiles& files)
        : Control("status-line"_topic), play_(play), files_(files) {
        stretch(true, false);
    }

    pm::Extent natural_size() const override { return {px(200), px(24)}; }

private:
    void refresh() override { track(shown_, status_of(play_, files_)); }

    void paint() override {
        const pm::Rect field = area().inset(px(2));
        pm::fill(field, shown_.is_notice ? pm::scheme().hit : pm::scheme().face);
        pm::sunken(field);
        pm::draw_text(shown_.text, field.inset(px(6), 0),
                      shown_.is_notice ? pm::control_font() : pm::plain_font(), pm::scheme().text);
    }

    const Play& play_;
    const GameFiles& files_;
    Remark shown_;
};

}  // namespace

void add_status_line(pm::Column& column, const Play& play, const GameFiles& files) {
    column.add<StatusLine>(play, files);
}

}  // namespace chess
