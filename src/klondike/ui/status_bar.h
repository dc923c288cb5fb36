#pragma once

#include <algorithm>
#include <functional>
#include <map>

#include "desk/command.h"
#include "klondike/play/play.h"
#include "pm/controls/layout.h"

namespace klondike {

// The buttons and fields below the table. The window starts wide enough for them all. In a narrower one, the
// parts that matter least are left out.
class StatusBar : public pm::Row {
public:
    StatusBar(const Play& play, const desk::Command& undo, const desk::Command& hint);

    pm::Extent least_size() const override { return {0, pm::px(30)}; }
    // The window is first measured while no part shows, because the bar has no width yet.
    pm::Extent natural_size() const override {
        return {width_up_to(Part::moves), std::max(least_size().h, Row::natural_size().h)};
    }

private:
    // From the most important to the least.
    enum class Part { score, time, stock, draw, pass, undo, hint, deal, moves };
    struct Entry {
        const pm::Control* control = nullptr;
        std::function<bool()> is_wanted;
    };

    void offer(
        Part part, pm::Control& control, std::function<bool()> is_wanted = [] { return true; });
    int width_up_to(Part part) const;

    std::map<Part, Entry> entries_;
};

}  // namespace klondike
