#pragma once

#include "pm/controls/sliders.h"
#include "pm/help/topic_layout.h"

namespace pm {

// Shows one topic. It scrolls, and Tab and Enter follow its links.
class HelpPage : public Control {
public:
    // Where the reader was.
    struct Place {
        int scroll = 0;
        std::optional<int> link{};
    };

    HelpPage(TopicLayout::Offers offers, std::function<void(const desk::Span& link)> follow);

    // Without a place, it starts at the first hit or the top.
    void show(const desk::Topic& topic, desk::Query hits, std::optional<Place> place);
    Place place_read() const { return {bar_.position(), chosen_}; }

    Extent natural_size() const override { return {px(480), px(330)}; }
    Extent least_size() const override { return {px(240), px(90)}; }
    bool takes_focus() const override { return true; }
    bool on_pointer(const Pointer& pointer) override;
    bool on_key(const Key& key) override;
    Cursor cursor_at(Point point) const override;

private:
    Rect paper() const;
    Point origin() const;
    std::optional<int> link_at(Point point) const;
    bool step_link(int step);
    std::string offered() const;
    void refresh() override;
    void arrange() override;
    void paint() override;

    TopicLayout::Offers offers_;
    std::function<void(const desk::Span&)> follow_;
    ScrollBar& bar_;
    const desk::Topic* topic_ = nullptr;
    desk::Query hits_;
    TopicLayout layout_;
    std::vector<std::string> commands_;  // that the topic links to
    std::string offered_;
    std::optional<int> chosen_;
};

}  // namespace pm
