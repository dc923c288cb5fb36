#pragma once

#include <map>

#include "pm/controls/sliders.h"
#include "pm/help/exercise_panel.h"
#include "pm/help/topic_layout.h"

namespace pm {

// Shows one topic. It scrolls, Tab and Enter follow its links, and a drag selects its text. Tab also stops at
// its exercises.
class HelpPage : public Control {
public:
    // Where the reader was.
    struct Place {
        int scroll = 0;
        std::optional<int> link{};
        int passage = 0;
    };

    // The margin above and below the text is unscaled.
    HelpPage(TopicLayout::Offers offers, std::function<void(const desk::Span& link)> follow, int margin);

    // Without a place, it starts at the first hit or the top.
    void show(const desk::Topic& topic, desk::Query hits, std::optional<Place> place);
    Place place_read() const { return {bar_.position(), chosen_, passage_}; }
    // Of the chosen link's first word, in the window.
    Rect chosen_area() const;
    // How high it must be, at that width, to show all of its topic.
    int height_for(int width) const;

    bool has_exercises() const { return has_exercises_; }
    // The exercise that has the keyboard focus, or else the first in view. Null if the topic has none.
    const ExercisePanel* current_panel() const { return current_; }

    void select_all();
    // "" if nothing is selected.
    std::string selected_text() const;

    bool takes_focus() const override { return true; }
    bool focuses_on_click() const override { return false; }  // press() decides
    bool on_pointer(const Pointer& pointer) override;
    bool on_key(const Key& key) override;
    Cursor cursor_at(Point point) const override;
    Accessible accessible() override;

private:
    Rect paper() const;
    Point origin() const;
    std::optional<int> link_at(Point point) const;
    Point in_layout(Point point) const { return {point.x - origin().x, point.y - origin().y}; }
    void press(const Pointer& pointer);
    void select_to_pointer();
    bool step_link(int step);
    TopicLayout lay_out(int page_width) const;
    // Null unless that link of the layout is an exercise.
    ExercisePanel* panel_at(int link) const;
    std::optional<int> link_with_keys() const;
    void place_panels();
    void follow_panels();
    void reveal(int link);
    // In page_reading.cpp, for a screen reader.
    std::optional<int> passage_in_use() const;
    void go_to_passage(int passage);
    bool use_link_in(int passage);
    bool step_passage(const Key& key);
    Accessible accessible_text(const desk::RichText& text, const Rect& area, int first_link);
    Accessible accessible_table(int first_passage);
    Accessible accessible_block(int passage);

    std::string offered() const;
    void refresh() override;
    void arrange() override;
    void paint() override;

    TopicLayout::Offers offers_;
    std::function<void(const desk::Span&)> follow_;
    int margin_;
    ScrollBar& bar_;
    const desk::Topic* topic_ = nullptr;
    desk::Query hits_;
    TopicLayout layout_;
    std::vector<std::string> commands_;  // that the topic links to
    std::string offered_;
    // By id. They stay when the page turns, so that the reader finds each as it was left.
    std::map<std::string, ExercisePanel*> panels_;
    bool has_exercises_ = false;
    ExercisePanel* current_ = nullptr;
    std::string answer_;  // the current panel's
    std::optional<int> chosen_;
    int passage_ = 0;  // where a screen reader is reading
    std::uintptr_t pages_shown_ = 0;
    TopicLayout::Stretch selected_;
    std::size_t anchor_ = 0;  // where the selection began
    std::optional<Point> pressed_at_;
    Point pointer_;
    bool followed_ = false;  // by the last click
    base::Timer scroll_on_{scope(), [this] { select_to_pointer(); }};
};

}  // namespace pm
