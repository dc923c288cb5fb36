#pragma once

#include <optional>
#include <string>

#include "pm/frame/frame.h"

namespace pm {

constexpr base::FlagSetting desktop_frame_setting{"desktop-frame"};

// A window in our own frame. Make one with pm::create(), fill body(), then open() it. Closing destroys it.
class Window : public FramedWindow {
public:
    enum class Kind {
        sizable,   // with a place in the task list
        modeless,  // a dialog beside its owner
        blocking,  // a dialog that takes its owner's input
    };

    Window(const std::string& title, desk::TopicId topic, Kind kind = Kind::sizable, Window* owner = nullptr);

    Column& body() const { return frame().body(); }
    void set_title(const std::string& title);
    Window* owner() const { return owner_; }
    void set_commands(desk::Commands commands);

    // For a modeless box: a letter that is one of the owner's keys acts there, and is no mnemonic here.
    void pass_letters_to_owner() { passes_letters_ = true; }

    // In the middle of its owner or of the desktop, but off the help window if there is room.
    void open();
    // Where it covers least of each of `vital` in turn, then of `avoided`, and then of the help window. All
    // are parts of the screen.
    void open_beside(const Rect& avoided, std::vector<Rect> vital = {});
    // Kept wholly on the desktop, as in the two above.
    void open_at(const Rect& place);
    void close();
    std::function<void()> on_closed;
    // A dialog minimizes its owner, and goes with it.
    void minimize() override;
    // Brings it, or the dialog that blocks it, to the front and gives it the keys.
    void activate();
    // This window, or the dialog that blocks it.
    Window& front();
    bool is_blocked() { return &front() != this; }

    // One file at a time, until the window closes.
    void work_on_file(const base::FileWork& work, const std::string& path) {
        file_task_.start_on_file(work, path);
    }

    // With the frame.
    Extent natural_size();
    // Takes its natural size, as far as the desktop allows. A maximized window does so when it is restored.
    void fit();
    // The work area of its screen, less the desktop's frame if it wears that.
    Rect desktop();

    // What F1 would explain now.
    virtual desk::Explanation topic_in_use();
    desk::Explanation topic_under_pointer();
    // Neither minimized nor on another desktop.
    bool is_in_view() const { return is_open() && !away_; }
    void show_help(const desk::Explanation& wanted) override { help_viewer(wanted, *this); }

    // For the toolkit. The help window is built of windows, so the application names it here.
    static inline void (*help_viewer)(const desk::Explanation& wanted, Window& asker) = nullptr;
    void refresh();
    void frame_changed();
    void screens_changed();
    void set_active(bool active);
    // A tiling manager minimizes nothing, so a window counts as minimized from when it asks to be. The next
    // key or click ends that. Returns whether it had to.
    bool give_up_minimizing();
    // Where the text that is typed now would go, if anywhere.
    std::optional<Rect> caret();
    // Unless overridden, the first file goes to the `on_drop` of the control at that point.
    virtual bool takes_drop_at(Point point) { return drop_target(point) != nullptr; }
    virtual void on_drop(const std::string& text, Point point);
    void handle_key(const Key& key) override;
    void ask_to_close() override { close(); }
    bool checks_fields() const override { return kind_ == Kind::blocking; }

protected:
    // Sees every key first, F1 and the system keys too. Returns whether it has used it up.
    virtual bool before_key(const Key& /*key*/) { return false; }
    // A key that no control has used.
    virtual bool on_key(const Key& key);
    // The window has been moved or sized.
    virtual void on_placed() {}
    // Also when it goes to another desktop, and comes back.
    virtual void on_minimized(bool /*minimized*/) {}
    // Who gets the keys when this window closes with them.
    virtual Window* next_with_keys() { return owner_; }
    // The last chance to add controls.
    virtual void before_opening() {}
    // Whether other windows' boxes keep off it.
    virtual bool is_spared() const { return false; }
    // Where open_beside() would put it.
    Rect place_for(const Rect& avoided, std::vector<Rect> vital);

private:
    void on_moved(bool sized) override;
    void on_state_changed() override;
    void on_shown_or_hidden() override;

    void arrange();
    // A dialog has only its natural size. Another window has at least its least, and else fits the desktop.
    Extent allowed_size(Extent wanted);
    void take_size(Extent wanted);
    void send_size_limits();
    bool is_too_small() const;
    void prepare();
    int gap_to_others() const { return px(wears_desktop_frame() ? 36 : 4); }
    // Empty if there is nothing to keep off.
    Rect spared_area() const;
    void bring_back_dialogs();
    void settle_after_restore();
    Control* drop_target(Point point);

    Kind kind_;
    Window* owner_;
    Extent least_;
    bool placed_ = false;
    bool prepared_ = false;
    bool minimized_ = false;
    bool asked_to_minimize_ = false;  // and the manager has not done it
    bool away_ = false;               // minimized, or on another desktop
    bool passes_letters_ = false;
    bool fits_when_restored_ = false;
    base::Task file_task_{scope()};
    base::Timer dialogs_return_{scope(), [this] { bring_back_dialogs(); }};
    base::Timer restored_{scope(), [this] { settle_after_restore(); }};
};

// The window that a control is in.
inline Window& window_of(const Control& control) {
    return static_cast<Window&>(*control.surface());
}

// Points to a window until that closes.
template <typename Kind>
class Ref {
public:
    Ref() = default;
    Ref(Kind& window) : window_(&window), scope_(window.scope()) {}

    Kind* get() const { return scope_ && !scope_->has_ended() ? window_ : nullptr; }
    explicit operator bool() const { return get() != nullptr; }
    Kind* operator->() const { return get(); }
    void close() const {
        if (Kind* window = get()) window->close();
    }

private:
    Kind* window_ = nullptr;
    std::optional<base::Scope> scope_;
};

// The program owns a window until it closes. The first one made is the main one, and closes them all.
void adopt_window(std::unique_ptr<Window> window);
// Oldest first.
std::vector<Window*> open_windows();
Window& main_window();
// Between events, when no closed window can be on the call stack.
void destroy_closed_windows();

template <typename Kind, typename... Arguments>
Kind& create(Arguments&&... arguments) {
    auto window = std::make_unique<Kind>(std::forward<Arguments>(arguments)...);
    Kind& created = *window;
    adopt_window(std::move(window));
    return created;
}

}  // namespace pm
