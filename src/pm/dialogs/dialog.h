#pragma once

#include "base/words.h"
#include "pm/controls/buttons.h"
#include "pm/windows/window.h"

namespace pm {

// Content above a row of buttons. Help is added last, by itself. Nothing waits for a dialog: its buttons'
// actions carry on from there.
class Dialog : public Window {
public:
    using Action = std::function<void()>;

    Dialog(Window& owner, const std::string& title, desk::TopicId topic, Kind kind = Kind::blocking);

    Column& content() { return content_; }

    // The first button is the default.
    Button& add_button(const std::string& label, Action action, desk::TopicId topic = {});
    // Checks the fields, runs the action and closes. A base::Error from either is shown, and the dialog
    // stays.
    Button& add_accept(const std::string& label, Action action, desk::TopicId topic = {});
    // Closes first, so that a dialog or a message from the action belongs to the owner.
    Button& add_closing(const std::string& label, Action action = {}, desk::TopicId topic = {});
    Button& add_ok(Action action = {}) { return add_accept(tr("~Ok"), std::move(action)); }
    Button& add_cancel();
    // Adds Ok and Cancel, and opens.
    void ask(Action on_ok);
    // Runs when Cancel, Esc or Close ends the dialog.
    Action on_cancel;

    // A value that lives as long as the dialog, for its fields to be bound to.
    template <typename Value>
    Value& keep(Value value) {
        auto kept = std::make_shared<Value>(std::move(value));
        kept_.push_back(kept);
        return *kept;
    }

    desk::Explanation topic_in_use() override { return topic_from(focus(), std::nullopt); }
    void ask_to_close() override;

protected:
    bool on_key(const Key& key) override;
    void before_opening() override;

private:
    Column& content_;
    Row& buttons_;
    std::vector<std::shared_ptr<void>> kept_;
};

}  // namespace pm
