#pragma once

#include <optional>

#include "pm/controls/control.h"

namespace pm {

// What a window is to its controls: it owns them, and knows which has the focus and which has the pointer.
// It needs no display.
class Surface {
public:
    explicit Surface(desk::TopicId topic) : topic_(topic) {}
    Surface(const Surface&) = delete;
    Surface& operator=(const Surface&) = delete;
    virtual ~Surface() = default;

    // It ends when the window closes, and so do those of its controls.
    const base::Scope& scope() const { return scope_; }
    desk::TopicId topic() const { return topic_; }

    Control* focus() const { return focus_; }
    void set_focus(Control* control);
    void move_focus(int step);
    // A key has moved the focus or a cursor, so F1 asks there until the pointer moves.
    void follow_keys() { pointer_at_last_key_ = where_pointer_is(); }
    bool follows_keys() const { return pointer_at_last_key_ == where_pointer_is(); }
    // Whether an Ok button checks the fields.
    virtual bool checks_fields() const { return false; }

    // For the toolkit.
    virtual void repaint(const Rect& area) = 0;
    void arrange_later() { arranged_ = false; }
    void handle_pointer(const Pointer& pointer);
    // The pointer's buttons now belong to a menu or the window manager.
    void release_capture();

protected:
    void set_root(std::unique_ptr<Control> root);
    Control& root() const { return *root_; }
    void arrange_in(Extent size);
    bool is_arranged() const { return arranged_; }
    void end_scopes();

    // Each returns whether a control used it.
    bool offer_to_focus(const Key& key);
    virtual bool use_mnemonic(const Key& key);
    // Of that control at that point, or at its focus; else of its parents, or the window's own.
    desk::Explanation topic_from(Control* control, std::optional<Point> point);

    virtual Point where_pointer_is() const = 0;  // on the screen
    virtual void show_cursor(Cursor /*shape*/) {}

private:
    base::Scope scope_{program().loop};
    desk::TopicId topic_;
    Control* focus_ = nullptr;
    Control* captor_ = nullptr;
    Control* hovered_ = nullptr;
    std::optional<Point> pointer_at_last_key_;
    bool arranged_ = false;
    std::unique_ptr<Control> root_;
};

}  // namespace pm
