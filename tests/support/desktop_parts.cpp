#include "support/desktop_parts.h"

#include <X11/Xatom.h>
#include <X11/Xlib.h>
#include <fmt/core.h>

#include <stdexcept>

#include "base/index.h"
#include "support/x_messages.h"

namespace test {
namespace {

void set_numbers(Display* display, Window window, const char* name, Atom type,
                 const std::vector<unsigned long>& numbers) {
    XChangeProperty(display, window, XInternAtom(display, name, False), type, 32, PropModeReplace,
                    reinterpret_cast<const unsigned char*>(numbers.data()), base::count(numbers));
}

}  // namespace

void add_panels(const Desktop& desktop, int height) {
    Display* display = desktop.display();
    const Window panel = new_window(display);
    const auto strut = static_cast<unsigned long>(height);
    set_numbers(display, panel, "_NET_WM_WINDOW_TYPE", XA_ATOM,
                {XInternAtom(display, "_NET_WM_WINDOW_TYPE_DOCK", False)});
    set_numbers(display, panel, "_NET_WM_STRUT", XA_CARDINAL, {0, 0, strut, strut});
    XMapWindow(display, panel);
    if (!eventually(
            [&] { return desktop.numbers_in(DefaultRootWindow(display), "_NET_WORKAREA").at(1) == strut; }))
        throw std::runtime_error("the manager made no room for the panels");
}

void resize_screen(const Desktop& desktop, pm::Extent size) {
    const std::string width = std::to_string(size.w);
    const std::string height = std::to_string(size.h);
    const std::string mode = fmt::format("{}x{}", width, height);
    run_tool(desktop, {"xrandr", "--newmode", mode, "0", width, "0", "0", "0", height, "0", "0", "0"});
    run_tool(desktop, {"xrandr", "--addmode", "screen", mode});
    run_tool(desktop, {"xrandr", "--output", "screen", "--mode", mode});
}

void run_tool(const Desktop& desktop, const std::vector<std::string>& command, const std::string& input) {
    const TempFolder home;
    const Finished tool = run(command, desktop.environment(home.path()), input);
    if (tool.status != 0) throw std::runtime_error(command.front() + " failed: " + tool.errors);
}

ClipboardManager::ClipboardManager(const Desktop& desktop)
    : display_(desktop.display()), window_(new_window(display_)) {
    XSetSelectionOwner(display_, XInternAtom(display_, "CLIPBOARD_MANAGER", False), window_, CurrentTime);
    XSync(display_, False);
}

std::string ClipboardManager::take() const {
    const auto atom = [&](const char* name) { return XInternAtom(display_, name, False); };
    const XSelectionRequestEvent request = next_event(display_, window_, SelectionRequest).xselectionrequest;
    if (request.target != atom("SAVE_TARGETS")) throw std::runtime_error("the manager was not asked to save");
    set_numbers(display_, window_, "MULTIPLE", atom("ATOM_PAIR"), {atom("UTF8_STRING"), atom("UTF8_STRING")});
    XConvertSelection(display_, atom("CLIPBOARD"), atom("MULTIPLE"), atom("MULTIPLE"), window_, CurrentTime);
    next_event(display_, window_, SelectionNotify);
    answer_request(request);
    return x_property(display_, window_, "UTF8_STRING");
}

}  // namespace test
