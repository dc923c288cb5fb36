#include "chess/ui/status_line.h"

#include "pm/core/text.h"

namespace chess {
namespace {

using pm::px;

class StatusLine : public pm::Control {
public:
    explicit StatusLine(const Play& play) : Control("status-line"_topic), play_(play) {
        stretch(true, false);
    }

    pm::Extent natural_size() const override { return {px(200), px(24)}; }

private:
    void refresh() override {
        track(text_, play_.status());
        track(notice_, play_.status_is_notice());
    }

    void paint() override {
        const pm::Rect field = area().inset(px(2));
        pm::fill(field, notice_ ? pm::colour::hit : pm::colour::face);
        pm::sunken(field);
        pm::draw_text(text_, field.inset(px(6), 0), notice_ ? pm::bold_font() : pm::plain_font(),
                      pm::colour::black);
    }

    const Play& play_;
    std::string text_;
    bool notice_ = false;
};

}  // namespace

void add_status_line(pm::Column& column, const Play& play) {
    column.add<StatusLine>(play);
}

}  // namespace chess
