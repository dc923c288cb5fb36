#include "pm/help/page.h"

namespace pm {
namespace {

constexpr int side_margin = 7;
constexpr int scroll_line = 16;

int text_room(int page_width) {
    return page_width - px(ScrollBar::width + 2 * side_margin);
}

}  // namespace

HelpPage::HelpPage(TopicLayout::Offers offers, std::function<void(const desk::Span&)> follow, int margin)
    : offers_(std::move(offers)),
      follow_(std::move(follow)),
      margin_(margin),
      bar_(add<ScrollBar>([this] { repaint(); })) {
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
    selected_ = {};
    anchor_ = 0;
    pressed_at_.reset();
    arrange();
    bar_.scroll_to(place ? place->scroll : 0);
    if (const auto hit = place ? std::nullopt : layout_.first_hit(hits_)) {
        bar_.reveal(hit->y, hit->bottom() + px(4 * scroll_line));
    }
    repaint();
}

Rect HelpPage::paper() const {
    return {area().x, area().y, area().w - px(ScrollBar::width), area().h};
}

Point HelpPage::origin() const {
    return {paper().x + px(side_margin), paper().y + px(margin_) - bar_.position()};
}

Rect HelpPage::chosen_area() const {
    return (chosen_ ? layout_.link_area(*chosen_) : Rect{}).moved(origin().x, origin().y);
}

int HelpPage::height_for(int width) const {
    return topic_ == nullptr ? 0 : TopicLayout(*topic_, text_room(width), offers_).height() + px(2 * margin_);
}

void HelpPage::select_all() {
    chosen_.reset();
    track(selected_, {0, layout_.text().size()});
}

std::string HelpPage::selected_text() const {
    return layout_.text().substr(selected_.start, selected_.end - selected_.start);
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
    const TopicLayout before = std::exchange(layout_, TopicLayout(*topic_, text_room(area().w), offers_));
    if (before.text() != layout_.text()) {
        selected_ = {};
        anchor_ = 0;
    }
    if (chosen_ >= layout_.link_count()) chosen_.reset();
    bar_.set_extent(layout_.height() + px(2 * margin_), paper().h, px(scroll_line));
}

std::optional<int> HelpPage::link_at(Point point) const {
    return paper().contains(point) ? layout_.link_at(in_layout(point)) : std::nullopt;
}

Cursor HelpPage::cursor_at(Point point) const {
    return link_at(point) ? Cursor::hand : Cursor::text;
}

void HelpPage::press(const Pointer& pointer) {
    // A double click on a link must do nothing to whatever the link has brought up.
    if (pointer.twice && std::exchange(followed_, false)) return;
    followed_ = false;
    take_focus();
    track(chosen_, pointer.twice || pointer.shift ? std::nullopt : link_at(pointer.at));
    if (pointer.twice) {
        track(selected_, layout_.word_near(in_layout(pointer.at)));
        return;
    }
    pressed_at_ = pointer.at;
    if (!pointer.shift) anchor_ = layout_.letter_near(in_layout(pointer.at));
    select_to_pointer();
}

// Above or below the page, it goes on scrolling while the pointer rests.
void HelpPage::select_to_pointer() {
    if (!pressed_at_) return;
    const int beyond = pointer_.y - std::clamp(pointer_.y, area().y, area().bottom());
    bar_.scroll_by(beyond);
    if (beyond != 0) scroll_on_.start(50);
    const std::size_t reached = layout_.letter_near(in_layout(pointer_));
    track(selected_, {std::min(anchor_, reached), std::max(anchor_, reached)});
}

bool HelpPage::on_pointer(const Pointer& pointer) {
    bar_.scroll_by(pointer.wheel * px(3 * scroll_line));
    pointer_ = pointer.at;
    if (pointer.pressed()) press(pointer);
    // The release of a quick drag can overtake its last move.
    if ((pointer.dragged() || pointer.released()) && pressed_at_) {
        // A hand that slips a little still clicks the link.
        if (std::abs(pointer.at.x - pressed_at_->x) + std::abs(pointer.at.y - pressed_at_->y) > px(6))
            track(chosen_, {});
        if (!chosen_) select_to_pointer();
    }
    const bool clicked = pointer.released() && pressed_at_;
    if (!pointer.held) pressed_at_.reset();
    if (clicked && chosen_ && chosen_ == link_at(pointer.at)) {
        followed_ = true;
        follow_(layout_.link(*chosen_));
    }
    return true;
}

// Past the last link, Tab goes on to the buttons.
bool HelpPage::step_link(int step) {
    const int next = chosen_.value_or(step > 0 ? -1 : layout_.link_count()) + step;
    const bool found = next >= 0 && next < layout_.link_count();
    track(chosen_, found ? std::optional(next) : std::nullopt);
    track(selected_, {});
    if (found) bar_.reveal(layout_.link_area(next).y, layout_.link_area(next).bottom() + px(2 * margin_));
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
    fill(area(), scheme().page);
    const Clip clip(paper());
    layout_.draw(origin(), paper().y - origin().y, paper().bottom() - origin().y, hits_, chosen_, selected_);
}

}  // namespace pm
