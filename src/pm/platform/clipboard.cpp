#include "pm/platform/clipboard.h"

#include <FL/Fl.H>
#include <FL/Fl_Widget.H>
#include <FL/filename.H>

#include <utility>

#include "base/index.h"
#include "base/text.h"

namespace pm {
namespace {

// FLTK delivers the clipboard to a widget.
class Receiver : public Fl_Widget {
public:
    Receiver() : Fl_Widget(0, 0, 0, 0) {}

    int handle(int event) override {
        if (event != FL_PASTE || !take) return 0;
        const std::string text(Fl::event_text(), static_cast<std::size_t>(Fl::event_length()));
        std::exchange(take, nullptr)(text);
        return 1;
    }
    void draw() override {}

    std::function<void(const std::string&)> take;
};

}  // namespace

void copy_text(const std::string& text) {
    Fl::copy(text.data(), base::count(text), 1);
}

void paste_text(const base::Scope& scope, std::function<void(const std::string&)> take) {
    static auto* const receiver = new Receiver;
    receiver->take = [scope, take = std::move(take)](const std::string& text) {
        scope.post([take, text] { take(text); });
    };
    Fl::paste(*receiver, 1);
}

std::string dropped_path(const std::string& text) {
    for (std::string_view rest = text; !rest.empty();) {
        std::string line(base::take_line(rest));
        if (line.starts_with('/')) return line;
        const std::size_t path = line.find('/', line.starts_with("file://") ? 7 : 5);
        if (!line.starts_with("file:") || path == std::string::npos) continue;
        fl_decode_uri(line.data());
        return line.c_str() + path;
    }
    return "";
}

}  // namespace pm
