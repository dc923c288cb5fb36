#include "pm/platform/clipboard.h"

#include <FL/filename.H>

#include <array>
#include <utility>

#include "base/error.h"
#include "base/index.h"
#include "base/paths.h"
#include "base/text.h"
#include "pm/platform/fltk.h"

namespace pm {
namespace {

// One paste on its way. A long text comes in parts, which FLTK 1.3 overruns or cuts short (its issue 451).
class Transfer {
public:
    Transfer(const base::Scope& scope, std::function<void(const std::string&)> take, std::size_t limit,
             Clipboard from)
        : scope_(scope),
          take_(std::move(take)),
          limit_(limit),
          clipboard_(atom(from == Clipboard::copied ? "CLIPBOARD" : "PRIMARY")) {
        XSelectInput(fl_display, mailbox_, PropertyChangeMask);
        Fl::add_system_handler(watch, this);
        ask_for_next_form();
    }
    Transfer(const Transfer&) = delete;
    Transfer& operator=(const Transfer&) = delete;
    ~Transfer() {
        Fl::remove_system_handler(watch);
        XDestroyWindow(fl_display, mailbox_);
    }

private:
    static constexpr base::Milliseconds patience = 10'000;
    static constexpr std::array forms{"UTF8_STRING", "text/plain;charset=utf-8", "text/uri-list", "STRING"};

    static Atom atom(const char* name) { return XInternAtom(fl_display, name, False); }

    static int watch(void* raw, void* transfer) {
        const XEvent& event = *static_cast<XEvent*>(raw);
        Transfer& self = *static_cast<Transfer*>(transfer);
        if (event.xany.window != self.mailbox_) return 0;
        if (event.type == SelectionNotify) {
            event.xselection.property == None ? self.ask_for_next_form() : self.collect();
        } else if (event.type == PropertyNotify && event.xproperty.state == PropertyNewValue &&
                   self.in_parts_) {
            self.collect();
        }
        return 1;
    }

    void ask_for_next_form() {
        if (tried_ == forms.size()) return finish();
        XConvertSelection(fl_display, clipboard_, atom(forms[tried_++]), clipboard_, mailbox_, fl_event_time);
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

    void finish() {
        silence_.stop();
        if (take_)
            scope_.post(
                [take = std::exchange(take_, nullptr), text = std::exchange(text_, {})] { take(text); });
    }

    void fail(const std::string& cause) {
        if (std::exchange(take_, nullptr))
            scope_.post([cause] { throw base::FileError("Clipboard", cause); });
        text_ = std::string();
    }

    base::Scope scope_;
    std::function<void(const std::string&)> take_;  // null once it has had its answer
    std::size_t limit_;
    std::string text_;
    std::size_t tried_ = 0;
    bool in_parts_ = false;
    Atom clipboard_;
    ::Window mailbox_ =
        XCreateSimpleWindow(fl_display, RootWindow(fl_display, fl_screen), 0, 0, 1, 1, 0, 0, 0);
    base::Timer silence_{scope_, [this] { fail("the program that holds the text has stopped sending it"); }};
};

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
