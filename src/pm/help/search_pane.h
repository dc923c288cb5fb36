#pragma once

#include "desk/help/search.h"
#include "pm/controls/entry.h"
#include "pm/controls/layout.h"

namespace pm {

// The help's search: a field that keeps the keys, the answers under it as the player types, and the
// command that the chosen answer is about.
class SearchPane : public Column {
public:
    // `menus` gives the game's menus as they are now.
    SearchPane(std::shared_ptr<const desk::HelpBook> book, std::function<std::vector<desk::Command>()> menus);

    // Neither calls on_choice. The first question starts a task that builds the index, and there are no
    // answers
    // until on_indexed is called.
    void ask(const std::string& question);
    void select(int row);
    void take_keys() { entry_->take_focus(); }
    // So that what is typed replaces it.
    void select_question() { entry_->select_all(); }

    const std::string& question() const { return question_; }
    std::string heading() const;
    int current() const;
    // On a line that only offers a word or the index, the first topic of the list. That may be null.
    const desk::Answer& chosen() const;

    // The question or the chosen line has changed.
    std::function<void()> on_choice;
    std::function<void()> on_indexed;
    std::function<void()> on_open;
    std::function<void()> on_index;

    Extent least_size() const override { return {}; }
    bool on_key(const Key& key) override;
    Accessible accessible() override;

private:
    struct Line {
        std::string title;
        desk::Answer answer{};
        std::function<void()> action{};  // in place of opening a topic
        std::string place{};             // in the menus
        std::string key{};
        std::vector<desk::Command> commands{};
    };
    class List;

    const Line& line() const;
    void take_index(desk::HelpSearch search);
    void tell_best_answer();
    void offer_other_ways();
    void find_commands(Line& line, const std::vector<desk::Command>& items, const std::string& place) const;
    bool can_run() const;
    void run();
    void refresh() override;
    void paint() override;

    std::shared_ptr<const desk::HelpBook> book_;
    std::function<std::vector<desk::Command>()> menus_;
    std::optional<desk::HelpSearch> search_;
    base::Task indexing_{scope()};
    std::string question_;
    std::vector<Line> lines_{1};
    int found_ = 0;
    std::string remark_;
    std::string told_;
    Entry* entry_;
    List* list_;
    Control* run_button_;
};

}  // namespace pm
