#include "pm/help/topic_list.h"

#include "base/index.h"
#include "base/words.h"
#include "pm/platform/accessible.h"

namespace pm {

TopicList::TopicList(const desk::HelpBook& book, const std::function<void(const desk::Topic&)>& open)
    : ListBox({}, {{"", 240}}, 4), book_(book) {
    on_open = [this, open](int row) { open(*base::nth(lines_, row).topic); };
    // Only terms count in the index, not the lines under them.
    jump_text = [this](int row) {
        const Line& line = base::nth(lines_, row);
        return tree_ || line.depth == 0 ? line.text : "";
    };
}

void TopicList::show(std::vector<Line> lines) {
    lines_ = std::move(lines);
    tree_ = false;
    set_rows(base::count(lines_), [this](int row, int) { return base::nth(lines_, row).text; });
}

void TopicList::show_contents() {
    std::vector<Line> lines;
    for (const desk::Topic& topic : book_.topics()) {
        if (topic.hidden) continue;
        if (!lines.empty() && topic.depth > lines.back().depth) {
            lines.back().branch = true;
            if (!expanded_.contains(lines.back().topic)) continue;
        }
        lines.push_back({topic.title, &topic, topic.depth});
    }
    show(std::move(lines));
    tree_ = true;
}

void TopicList::show_index() {
    std::vector<Line> lines;
    for (const desk::IndexEntry& entry : book_.index()) {
        const bool under = !entry.subterm.empty();
        lines.push_back({under ? entry.subterm : entry.term, book_.find(entry.topic), under ? 1 : 0});
    }
    show(std::move(lines));
}

void TopicList::show_topics(const std::vector<const desk::Topic*>& topics) {
    std::vector<Line> lines;
    lines.reserve(topics.size());
    for (const desk::Topic* topic : topics) lines.push_back({topic->title, topic});
    show(std::move(lines));
}

void TopicList::reveal(const desk::Topic& topic) {
    int depth = topic.depth;
    for (const desk::Topic* before = &topic; before != nullptr; before = book_.neighbour(*before, -1)) {
        if (before->depth >= depth) continue;
        depth = before->depth;
        expanded_.insert(before);
    }
    show_contents();
    const auto is_before = [&](const Line& line) { return line.topic <= &topic; };
    select(static_cast<int>(std::ranges::count_if(lines_, is_before)) - 1);
}

void TopicList::expand_all() {
    for (const desk::Topic& topic : book_.topics()) expanded_.insert(&topic);
    show_contents();
    select(0);
}

void TopicList::collapse_all() {
    expanded_.clear();
    show_contents();
    select(0);
}

const desk::Topic* TopicList::current_topic() const {
    return current() < 0 ? nullptr : base::nth(lines_, current()).topic;
}

void TopicList::toggle(int row) {
    const desk::Topic* topic = base::nth(lines_, row).topic;
    if (expanded_.erase(topic) == 0) expanded_.insert(topic);
    select(row);
    show_contents();
}

Rect TopicList::box_of(const Line& line, const Rect& row) const {
    return {row.x + px(12 * line.depth), row.y, tree_ ? px(17) : px(2), row.h};
}

bool TopicList::on_pointer(const Pointer& pointer) {
    const int row = row_at(pointer.at);
    if (pointer.pressed() && row >= 0 && row < count()) {
        const Line& line = base::nth(lines_, row);
        if (line.branch && box_of(line, rows_area()).contains(pointer.at)) {
            toggle(row);
            return true;
        }
    }
    return ListBox::on_pointer(pointer);
}

void TopicList::expand() {
    if (current() < 0) return;
    const Line& line = base::nth(lines_, current());
    if (is_open(line)) return choose(current() + 1);
    toggle(current());
}

void TopicList::collapse() {
    if (current() < 0) return;
    const Line& line = base::nth(lines_, current());
    if (is_open(line)) return toggle(current());
    int parent = current();
    while (line.depth > 0 && base::nth(lines_, parent).depth >= line.depth) --parent;
    choose(parent);
}

void TopicList::expand_branch() {
    const desk::Topic* root = current_topic();
    if (root == nullptr) return;
    for (const desk::Topic* under = book_.neighbour(*root, 1); under != nullptr && under->depth > root->depth;
         under = book_.neighbour(*under, 1)) {
        expanded_.insert(under);
    }
    expanded_.insert(root);
    show_contents();
}

bool TopicList::on_key(const Key& key) {
    // The signs are keys of the Options menu, and so do not jump.
    if (tree_ && (key.text == "+" || key.text == "-" || key.text == "*")) return false;
    if (!tree_ || (key != keys::left && key != keys::right)) return ListBox::on_key(key);
    if (key == keys::right) expand();
    if (key == keys::left) collapse();
    return true;
}

void TopicList::paint_line(int row, const Rect& room) const {
    const Line& line = base::nth(lines_, row);
    const Rect box = box_of(line, room);
    if (line.branch) {
        const Rect sign{box.x + px(1), box.y + px(2), px(11), px(11)};
        fill(sign.inset(px(1), 0), scheme().text);
        fill(sign.inset(0, px(1)), scheme().text);
        fill(sign.inset(px(1)), scheme().page);
        fill(sign.centred({px(7), px(1)}), scheme().text);
        if (!expanded_.contains(line.topic)) fill(sign.centred({px(1), px(7)}), scheme().text);
    }
    const int width = std::min(text_width(line.text, plain_font()) + px(4), room.right() - box.right());
    const Rect words{box.right(), room.y, width, room.h};
    Colour letters = scheme().text;
    if (row == current()) {
        fill(words, has_focus() ? scheme().text : scheme().chosen);
        letters = has_focus() ? scheme().page : scheme().chosen_text;
    }
    draw_text(line.text, words.inset(px(2), 0), plain_font(), letters);
}

void TopicList::paint() {
    fill(area(), scheme().page);
    const Rect rows = rows_area();
    Rect room{rows.x, rows.y, rows.w, row_height()};
    for (int row = row_at({rows.x, rows.y}); row < count() && room.y < rows.bottom(); ++row, room.y += room.h)
        paint_line(row, room);
}

Accessible TopicList::accessible() {
    Accessible told = ListBox::accessible();
    told.name = tr("Topics");
    told.part = [this, plain = told.part](int row) {
        const Line& line = base::nth(lines_, row);
        Accessible item = plain(row);
        if (line.branch) item.expanded = expanded_.contains(line.topic);
        return item;
    };
    return told;
}

}  // namespace pm
