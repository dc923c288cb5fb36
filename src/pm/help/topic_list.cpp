#include "pm/help/topic_list.h"

#include "base/index.h"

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

void TopicList::show(std::vector<Line> lines, bool tree) {
    lines_ = std::move(lines);
    tree_ = tree;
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
    show(std::move(lines), true);
}

void TopicList::show_index() {
    std::vector<Line> lines;
    for (const desk::IndexEntry& entry : book_.index()) {
        const bool under = !entry.subterm.empty();
        lines.push_back({under ? entry.subterm : entry.term, book_.find(entry.topic), under ? 1 : 0});
    }
    show(std::move(lines), false);
}

void TopicList::show_topics(const std::vector<const desk::Topic*>& topics) {
    std::vector<Line> lines;
    lines.reserve(topics.size());
    for (const desk::Topic* topic : topics) lines.push_back({topic->title, topic});
    show(std::move(lines), false);
}

void TopicList::reveal(const desk::Topic& topic) {
    int depth = topic.depth;
    for (const desk::Topic* before = &topic; before != nullptr; before = book_.neighbour(*before, -1)) {
        if (before->depth >= depth) continue;
        depth = before->depth;
        expanded_.insert(before);
    }
    show_contents();
    for (int row = 0; row < count(); ++row) {
        if (base::nth(lines_, row).topic <= &topic) select(row);
    }
}

void TopicList::expand_all(bool expanded) {
    expanded_.clear();
    for (const desk::Topic& topic : book_.topics()) {
        if (expanded) expanded_.insert(&topic);
    }
    show_contents();
    select(0);
}

const desk::Topic* TopicList::current_topic() const {
    return current() < 0 ? nullptr : base::nth(lines_, current()).topic;
}

void TopicList::set_expanded(int row, bool expanded) {
    const desk::Topic* topic = base::nth(lines_, row).topic;
    expanded_.erase(topic);
    if (expanded) expanded_.insert(topic);
    select(row);
    show_contents();
}

Rect TopicList::box_of(const Line& line, const Rect& row) const {
    return {row.x + px(2 + 16 * line.depth), row.y, tree_ ? px(17) : 0, row.h};
}

bool TopicList::on_pointer(const Pointer& pointer) {
    const int row = row_at(pointer.at);
    if (pointer.pressed() && row >= 0 && row < count()) {
        const Line& line = base::nth(lines_, row);
        if (line.branch && box_of(line, rows_area()).contains(pointer.at)) {
            set_expanded(row, !expanded_.contains(line.topic));
            return true;
        }
    }
    return ListBox::on_pointer(pointer);
}

bool TopicList::on_key(const Key& key) {
    if (!tree_ || current() < 0) return ListBox::on_key(key);
    const Line line = base::nth(lines_, current());
    const bool is_open = line.branch && expanded_.contains(line.topic);
    if (key == '+' || key == keys::right) {
        is_open ? choose(current() + 1) : set_expanded(current(), true);
    } else if ((key == '-' || key == keys::left) && is_open) {
        set_expanded(current(), false);
    } else if (key == '-' || key == keys::left) {
        int parent = current();
        while (line.depth > 0 && base::nth(lines_, parent).depth >= line.depth) --parent;
        choose(parent);
    } else if (key == '*') {
        expand_all(true);
    } else {
        return ListBox::on_key(key);
    }
    return true;
}

void TopicList::paint_cell(int row, int column, const Rect& cell, Colour ink) {
    const Line& line = base::nth(lines_, row);
    const Rect box = box_of(line, cell);
    if (line.branch) {
        const Rect sign = box.centred({px(11), px(11)});
        outline(sign, ink);
        fill(sign.centred({px(7), px(1)}), ink);
        if (!expanded_.contains(line.topic)) fill(sign.centred({px(1), px(7)}), ink);
    }
    ListBox::paint_cell(row, column, {box.right(), cell.y, cell.right() - box.right(), cell.h}, ink);
}

}  // namespace pm
