#pragma once

#include "mined/play/practice.h"
#include "pm/controls/list_box.h"
#include "pm/windows/window.h"

namespace mined {

// At the left the kinds and how they have gone; at the right one position.
class PracticeWindow : public pm::Window {
public:
    explicit PracticeWindow(desk::Host host);

    void start_with(Position lost);

private:
    void add_results(pm::Column& side);
    void add_position(pm::Column& side);
    void choose(Practice::Kind kind);
    void show_results();
    std::string answer_text() const;
    bool before_key(const pm::Key& key) override;

    Practice practice_;
    std::optional<Practice::Kind> listed_;  // the chosen kind, when the lists last followed it
    pm::ListBox* kinds_ = nullptr;
    pm::ListBox* days_ = nullptr;
    pm::Control* board_ = nullptr;
};

}  // namespace mined
