#pragma once

#include "desk/help/book.h"
#include "pm/controls/list_box.h"

namespace pm {

// The help window's lists: the contents tree, the index, and plain lists of topics.
class TopicList : public ListBox {
public:
    TopicList(const desk::HelpBook& book, const std::function<void(const desk::Topic&)>& open);

    void show_contents();
    void show_index();
    void show_topics(const std::vector<const desk::Topic*>& topics);
    // Opens the branches of the contents down to that topic, and selects it.
    void reveal(const desk::Topic& topic);
    void expand_all();
    void collapse_all();
    // These act on the chosen line of the contents, as Right and Left do.
    void expand();
    void collapse();
    void expand_branch();

    const desk::Topic* current_topic() const;

    Extent least_size() const override { return {}; }
    bool on_pointer(const Pointer& pointer) override;
    bool on_key(const Key& key) override;
    Accessible accessible() override;

private:
    struct Line {
        std::string text;
        const desk::Topic* topic;
        int depth = 0;
        bool branch = false;
    };

    void show(std::vector<Line> lines);
    bool is_open(const Line& line) const { return line.branch && expanded_.contains(line.topic); }
    void toggle(int row);
    Rect box_of(const Line& line, const Rect& row) const;
    void paint_line(int row, const Rect& room) const;
    void paint() override;

    const desk::HelpBook& book_;
    std::vector<Line> lines_;
    bool tree_ = false;
    std::set<const desk::Topic*> expanded_;
};

}  // namespace pm
