#pragma once

#include "pm/help/child_window.h"

namespace pm {

// The sheet that holds the help's child windows: a list, a topic, and a footnote over them. It places them,
// and keeps the one with the focus in front. It does not know what they show.
class CoverPage : public Control {
public:
    // Unscaled. From this width on, the list stands beside the topic; below it, above.
    static constexpr int wide = 580;

    struct Shown {
        bool list;
        bool topic;
        bool list_in_front;
    };

    CoverPage();

    ChildWindow& list() { return list_; }
    ChildWindow& topic() { return topic_; }
    ChildWindow& footnote() { return footnote_; }

    // Opens and closes the list and the topic, and gives one of them the keys.
    void show(Shown shown);
    // The list then has half of the room.
    void favour_list(bool favoured) {
        if (track(favours_list_, favoured)) size_changed();
    }
    bool list_is_in_front() const { return front_ == &list_; }
    // Near that word. `height_for` says how high the body must be at a width.
    void pop_up_footnote(const Rect& word, std::function<int(int width)> height_for);
    bool shows_footnote() const { return footnote_.state() != State::closed; }
    void close_footnote() { activate(*front_); }

    // The children's system menu, which acts on the one with the keys.
    desk::Command child_menu();

    std::function<void()> on_front_changed;
    // The player asks to close the list or the topic, whichever is in front.
    std::function<void()> on_close_asked;

    Extent natural_size() const override { return {px(480), px(350)}; }
    Extent least_size() const override { return {px(240), px(160)}; }

private:
    using State = ChildWindow::State;

    ChildWindow& add_child(ChildWindow::Icon icon);
    ChildWindow& active() { return shows_footnote() ? footnote_ : *front_; }
    ChildWindow& behind() { return list_is_in_front() ? topic_ : list_; }
    void activate(ChildWindow& child);
    void activate_next();
    void minimize();
    void resize(State state);
    void answer(ChildWindow& child, std::optional<Trim::Request> request);

    void refresh() override;
    void tile();
    void place_footnote();
    void arrange() override;
    void paint() override { fill(area(), scheme().note); }

    ChildWindow& list_;
    ChildWindow& topic_;
    ChildWindow& footnote_;
    ChildWindow* front_ = &topic_;
    bool favours_list_ = false;
    Rect word_;
    std::function<int(int)> footnote_height_;
};

}  // namespace pm
