#pragma once

#include "pm/controls/control.h"
#include "pm/core/text.h"

// Controls that only show something.
namespace pm {

using TextSource = std::function<std::string()>;

// In the colour of labels at first. Its text is never markup, and may have several lines.
class Label : public Control {
public:
    explicit Label(std::string text) : text_(std::move(text)) {}
    explicit Label(TextSource source) : source_(std::move(source)) {}

    // Lines break at this unscaled width.
    Label& wrap(int width);
    // The same, and the label is that wide whatever its text.
    Label& fix_width(int width);
    // As ordinary text.
    Label& plain();
    Label& size(int font_size);
    Label& align(Align align);

    Extent natural_size() const override;
    Accessible accessible() override;

private:
    Font font() const { return {px(font_size_), !plain_ && (font_size_ > 13 || control_font().bold)}; }
    const std::vector<std::string>& lines() const;
    void refresh() override;
    void paint() override;

    std::string text_;
    TextSource source_;
    int wrap_ = 0;
    bool fixed_width_ = false;
    bool plain_ = false;
    int font_size_ = 13;
    Align align_ = Align::left;
    mutable std::vector<std::string> lines_;
    mutable int lines_look_ = 0;
};

// A label and a sunken field that shows a value, as wide as `widest`. Tab stops there, so that F1 can
// explain it.
class Readout : public Control {
public:
    Readout(std::string label, desk::TopicId topic, TextSource source, std::string widest);

    Extent natural_size() const override;
    bool takes_focus() const override { return true; }
    Accessible accessible() override;

private:
    Rect field() const;
    void refresh() override;
    void paint() override;

    std::string label_;
    TextSource source_;
    std::string widest_;
    std::string shown_;
};

// A picture of a given unscaled size. It is painted again whenever `read` gives another value.
template <typename Value>
class Drawing : public Control {
public:
    using Painter = std::function<void(const Rect& area, const Value& shown)>;

    Drawing(Extent size, std::function<Value()> read, Painter painter, desk::TopicId topic = {})
        : Control(topic), size_(size), read_(std::move(read)), painter_(std::move(painter)) {}

    Extent natural_size() const override { return {px(size_.w), px(size_.h)}; }

private:
    void refresh() override { track(shown_, read_()); }
    void paint() override { painter_(area(), shown_); }

    Extent size_;
    std::function<Value()> read_;
    Painter painter_;
    Value shown_{};
};

}  // namespace pm
