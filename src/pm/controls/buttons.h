#pragma once

#include "desk/command.h"
#include "pm/controls/binding.h"
#include "pm/controls/control.h"

namespace pm {

// Acts when Button 1 is released on it, on Space, or by its mnemonic.
class Pressable : public Control {
public:
    Pressable(const std::string& label, desk::TopicId topic, std::function<void()> action = {})
        : Control(topic), caption_(label), action_(std::move(action)) {}

    virtual void activate();

    bool takes_focus() const override { return true; }
    bool on_pointer(const Pointer& pointer) override;
    bool on_key(const Key& key) override;
    bool on_mnemonic(char32_t key) override;
    Accessible accessible() override;

protected:
    bool looks_pressed() const { return pressed_; }

    desk::Caption caption_;

private:
    std::function<void()> action_;
    bool armed_ = false;
    bool pressed_ = false;
};

class Button : public Pressable {
public:
    // With an empty topic, F1 gives that of the dialog or page around it.
    using Pressable::Pressable;

    // Enter chooses it while the focus is on no other button.
    void make_default() { default_ = true; }
    bool is_default() const { return default_; }
    // The label may change, as from Play to Pause; the button is as wide as the widest so far.
    Button& label_from(std::function<std::string()> source);
    // A click leaves the focus where it is, as it should under a page that is being read.
    Button& keep_focus_away();
    // As the buttons under a dialog are.
    Button& widen();

    Extent natural_size() const override;
    bool focuses_on_click() const override { return focuses_; }
    bool on_key(const Key& key) override;

private:
    void refresh() override;
    void paint() override;

    std::function<std::string()> source_;
    std::string widest_text_ = caption_.text;
    std::string label_;
    bool wide_ = false;
    bool default_ = false;
    bool outlined_ = false;
    bool focuses_ = true;
};

class CheckBox : public Pressable {
public:
    CheckBox(const std::string& label, desk::TopicId topic, Binding<bool> value);

    void activate() override { value_.set(!value_.get()); }
    Extent natural_size() const override;
    Accessible accessible() override;

private:
    void refresh() override { track(ticked_, value_.get()); }
    void paint() override;

    Binding<bool> value_;
    bool ticked_ = false;
};

// Radio buttons, one under another. The value is the number of the chosen one. Arrows choose.
class RadioGroup : public Control {
public:
    RadioGroup(const std::vector<std::string>& labels, desk::TopicId topic, Binding<int> value);

    // Side by side, so many to a line.
    RadioGroup& columns(int count);
    RadioGroup& allow_if(std::function<bool(int)> allowed);

    Extent natural_size() const override;
    bool takes_focus() const override { return true; }
    bool on_pointer(const Pointer& pointer) override;
    bool on_key(const Key& key) override;
    bool on_mnemonic(char32_t key) override;
    Accessible accessible() override;

private:
    bool allows(int index) const { return !allowed_ || allowed_(index); }
    Rect option(int index) const;
    void refresh() override { track(chosen_, value_.get()); }
    void paint() override;

    std::vector<desk::Caption> captions_;
    Binding<int> value_;
    std::function<bool(int)> allowed_;
    int columns_ = 1;
    int chosen_ = 0;
};

}  // namespace pm
