#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "desk/topic_id.h"
#include "pm/core/look.h"
#include "pm/core/program.h"
#include "pm/platform/input.h"
#include "pm/platform/native_window.h"

namespace pm {

class Surface;
struct Accessible;

enum class Stretch { none, across, down, both };

// A part of a window, which owns the parts inside it. Its area is in the window's pixels.
//
// Controls are not told when the game changes. Before each paint, refresh() lets each one read what it
// shows and compare that with what it showed, so the functions that it is given must be cheap.
class Control {
public:
    using Condition = std::function<bool()>;

    explicit Control(desk::TopicId topic = {}) : topic_(topic) {}
    Control(const Control&) = delete;
    Control& operator=(const Control&) = delete;
    virtual ~Control();

    template <typename Child, typename... Arguments>
    Child& add(Arguments&&... arguments) {
        auto child = std::make_unique<Child>(std::forward<Arguments>(arguments)...);
        Child& added = *child;
        adopt(std::move(child));
        return added;
    }

    Control* parent() const { return parent_; }
    const std::vector<std::unique_ptr<Control>>& children() const { return children_; }
    // Null until the control is inside a window.
    Surface* surface() const { return parent_ != nullptr ? parent_->surface() : surface_; }
    // For its timers and tasks. It ends when the window closes.
    const base::Scope& scope() const { return scope_; }

    // Layout. A control that stretches takes a share of the spare room.
    virtual Extent natural_size() const { return {}; }
    virtual Extent least_size() const { return natural_size(); }
    Control& stretch(Stretch way);
    virtual bool stretches_across() const { return stretch_ == Stretch::across || stretch_ == Stretch::both; }
    virtual bool stretches_down() const { return stretch_ == Stretch::down || stretch_ == Stretch::both; }
    const Rect& area() const { return area_; }
    void place(const Rect& area);

    Control& enable_if(Condition condition);
    // A hidden control takes no room.
    Control& show_if(Condition condition);
    bool is_enabled() const { return enabled_ && (parent_ == nullptr || parent_->is_enabled()); }
    bool is_shown() const { return shown_ && (parent_ == nullptr || parent_->is_shown()); }
    // Whether it would show if its parent did.
    bool takes_room() const { return shown_; }

    virtual bool takes_focus() const { return false; }
    virtual bool focuses_on_click() const { return takes_focus(); }
    bool can_take_focus() const { return takes_focus() && is_enabled() && is_shown(); }
    bool has_focus() const;
    // The focus is here, or on a control inside.
    bool holds_focus() const;
    void take_focus();
    // The first control here or inside that can take the focus does so. Returns whether there is one.
    bool focus_first();

    // For F1, with the pointer there or with the focus here. An empty one sends the question to the parent.
    virtual desk::TopicId topic_at(Point /*point*/) { return topic_; }
    virtual desk::TopicId topic_at_focus() { return topic_; }
    // The lead of that topic: see desk::Explanation. With no point, it is about the focus.
    virtual std::string lead_at(std::optional<Point> /*point*/) { return ""; }

    // For a screen reader: see platform/accessible.h. The toolkit adds the area, the focus, whether it is
    // enabled and shown, and the controls inside. It is asked after every event, but only while a reader
    // runs.
    virtual Accessible accessible();
    // For a control that shows no label of its own. A Form gives each field the label beside it.
    Control& set_accessible_name(std::string name);
    const std::string& accessible_name() const { return accessible_name_; }

    // Input. Each returns whether it used the event; if not, the parent is asked. The control that uses a
    // press gets all pointer events until every button is up.
    virtual bool on_pointer(const Pointer& /*pointer*/) { return false; }
    virtual bool on_key(const Key& /*key*/) { return false; }
    // `key` is a capital or a digit.
    virtual bool on_mnemonic(char32_t /*key*/) { return false; }
    virtual void on_focus(bool /*gained*/) { repaint(); }
    // A control that takes text says where its caret is. While it has the focus, the input method is on and
    // every key repeats.
    virtual std::optional<Rect> caret() { return std::nullopt; }
    // Before a dialog accepts: throws a base::Error if what was typed will not do.
    virtual void validate() {}
    virtual Cursor cursor_at(Point /*point*/) const { return Cursor::arrow; }
    // If set, a file can be dropped here. It is called after the drag has ended.
    std::function<void(const std::string& path, Point at)> on_drop;

    // It destroys something, so a stray letter without Alt does not reach it.
    bool mnemonic_needs_alt = false;

    // The settings that this control changes, for a notebook page's Undo and Default.
    std::vector<std::string> setting_keys;

    void repaint() { repaint(area_); }
    void repaint(const Rect& part);
    // The colour behind the control.
    virtual Colour backdrop() const { return parent_ != nullptr ? parent_->backdrop() : scheme().face; }

    // For the window.
    void refresh_all();
    void paint_all();
    // The innermost shown control there.
    Control* control_at(Point point);
    // This one and all inside it, in order.
    void visit(const std::function<void(Control&)>& visitor);

protected:
    virtual void refresh() {}
    // Places the children.
    virtual void arrange() {}
    // The parent has painted the background. Use is_exposed() to skip what has not changed.
    virtual void paint() {}

    // Repaints if what is shown has changed, and says whether it has.
    template <typename Value>
    bool track(Value& shown, const Value& now) {
        if (shown == now) return false;
        shown = now;
        repaint();
        return true;
    }
    // Call it when natural_size() has changed.
    void size_changed() const;
    Colour ink(Colour usual = scheme().text) const { return is_enabled() ? usual : scheme().faint; }

private:
    friend class Surface;

    void adopt(std::unique_ptr<Control> child);

    desk::TopicId topic_;
    std::string accessible_name_;
    Control* parent_ = nullptr;
    Surface* surface_ = nullptr;
    base::Scope scope_{program().loop};
    std::vector<std::unique_ptr<Control>> children_;
    Rect area_;
    Condition enable_if_;
    Condition show_if_;
    bool enabled_ = true;
    bool shown_ = true;
    Stretch stretch_ = Stretch::none;
};

}  // namespace pm
