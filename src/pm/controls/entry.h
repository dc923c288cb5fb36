#pragma once

#include <optional>

#include "pm/controls/binding.h"
#include "pm/controls/control.h"
#include "pm/controls/line_editor.h"
#include "pm/platform/clipboard.h"

namespace pm {

// One line of text. The binding is set at every change.
class Entry : public Control {
public:
    // `width` is unscaled, and the entry stretches from there.
    Entry(desk::TopicId topic, Binding<std::string> value, int width = 160, int most_characters = 1000);

    Extent natural_size() const override { return {px(width_), px(22)}; }
    bool takes_focus() const override { return true; }
    void on_focus(bool gained) override;
    bool on_pointer(const Pointer& pointer) override;
    bool on_key(const Key& key) override;
    std::optional<Rect> caret() override;
    Cursor cursor_at(Point /*point*/) const override { return Cursor::text; }
    void select_all();
    Accessible accessible() override;

protected:
    Entry(desk::TopicId topic, Binding<std::string> value, int width, LineEditor editor);

    virtual int place_at(Point point) const;
    // These take one line of the text. `start` is the place of its first character in the whole text.
    static int place_in(std::string_view text, int x);
    Rect caret_in(std::string_view text, int start, const Rect& line) const;
    void paint_line(std::string_view text, int start, const Rect& line) const;
    void paint_caret();

    void refresh() override;
    void paint() override;

    LineEditor editor_;

private:
    Rect text_area() const;
    Rect line_area() const;
    void scroll_to_caret();
    void paste(Clipboard from);
    // After the editor has been used.
    void edited();

    Binding<std::string> value_;
    int width_;
    std::string shown_;
    // How much of the text is off the left edge.
    int scroll_ = 0;
    bool was_focused_ = false;
    bool selecting_ = false;
};

struct Range {
    int least = 0;
    int most = 0;
};

// A number, typed or stepped by the two arrows, Up and Down, PageUp and PageDown, or the wheel.
class SpinButton : public Control {
public:
    // `name` is for the message about a wrong number, as in "The width".
    SpinButton(std::string name, desk::TopicId topic, Binding<int> value, std::function<Range()> range);
    SpinButton(std::string name, desk::TopicId topic, Binding<int> value, Range range)
        : SpinButton(std::move(name), topic, std::move(value), [range] { return range; }) {}

    // Shows the value again, whatever was typed.
    void reset_text();

    Extent natural_size() const override;
    void validate() override;
    bool on_pointer(const Pointer& pointer) override;
    bool on_key(const Key& key) override;
    Accessible accessible() override;

private:
    std::optional<int> typed_number() const;
    Rect arrow(int direction) const;
    void step(int amount);
    void refresh() override;
    void arrange() override;
    void paint() override;

    std::string name_;
    Binding<int> value_;
    std::function<Range()> range_;
    int shown_;
    std::string text_;
    Entry& entry_;
    int held_ = 0;
    base::Timer repeat_;
};

}  // namespace pm
