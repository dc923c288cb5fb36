#include "pm/dialogs/dialog.h"

#include "base/words.h"

namespace pm {

Dialog::Dialog(Window& owner, const std::string& title, desk::TopicId topic, Kind kind)
    : Window(title, topic, kind, &owner), content_(body().add<Column>()), buttons_(body().add<Row>()) {
    body().margin(10).gap(12);
}

Button& Dialog::add_button(const std::string& label, Action action, desk::TopicId topic) {
    Button& button = buttons_.add<Button>(label, topic, std::move(action)).widen();
    if (buttons_.children().size() == 1) button.make_default();
    return button;
}

Button& Dialog::add_accept(const std::string& label, Action action, desk::TopicId topic) {
    const auto accept = [this, action = std::move(action)] {
        content_.visit([](Control& control) {
            if (control.is_enabled() && control.is_shown()) control.validate();
        });
        if (action) action();
        close();
    };
    return add_button(label, accept, topic);
}

Button& Dialog::add_closing(const std::string& label, Action action, desk::TopicId topic) {
    const auto close_first = [this, action = std::move(action)] {
        close();
        if (action) action();
    };
    return add_button(label, close_first, topic);
}

Button& Dialog::add_cancel() {
    return add_button(tr("Cancel"), [this] { ask_to_close(); });
}

void Dialog::ask(Action on_ok) {
    add_ok(std::move(on_ok));
    add_cancel();
    open();
}

void Dialog::ask_to_close() {
    close();
    if (on_cancel) on_cancel();
}

void Dialog::before_opening() {
    add_button(tr("~Help"), [this] { show_help(topic()); }).keep_focus_away();
}

bool Dialog::on_key(const Key& key) {
    if (key == keys::esc) {
        ask_to_close();
    } else if (key == keys::enter) {
        Button* chosen = nullptr;
        body().visit([&](Control& control) {
            auto* button = dynamic_cast<Button*>(&control);
            if (button != nullptr && button->is_default() && button->is_shown()) chosen = button;
        });
        if (chosen != nullptr) chosen->activate();
    } else if (const int step = key.step_across() + key.step_down()) {
        move_focus(step);
    } else {
        return Window::on_key(key);
    }
    return true;
}

}  // namespace pm
