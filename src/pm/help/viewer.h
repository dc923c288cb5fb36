#pragma once

#include "pm/help/answer_field.h"
#include "pm/help/cover_page.h"
#include "pm/help/page.h"
#include "pm/help/search_pane.h"
#include "pm/help/topic_list.h"
#include "pm/windows/window.h"

namespace pm {

// The help window. It decides what its child windows show, and keeps the trail that Previous retraces.
// Its menus, buttons and dialogs are in viewer_commands.cpp.
class HelpViewer : public Window {
public:
    enum class List { none, contents, index, found, history, bookmarks };

    explicit HelpViewer(desk::HelpBook book);

    void show_topic(const char* id, const std::string& lead = "");
    void show_first_topic() { read(book_->topics().front()); }
    void show_list(List list);
    void show_search();
    // Opens beside that window, or comes to the front. The keys go back there when this one closes.
    void come_up_for(Window& asker);

    desk::Explanation topic_in_use() override;

private:
    // One step of the trail. It has a list, a topic or both.
    struct View {
        List list = List::none;
        std::string words{};  // searched for
        const desk::Topic* topic = nullptr;
        desk::Query hits{};  // highlighted in the topic
        bool in_list = false;
        std::string lead{};  // at the head of the topic

        bool operator==(const View&) const = default;
    };
    // Where the reader left it.
    struct Visit {
        View view;
        std::optional<HelpPage::Place> place{};
        std::optional<int> row{};
    };

    bool before_key(const Key& key) override;
    bool on_key(const Key& key) override;
    bool is_spared() const override { return true; }
    Window* next_with_keys() override { return asker_ ? asker_.get() : &main_window(); }
    bool explain_window_under_pointer();
    bool needs_room() const;
    Rect with_more_room(Rect place);

    void read(const desk::Topic& topic, const std::string& lead = "");
    void follow(const desk::Span& link);
    void go(const View& view);
    void go_back();
    void close_front_child();
    void display(const Visit& visit);
    void turn_page(std::optional<HelpPage::Place> place);
    void preview();
    int chosen_row() const { return now_.list == List::found ? search_.current() : list_.current(); }
    void fill_list();
    void name_window();

    // The chosen line, if the list is in front. It may be null.
    const desk::Topic* current_topic() const;
    std::vector<const desk::Topic*> bookmarks() const;
    void toggle_bookmark();
    void copy() const;
    void select_all();
    void ask_to_print();
    desk::Command walk_command(const std::string& id, const std::string& label, const desk::Shortcuts& keys,
                               desk::TopicId topic, int step);
    desk::Command services_menu();
    desk::Command options_menu();
    void add_commands();

    // The search's task may outlive the window.
    std::shared_ptr<const desk::HelpBook> book_;
    desk::Topic missing_;
    desk::Topic shown_;  // the topic on the page, with its lead
    CoverPage& cover_;
    TopicList& list_;
    SearchPane& search_;
    HelpPage& page_;
    AnswerField& answer_;
    HelpPage& footnote_page_;
    const desk::Topic* footnote_ = nullptr;
    const desk::Topic* previewed_ = nullptr;
    std::string list_heading_;
    View now_;
    std::vector<Visit> trail_;
    std::vector<const desk::Topic*> history_;  // the latest first
    bool has_grown_ = false;
    Ref<Window> asker_;
    Ref<Window> dialog_;
};

}  // namespace pm
