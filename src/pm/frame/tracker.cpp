#include "pm/frame/tracker.h"

#include <memory>

#include "base/index.h"
#include "pm/frame/frame.h"
#include "pm/frame/pane.h"

namespace pm {
namespace {

std::optional<int> with_mnemonic(const std::vector<desk::Command>& items, const Key& key) {
    for (const char32_t letter : key.mnemonics()) {
        for (int index = 0; index < base::count(items); ++index) {
            if (desk::Caption(base::nth(items, index).label).key() == letter) return index;
        }
    }
    return std::nullopt;
}

class Tracker {
public:
    explicit Tracker(FramedWindow& owner) : window(owner) {
        window.release_capture();
        window.hold_pointer(true);
    }
    Tracker(const Tracker&) = delete;
    Tracker& operator=(const Tracker&) = delete;
    ~Tracker() {
        window.hold_pointer(false);
        window.frame().menu_bar().light(std::nullopt);
    }

    void light_on_bar(int index) {
        panes_.clear();
        on_bar_ = index;
        window.frame().menu_bar().light(index);
    }

    void pull_down(int index) {
        light_on_bar(index);
        const Rect above =
            window.to_screen(index == system_menu ? window.frame().system_button()
                                                  : window.frame().menu_bar().item_area(index));
        push(menu(index).items, {above.x, above.bottom()}, above.right());
    }

    void pop_up(std::vector<desk::Command> items, desk::TopicId topic, Point corner) {
        popup_topic_ = topic;
        push(std::move(items), corner, corner.x);
    }

    void handle(const Key& key) {
        if (key == keys::function(1))
            return finish([topic = topic(), &owner = window] { owner.show_help(topic); });
        if (key == keys::function(10) || key == keys::alt_alone) return close_menus();
        if (key == keys::esc) return back_out();
        if (key.step_across() != 0) return go_aside(key.step_across());
        if (panes_.empty() ? handle_on_bar(key) : handle_in_pane(key)) return;
        if (key.plain_sign() == 0 && (window.commands().with_key(key) != nullptr ||
                                      window.frame().system_commands().with_key(key) != nullptr ||
                                      (key.alt && with_mnemonic(menus(), key)))) {
            finish([key, &owner = window] { owner.handle_key(key); });
        }
    }

    void handle(const Pointer& pointer) {
        using Action = Pointer::Action;
        if (pointer.action == Action::leave || pointer.action == Action::wheel) return;
        // A menu that opens under a resting pointer must not take that for a choice.
        const bool resting =
            std::abs(pointer.on_screen.x - start_.x) + std::abs(pointer.on_screen.y - start_.y) < 4;
        moved_ = moved_ || !resting || pointer.action == Action::press;
        if (!moved_) return;
        for (std::size_t level = panes_.size(); level-- > 0;) {
            if (panes_[level]->on_screen().contains(pointer.on_screen)) return point_in_pane(level, pointer);
        }
        const Point inside = window.from_screen(pointer.on_screen);
        const auto under = !on_bar_ ? std::nullopt
                           : window.frame().system_button().contains(inside)
                               ? system_menu
                               : window.frame().menu_bar().item_at(inside);
        const bool pressed = pointer.action == Action::press;
        const bool on_open_title = under && *under == *on_bar_;
        if (pressed && under == system_menu && pointer.twice) {
            finish([&owner = window] { owner.ask_to_close(); });
        } else if (pressed && pointer.twice && child_button.contains(inside)) {
            finish(panes_.front()->items().back().action);
        } else if (pressed && (!under || (on_open_title && !panes_.empty()))) {
            close_menus();
        } else if (under && (pressed || (!on_open_title && !panes_.empty()))) {
            pull_down(*under);
        }
    }

    OpenMenus state() const {
        OpenMenus open{&window, on_bar_};
        for (const auto& pane : panes_) open.panes.push_back(pane.get());
        return open;
    }

    FramedWindow& window;
    Rect child_button;

private:
    const std::vector<desk::Command>& menus() const { return window.commands().menus; }

    const desk::Command& menu(int index) const {
        return index == system_menu ? window.frame().system_commands().menus.front()
                                    : base::nth(menus(), index);
    }

    desk::TopicId topic() const {
        for (auto pane = panes_.rbegin(); pane != panes_.rend(); ++pane) {
            if (const desk::Command* item = (*pane)->lit_item()) return item->topic;
        }
        return on_bar_ ? menu(*on_bar_).topic : popup_topic_;
    }

    // The tracker is gone before the action runs.
    static void finish(std::function<void()> action) {
        close_menus();
        if (action) std::exchange(action, nullptr)();
    }

    void push(std::vector<desk::Command> items, Point corner, int else_left_of) {
        panes_.push_back(std::make_unique<MenuPane>(std::move(items)));
        if (last_input_was_key()) panes_.back()->step(1);
        panes_.back()->open(corner, else_left_of);
    }

    bool open_submenu() {
        const MenuPane& pane = *panes_.back();
        const desk::Command* item = pane.lit_item();
        if (item == nullptr || item->items.empty() || !item->is_enabled()) return false;
        const Rect row = pane.item_area(pane.lit().value_or(0));
        push(item->items, {row.right(), row.y - px(2)}, row.x);
        return true;
    }

    void choose() {
        const desk::Command* item = panes_.back()->lit_item();
        if (item != nullptr && item->is_enabled() && !open_submenu()) finish(item->action);
    }

    void back_out() {
        if (panes_.empty() || (panes_.size() == 1 && on_bar_.value_or(system_menu) == system_menu)) {
            return close_menus();
        }
        panes_.pop_back();
    }

    void go_aside(int direction) {
        if (direction < 0 && panes_.size() > 1) return panes_.pop_back();
        if ((direction > 0 && !panes_.empty() && open_submenu()) || !on_bar_) return;
        const int stops = 1 + (window.frame().menu_bar().is_shown() ? base::count(menus()) : 0);
        const int next = (*on_bar_ + 1 + direction + stops) % stops - 1;
        if (panes_.empty() && next != system_menu) return light_on_bar(next);
        pull_down(next);
    }

    bool handle_on_bar(const Key& key) {
        const bool opens = key == keys::down || key == keys::up || key == keys::enter || key == keys::space;
        const auto index = opens ? on_bar_ : with_mnemonic(menus(), key);
        if (index) pull_down(*index);
        return index.has_value();
    }

    bool handle_in_pane(const Key& key) {
        MenuPane& pane = *panes_.back();
        if (key == keys::home || key == keys::end) pane.light(std::nullopt);
        if (const int step = key.step_down() + key.step(keys::end, keys::home)) {
            pane.step(step);
        } else if (key == keys::enter || key == keys::space) {
            choose();
        } else if (const auto index = with_mnemonic(pane.items(), key)) {
            pane.light(index);
            choose();
        } else {
            return false;
        }
        return true;
    }

    void point_in_pane(std::size_t level, const Pointer& pointer) {
        const auto index = panes_[level]->item_at(pointer.on_screen);
        if (index != panes_[level]->lit() || level + 1 == panes_.size()) {
            panes_.resize(level + 1);
            panes_.back()->light(index);
            open_submenu();
        }
        if (pointer.action == Pointer::Action::release && level + 1 == panes_.size()) choose();
    }

    std::optional<int> on_bar_;  // nothing for a popup
    desk::TopicId popup_topic_;
    std::vector<std::unique_ptr<MenuPane>> panes_;
    Point start_ = pointer_on_screen();
    bool moved_ = false;
};

std::unique_ptr<Tracker> tracker;

Tracker& start_tracking(FramedWindow& window) {
    close_menus();
    tracker = std::make_unique<Tracker>(window);
    return *tracker;
}

}  // namespace

void open_popup(FramedWindow& window, std::vector<desk::Command> items, desk::TopicId topic, Point at) {
    start_tracking(window).pop_up(std::move(items), topic, window.to_screen({at.x + 1, at.y + 1}).corner());
}

void open_child_menu(FramedWindow& window, const desk::Command& menu, const Rect& button) {
    open_popup(window, menu.items, menu.topic, {button.x - 1, button.bottom() - 1});
    tracker->child_button = button;
}

void open_menu(FramedWindow& window, int index) {
    start_tracking(window).pull_down(index);
}

bool open_menu_by_key(FramedWindow& window, const Key& key) {
    if (window.frame().system_commands().menus.front().has_key(key)) {
        open_menu(window, system_menu);
        return true;
    }
    const auto& menus = window.commands().menus;
    const auto index = key.alt ? with_mnemonic(menus, key) : std::nullopt;
    if (menus.empty() || !(index || key == keys::function(10) || key == keys::alt_alone)) return false;
    if (!window.frame().menu_bar().is_shown()) {
        open_popup(window, index ? base::nth(menus, *index).items : menus, window.topic(),
                   window.frame().body().area().corner());
    } else if (index) {
        open_menu(window, *index);
    } else {
        start_tracking(window).light_on_bar(0);
    }
    return true;
}

OpenMenus open_menus() {
    return tracker ? tracker->state() : OpenMenus{};
}

bool menus_are_open() {
    return tracker != nullptr;
}

void menus_handle(const Key& key) {
    tracker->handle(key);
}

void menus_handle(const Pointer& pointer) {
    tracker->handle(pointer);
}

void close_menus() {
    tracker.reset();
}

void close_menus_of(const FramedWindow& window) {
    if (tracker && &tracker->window == &window) close_menus();
}

}  // namespace pm
