#pragma once

#include "pm/controls/layout.h"
#include "pm/controls/surface.h"
#include "support/files.h"

namespace pm_test {

using namespace pm;

// A control of a fixed size, which notes what reaches it.
class Probe : public Control {
public:
    explicit Probe(Extent size = {10, 10}, desk::TopicId topic = {}) : Control(topic), size_(size) {}

    Extent natural_size() const override { return size_; }
    Extent least_size() const override { return {size_.w / 2, size_.h / 2}; }
    bool takes_focus() const override { return true; }
    bool on_pointer(const Pointer& pointer) override {
        actions.push_back(pointer.action);
        return true;
    }

    std::vector<Pointer::Action> actions;

private:
    Extent size_;
};

struct WithProgram {
    test::TempFolder home;
    Program running{{"test", "test", "Test", ""}, home.path(), [](const std::string&) {}};
};

// A window with no display.
class TestWindow : WithProgram, public Surface {
public:
    TestWindow() : Surface({"window"}) {
        set_root(std::make_unique<Column>());
        body().gap(0);
    }

    Column& body() { return static_cast<Column&>(root()); }
    void lay_out(Extent size) {
        root().refresh_all();
        arrange_in(size);
    }
    void point(Pointer::Action action, Point at, bool held) {
        pointer_ = at;
        const bool button = action == Pointer::Action::press || action == Pointer::Action::release;
        handle_pointer({.action = action,
                        .button = button ? Pointer::Button::one : Pointer::Button::none,
                        .at = at,
                        .on_screen = at,
                        .held = held});
    }
    void repaint(const Rect& area) override { repainted.push_back(area); }

    using Surface::end_scopes;
    using Surface::offer_to_focus;
    using Surface::topic_from;
    using Surface::use_mnemonic;

    std::vector<Rect> repainted;

private:
    Point where_pointer_is() const override { return pointer_; }

    Point pointer_;
};

}  // namespace pm_test
