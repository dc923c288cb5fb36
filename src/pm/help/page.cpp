#include "pm/help/page.h"

#include "base/index.h"
#include "pm/platform/screen_reader.h"

namespace pm {
namespace {

constexpr int side_margin = 7;
constexpr int scroll_line = 16;

int text_room(int page_width) {
    return page_width - px(ScrollBar::width + 2 * side_margin);
}

}  // namespace

HelpPage::HelpPage(TopicLayout::Offers offers, std::function<void(const desk::Span&)> follow, int margin)
    : offers_(std::move(offers)), follow_(std::move(follow)), margin_(margin), bar_(add<ScrollBar>([this] {
          place_panels();
          repaint();
      })) {
    stretch(Stretch::both);
}

void HelpPage::show(const desk::Topic& topic, desk::Query hits, std::optional<Place> place) {
    layout_ = {};  // It may point into a topic that is gone.
    topic_ = &topic;
    hits_ = std::move(hits);
    commands_.clear();
    has_exercises_ = false;
    for (const desk::Span* span : desk::spans_of(topic)) {
        if (!span->command.empty()) commands_.push_back(span->command);
        if (span->kind != desk::Span::Kind::exercise || !ExercisePanel::add_to) continue;
        has_exercises_ = true;
        if (panels_.contains(span->exercise.id)) continue;
        ExercisePanel& panel = *(panels_[span->exercise.id] = &ExercisePanel::add_to(*this, *span));
        panel.show_if([&panel] { return !panel.area().empty(); });
    }
    if (holds_focus()) take_focus();
    chosen_ = place ? place->link : std::nullopt;
    passage_ = place ? place->passage : 0;
    ++pages_shown_;
    selected_ = {};
    anchor_ = 0;
    pressed_at_.reset();
    arrange();
    bar_.scroll_to(place ? place->scroll : 0);
    if (chosen_ && has_focus() && !area().empty() && panel_at(*chosen_) != nullptr)
        panel_at(*chosen_)->enter();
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
    return (chosen_ ? layout_.link_area(*chosen_) : Rect{}).moved(origin());
}

int HelpPage::height_for(int width) const {
    return topic_ == nullptr ? 0 : lay_out(width).height() + px(2 * margin_);
}

TopicLayout HelpPage::lay_out(int page_width) const {
    const auto height = [this](const desk::Span& span, int width) {
        return panels_.at(span.exercise.id)->height_for(width);
    };
    return {*topic_, text_room(page_width), offers_,
            ExercisePanel::add_to ? height : TopicLayout::ExerciseHeight()};
}

ExercisePanel* HelpPage::panel_at(int link) const {
    const auto found = panels_.find(layout_.link(link).exercise.id);
    return found == panels_.end() ? nullptr : found->second;
}

std::optional<int> HelpPage::link_with_keys() const {
    for (int link = 0; link < layout_.link_count(); ++link) {
        if (panel_at(link) != nullptr && panel_at(link)->holds_focus()) return link;
    }
    return std::nullopt;
}

void HelpPage::place_panels() {
    for (const auto& [id, panel] : panels_) panel->place({});
    for (int link = 0; link < layout_.link_count(); ++link) {
        if (ExercisePanel* panel = panel_at(link)) panel->place(layout_.link_area(link).moved(origin()));
    }
}

// An answer never scrolls a board that is in view, because the pointer may be resting on it.
void HelpPage::follow_panels() {
    const std::optional<int> focused = link_with_keys();
    if (focused) track(chosen_, focused);
    current_ = nullptr;
    for (int link = 0; link < layout_.link_count(); ++link) {
        ExercisePanel* panel = panel_at(link);
        const bool is_passed = current_ == nullptr || current_->area().y < paper().y;
        if (panel != nullptr && (focused ? link == focused : is_passed)) current_ = panel;
    }
    for (const auto& [id, panel] : panels_) panel->is_current = panel == current_;
    if (!focused || current_ == nullptr) return;
    const bool has_answered = std::exchange(answer_, current_->answer()) != current_->answer();
    if (has_answered && current_->area().overlap(paper()).empty()) reveal(*focused);
}

void HelpPage::reveal(int link) {
    const Rect area = layout_.link_area(link);
    const int margin = panel_at(link) != nullptr ? margin_ - 2 : 0;
    bar_.reveal(area.y + px(margin), area.bottom() + px(2 * margin_ - margin));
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
    follow_panels();
    if (!track(offered_, offered())) return;
    chosen_.reset();
    arrange();
}

void HelpPage::arrange() {
    bar_.place({paper().right(), paper().y, px(ScrollBar::width), paper().h});
    if (topic_ == nullptr || area().empty()) return;
    offered_ = offered();
    const TopicLayout before = std::exchange(layout_, lay_out(area().w));
    if (before.text() != layout_.text()) {
        selected_ = {};
        anchor_ = 0;
    }
    if (chosen_ >= layout_.link_count()) chosen_.reset();
    bar_.set_extent(layout_.height() + px(2 * margin_), paper().h, px(scroll_line));
    place_panels();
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
    int from = step > 0 ? -1 : layout_.link_count();
    // A screen reader goes on from the paragraph that it is reading.
    if (passage_ > 0 && passage_ < base::count(layout_.passages()))
        from = base::nth(layout_.passages(), passage_).first_link - (step > 0 ? 1 : 0);
    const int next = link_with_keys().value_or(chosen_.value_or(from)) + step;
    const bool found = next >= 0 && next < layout_.link_count();
    track(chosen_, found ? std::optional(next) : std::nullopt);
    track(selected_, {});
    take_focus();
    if (!found) {
        passage_ = 0;
        // The window goes on from the focus, which must therefore be past the exercises.
        if (step > 0)
            visit([](Control& control) {
                if (control.can_take_focus()) control.take_focus();
            });
        return false;
    }
    if (ExercisePanel* panel = panel_at(next)) panel->enter();
    arrange();
    reveal(next);
    return true;
}

bool HelpPage::on_key(const Key& key) {
    if (const int step = key.step(keys::shift(keys::tab), keys::tab)) return step_link(step);
    if (screen_reader_listens() && step_passage(key)) return true;
    if (key == keys::enter && chosen_ && layout_.link(*chosen_).is_link()) {
        follow_(layout_.link(*chosen_));
        return true;
    }
    const int pages = key == keys::space ? 1 : key.step(keys::page_up, keys::page_down);
    const int distance = key.step_down() * px(scroll_line) + pages * (paper().h - px(2 * scroll_line)) +
                         key.step(keys::home, keys::end) * layout_.height();
    bar_.scroll_by(distance);
    return distance != 0;
}

void HelpPage::paint() {
    fill(area(), scheme().page);
    const Clip clip(paper());
    layout_.draw(origin(), paper().y - origin().y, paper().bottom() - origin().y, hits_, chosen_, selected_);
}

}  // namespace pm
