#pragma once

#include <optional>
#include <string>

#include "desk/command.h"
#include "pm/buffered_window.h"
#include "pm/layout.h"
#include "pm/timer.h"

namespace pm {

class Frame;

// A window in our own frame. Make one with pm::create(), fill body(), then open() it. Closing destroys it.
class Window : public BufferedWindow {
public:
    enum class Kind {
        sizable,   // with a place in the task list
        modeless,  // a dialog beside its owner
        blocking,  // a dialog that takes its owner's input
    };

    Window(const std::string& title, desk::TopicId topic, Kind kind = Kind::sizable, Window* owner = nullptr);
    ~Window() override;

    Column& body();
    const std::string& title() const { return title_; }
    void set_title(const std::string& title);
    desk::TopicId topic() const { return topic_; }
    Kind kind() const { return kind_; }
    Window* owner() const { return owner_; }

    void set_commands(desk::Commands commands);
    const desk::Commands& commands() const { return commands_; }

    // For a modeless box: a letter that is one of the owner's keys acts there, and is no mnemonic here.
    void pass_letters_to_owner() { passes_letters_ = true; }

    // In the middle of its owner or of the desktop.
    void open();
    // Where it covers least of each of `vital` in turn, and then least of `avoided`. All are parts of the
    // screen.
    void open_beside(const Rect& avoided, std::vector<Rect> vital = {});
    // Kept wholly on the desktop, as in the two above.
    void open_at(const Rect& place);
    void close();
    // A dialog minimizes its owner, and goes with it.
    void minimize();
    // Brings it, or the dialog that blocks it, to the front and gives it the keys.
    void activate();
    // This window, or the dialog that blocks it.
    Window& front();

    // With the frame.
    Extent natural_size();
    // Takes its natural size, as far as the desktop allows. A maximized window does so when it is restored.
    void fit();
    // The work area of its screen, less the desktop's frame if it wears that.
    Rect desktop();
    Rect to_screen(const Rect& area) const { return area.moved(x(), y()); }
    bool is_active() const { return active_; }
    bool is_maximized() const { return maximized_; }

    Control* focus() const { return focus_; }
    void set_focus(Control* control);
    // A key has moved the focus or a cursor, so F1 asks there until the pointer moves.
    void follow_keys();
    bool follows_keys() const;
    // What F1 would explain now.
    virtual desk::TopicId topic_in_use();

    // It ends when the window closes. See Ref.
    std::weak_ptr<void> lifetime() const { return lifetime_; }
    std::function<void()> on_closed;

    // For the toolkit.
    Frame& frame() { return *frame_; }
    void arrange_later() { arranged_ = false; }
    void refresh();
    void frame_changed();
    void set_active(bool active);
    void state_changed();
    void check_in_view();
    void check_place();
    void handle_key(const Key& key);
    void handle_pointer(const Pointer& pointer);
    // The pointer's buttons now belong to a menu or the window manager.
    void release_capture();
    // The player asks to close it, by Alt+F4 or the like.
    virtual void ask_to_close() { close(); }
    virtual void on_minimized(bool /*minimized*/) {}

    int handle(int event) override;
    void resize(int x, int y, int width, int height) override;

protected:
    // Sees every key first, F1 and the system keys too. Returns whether it has used it up.
    virtual bool before_key(const Key& /*key*/) { return false; }
    // A key that no control has used.
    virtual bool on_key(const Key& key);
    // The window has been moved or sized.
    virtual void on_placed() {}
    // Who gets the keys when this window closes with them.
    virtual Window* heir() { return owner_; }
    // The last chance to add controls.
    virtual void before_opening() {}
    void move_focus(int step);
    virtual bool use_mnemonic(const Key& key);
    desk::TopicId topic_from(Control* control, std::optional<Point> point);

private:
    void paint() override;
    void arrange();
    // A dialog has only its natural size. Another window has at least its least, and else fits the desktop.
    Extent allowed_size(Extent wanted);
    void take_size(Extent wanted);
    void limit_size();
    void prepare();
    void after_restoring();
    void bring_back_dialogs();
    Control* drop_target();

    std::string title_;
    desk::TopicId topic_;
    Kind kind_;
    Window* owner_;
    desk::Commands commands_;
    std::unique_ptr<Frame> frame_;
    std::shared_ptr<void> lifetime_ = std::make_shared<char>();

    Control* focus_ = nullptr;
    Control* captor_ = nullptr;
    Control* hovered_ = nullptr;
    Fl_Cursor cursor_ = FL_CURSOR_DEFAULT;
    std::optional<Point> pointer_at_last_key_;
    Point drop_point_;
    Extent least_;
    bool prepared_ = false;
    bool arranged_ = false;
    bool active_ = false;
    bool maximized_ = false;
    bool minimized_ = false;
    bool away_ = false;  // minimized, or on another desktop
    bool passes_letters_ = false;
    bool fits_when_restored_ = false;
    Timer dialogs_return_{[this] { bring_back_dialogs(); }};
    Timer restored_{[this] { after_restoring(); }};
};

// Points to a window until that closes.
template <typename Kind>
class Ref {
public:
    Ref() = default;
    Ref(Kind& window) : window_(&window), lifetime_(window.lifetime()) {}

    Kind* get() const { return lifetime_.expired() ? nullptr : window_; }
    explicit operator bool() const { return get() != nullptr; }
    Kind* operator->() const { return get(); }
    void close() const {
        if (Kind* window = get()) window->close();
    }

private:
    Kind* window_ = nullptr;
    std::weak_ptr<void> lifetime_;
};

// The program owns the window until it closes.
void adopt_window(std::unique_ptr<Window> window);

template <typename Kind, typename... Arguments>
Kind& create(Arguments&&... arguments) {
    auto window = std::make_unique<Kind>(std::forward<Arguments>(arguments)...);
    Kind& created = *window;
    adopt_window(std::move(window));
    return created;
}

}  // namespace pm
