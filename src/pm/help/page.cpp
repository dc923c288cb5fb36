#include "pm/help/page.h"

namespace pm {
namespace {

constexpr int paper_margin = 12;
constexpr int scroll_line = 18;

}  // namespace

HelpPage::HelpPage(TopicLayout::Offers offers, std::function<void(const desk::Span&)> follow)
    : offers_(std::move(offers)), follow_(std::move(follow)), bar_(add<ScrollBar>([this] { repaint(); })) {
    stretch(true, true);
}

void HelpPage::show(const desk::Topic& topic, desk::Query hits, std::optional<Place> place) {
    topic_ = &topic;
    hits_ = std::move(hits);
    commands_.clear();
    for (const desk::Span* span : desk::spans_of(topic)) {
        if (!span->command.empty()) commands_.push_back(span->command);
    }
    chosen_ = place ? place->link : std::nullopt;
    arrange();
    bar_.scroll_to(place ? place->scroll : 0);
    if (const auto hit = place ? std::nullopt : layout_.first_hit(hits_)) {
        bar_.reveal(hit->y, hit->bottom() + px(4 * scroll_line));
    }
    repaint();
}

Rect HelpPage::paper() const {
    const Rect inside = area().inset(px(2));
    return {inside.x, inside.y, inside.w - px(ScrollBar::width), inside.h};
}

Point HelpPage::origin() const {
    return {paper().x + px(paper_margin), paper().y + px(paper_margin) - bar_.position()};
}

std::string HelpPage::offered() const {
    std::string ids;
    for (const std::string& id : commands_) ids += offers_(id) ? id + " " : "";
    return ids;
}

void HelpPage::refresh() {
    if (!track(offered_, offered())) return;
    chosen_.reset();
    arrange();
}

void HelpPage::arrange() {
    bar_.place({paper().right(), paper().y, px(ScrollBar::width), paper().h});
    if (topic_ == nullptr || area().empty()) return;
    offered_ = offered();
    layout_ = TopicLayout(*topic_, paper().w - px(2 * paper_margin), offers_);
    if (chosen_ >= layout_.link_count()) chosen_.reset();
    bar_.set_extent(layout_.height() + px(2 * paper_margin), paper().h, px(scroll_line));
}

std::optional<int> HelpPage::link_at(Point point) const {
    return paper().contains(point) ? layout_.link_at({point.x - origin().x, point.y - origin().y})
                                   : std::nullopt;
}

Cursor HelpPage::cursor_at(Point point) const {
    return link_at(point) ? Cursor::hand : Cursor::arrow;
}

bool HelpPage::on_pointer(const Pointer& pointer) {
    bar_.scroll_by(pointer.wheel * px(3 * scroll_line));
    // A double click on a link must not follow whatever the new page has there.
    if (pointer.pressed()) track(chosen_, pointer.twice ? std::nullopt : link_at(pointer.at));
    if (pointer.released() && chosen_ && chosen_ == link_at(pointer.at)) follow_(layout_.link(*chosen_));
    return true;
}

// Past the last link, Tab goes on to the buttons.
bool HelpPage::step_link(int step) {
    const int next = chosen_.value_or(step > 0 ? -1 : layout_.link_count()) + step;
    const bool found = next >= 0 && next < layout_.link_count();
    track(chosen_, found ? std::optional(next) : std::nullopt);
    if (found)
        bar_.reveal(layout_.link_area(next).y, layout_.link_area(next).bottom() + px(2 * paper_margin));
    return found;
}

bool HelpPage::on_key(const Key& key) {
    if (key == keys::tab || key == keys::shift(keys::tab)) return step_link(key == keys::tab ? 1 : -1);
    const int page = paper().h - px(2 * scroll_line);
    if (key == keys::enter && chosen_) {
        follow_(layout_.link(*chosen_));
    } else if (key == keys::up || key == keys::down) {
        bar_.scroll_by(px(key == keys::up ? -scroll_line : scroll_line));
    } else if (key == keys::page_up || key == keys::page_down || key == keys::space) {
        bar_.scroll_by(key == keys::page_up ? -page : page);
    } else if (key == keys::home || key == keys::end) {
        bar_.scroll_to(key == keys::home ? 0 : layout_.height());
    } else {
        return false;
    }
    return true;
}

void HelpPage::paint() {
    draw_field(area(), scheme().page);
    const Clip clip(paper());
    layout_.draw(origin(), paper().y - origin().y, paper().bottom() - origin().y, hits_, chosen_);
}

}  // namespace pm
