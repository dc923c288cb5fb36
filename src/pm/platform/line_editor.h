#pragma once

#include <functional>
#include <memory>
#include <string>

#include "pm/platform/fonts.h"
#include "pm/platform/input.h"

class Fl_Input;

namespace pm {

class NativeWindow;

// The text inside an entry field, with its caret and selection.
class LineEditor {
public:
    LineEditor(int most_characters, std::function<void(const std::string&)> changed);
    ~LineEditor();

    std::string text() const;
    void set_text(const std::string& text);
    void select_all();

    void place(NativeWindow& window, const Rect& area);
    void set_focus(bool focused);
    // Each returns whether it used the event in hand.
    bool take(const Pointer& pointer);
    bool take_key();
    void draw(const Font& font, Colour ink, Colour paper, Colour selection);

private:
    std::function<void(const std::string&)> changed_;
    std::unique_ptr<Fl_Input> input_;
};

}  // namespace pm
