#include "pm/platform/clipboard.h"

#include <FL/filename.H>

#include <array>
#include <utility>

#include "base/clock.h"
#include "base/error.h"
#include "base/index.h"
#include "base/paths.h"
#include "base/text.h"
#include "base/words.h"
#include "pm/platform/fltk.h"

namespace pm {
namespace {

// The two windows of a drop.
struct Drop {
    ::Window source = None;
    ::Window target = None;
};

Drop expected_drop;
std::string copied_text;
// The window through which FLTK offers it.
::Window copy_holder = None;

const char* selection_name(Clipboard clipboard) {
    if (clipboard == Clipboard::dropped) return "XdndSelection";
    return clipboard == Clipboard::copied ? "CLIPBOARD" : "PRIMARY";
}

// One paste or drop on its way. A long text comes in parts, which FLTK 1.3 overruns or cuts short (its issue
// 451).
class Transfer {
public:
    Transfer(const base::Scope& scope, std::function<void(const std::string&)> take, std::size_t limit,
             Clipboard from)
        : scope_(scope), take_(std::move(take)), limit_(limit), clipboard_(atom(selection_name(from))) {
        if (from == Clipboard::dropped) {
            drop_ = expected_drop;
            // A file manager may offer its files as text too, but the list of addresses is exact.
            std::swap(forms_[0], forms_[2]);
        }
        XSelectInput(fl_display, mailbox_, PropertyChangeMask);
        Fl::add_system_handler(watch, this);
        ask_for_next_form();
    }
    Transfer(const Transfer&) = delete;
    Transfer& operator=(const Transfer&) = delete;
    ~Transfer() {
        release_source();
        Fl::remove_system_handler(watch);
        XDestroyWindow(fl_display, mailbox_);
    }

private:
    static constexpr base::Milliseconds patience = 10'000;

    static int watch(void* raw, void* transfer) {
        const XEvent& event = *static_cast<XEvent*>(raw);
        Transfer& self = *static_cast<Transfer*>(transfer);
        if (event.xany.window != self.mailbox_) return 0;
        if (event.type == SelectionNotify) {
            if (event.xselection.property == None) {
                self.ask_for_next_form();
            } else {
                self.collect();
            }
        } else if (event.type == PropertyNotify && event.xproperty.state == PropertyNewValue &&
                   self.in_parts_) {
            self.collect();
        }
        return 1;
    }

    void ask_for_next_form() {
        if (tried_ == forms_.size()) return finish();
        XConvertSelection(fl_display, clipboard_, atom(forms_[tried_++]), clipboard_, mailbox_,
                          fl_event_time);
        silence_.start(patience);
    }

    // Deleting the property asks for the next part. A refused text is still fetched, or its owner would hang.
    void collect() {
        Atom type = None;
        int format = 0;
        unsigned long length = 0;
        unsigned long left = 0;
        unsigned char* bytes = nullptr;
        XGetWindowProperty(fl_display, mailbox_, clipboard_, 0, 0x1FFF'FFFF, True, AnyPropertyType, &type,
                           &format, &length, &left, &bytes);
        if (take_ && format == 8) text_.append(reinterpret_cast<char*>(bytes), length);
        XFree(bytes);
        if (text_.size() > limit_) fail(base::larger_than(limit_));
        if (!in_parts_ && type == atom("INCR")) {
            in_parts_ = true;
        } else if (!in_parts_ || (type != None && length == 0)) {
            return finish();
        }
        silence_.start(patience);
    }

    void release_source() {
        if (const ::Window source = std::exchange(drop_.source, None))
            send_message(source, source, "XdndFinished", {static_cast<long>(drop_.target)});
    }

    void finish() {
        silence_.stop();
        release_source();
        if (take_)
            scope_.post(
                [take = std::exchange(take_, nullptr), text = std::exchange(text_, {})] { take(text); });
    }

    void fail(const std::string& cause) {
        if (std::exchange(take_, nullptr))
            scope_.post([cause] { throw base::FileError(tr("Clipboard"), cause); });
        text_ = std::string();
    }

    base::Scope scope_;
    std::function<void(const std::string&)> take_;  // null once it has had its answer
    std::size_t limit_;
    std::string text_;
    Drop drop_;
    std::array<const char*, 4> forms_{"UTF8_STRING", "text/plain;charset=utf-8", "text/uri-list", "STRING"};
    std::size_t tried_ = 0;
    bool in_parts_ = false;
    Atom clipboard_;
    ::Window mailbox_ = XCreateSimpleWindow(fl_display, root_window(), 0, 0, 1, 1, 0, 0, 0);
    base::Timer silence_{scope_,
                         [this] { fail(tr("the program that you copied from has stopped responding")); }};
};

// Clipboard managers ask for all forms of the text in one MULTIPLE request, which FLTK does not answer.
int answer_clipboard_manager(void* raw, void* done) {
    const XEvent& event = *static_cast<XEvent*>(raw);
    if (event.type == SelectionNotify && event.xselection.target == atom("SAVE_TARGETS")) {
        *static_cast<bool*>(done) = true;
        return 1;
    }
    const XSelectionRequestEvent& asked = event.xselectionrequest;
    if (event.type != SelectionRequest || asked.target != atom("MULTIPLE")) return 0;
    const std::vector<long> pairs = numbers_in(asked.requestor, asked.property);
    for (std::size_t place = 1; place < pairs.size(); place += 2) {
        XChangeProperty(fl_display, asked.requestor, static_cast<Atom>(pairs[place]), atom("UTF8_STRING"), 8,
                        PropModeReplace, reinterpret_cast<const unsigned char*>(copied_text.data()),
                        base::count(copied_text));
    }
    XEvent answer{};
    answer.xselection = {
        SelectionNotify, 0,         True, fl_display, asked.requestor, asked.selection, asked.target,
        asked.property,  asked.time};
    XSendEvent(fl_display, asked.requestor, False, NoEventMask, &answer);
    return 1;
}

std::string path_in_line(std::string_view line) {
    // Terminals and "Copy as path" put quotes around it.
    if (line.size() > 2 && line.front() == line.back() && (line.front() == '"' || line.front() == '\''))
        line = line.substr(1, line.size() - 2);
    if (line.starts_with('/')) return std::string(line);
    if (line.starts_with("~/")) return base::home_folder() + std::string(line.substr(1));
    const std::size_t start = line.find('/', line.starts_with("file://") ? 7 : 5);
    if (!line.starts_with("file:") || start == std::string::npos) return "";
    std::string path(line.substr(start));
    fl_decode_uri(path.data());
    return path.substr(0, path.find('\0'));
}

}  // namespace

void copy_text(const std::string& text, Clipboard to) {
    Fl::copy(text.data(), base::count(text), static_cast<int>(to));
    if (to != Clipboard::copied) return;
    copied_text = text;
    copy_holder = XGetSelectionOwner(fl_display, atom("CLIPBOARD"));
}

void hand_over_clipboard() {
    if (copied_text.empty() || XGetSelectionOwner(fl_display, atom("CLIPBOARD")) != copy_holder) return;
    bool done = false;
    Fl::add_system_handler(answer_clipboard_manager, &done);
    // Where there is no manager, the X server refuses at once.
    XConvertSelection(fl_display, atom("CLIPBOARD_MANAGER"), atom("SAVE_TARGETS"), None, copy_holder,
                      fl_event_time);
    const base::Milliseconds deadline = base::steady_ms() + 3000;
    while (!done && base::steady_ms() < deadline) Fl::wait(0.1);
    Fl::remove_system_handler(answer_clipboard_manager);
}

void expect_drop(::Window source, ::Window target) {
    expected_drop = {source, target};
}

void paste_text(const base::Scope& scope, std::function<void(const std::string&)> take, std::size_t limit,
                Clipboard from) {
    // The last one is never destroyed, because its timer's loop is gone by then.
    static Transfer* latest = nullptr;
    delete latest;
    latest = new Transfer(scope, std::move(take), limit, from);
}

std::vector<std::string> pasted_paths(const std::string& text) {
    std::vector<std::string> paths;
    for (std::string_view rest = text; !rest.empty();) {
        const std::string_view line = base::take_line(rest);
        // GNOME's file manager says first what it did, and a list of addresses may have comments.
        const bool heading = line == "x-special/nautilus-clipboard" || line == "copy" || line == "cut";
        if (heading || line.empty() || line.starts_with('#')) continue;
        if (paths.emplace_back(path_in_line(line)).empty()) return {};
    }
    return paths;
}

std::string pasted_path(const std::string& text) {
    const std::vector<std::string> paths = pasted_paths(text);
    return paths.empty() ? "" : paths.front();
}

}  // namespace pm
