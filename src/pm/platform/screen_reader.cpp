#include "pm/platform/screen_reader.h"

#include <dlfcn.h>
#include <fmt/core.h>

#include <atomic>
#include <cstdlib>
#include <thread>
#include <utility>

#include "base/files.h"
#include "base/paths.h"
#include "base/sentences.h"
#include "base/version.h"
#include "desk/announce.h"
#include "desk/command_line.h"
#include "pm/platform/display.h"
#include "pm/platform/fltk.h"

namespace pm {
namespace {

atspi::Toolkit published;
std::atomic<bool> switched_on;
atspi::Bridge* bridge = nullptr;
std::vector<pollfd> bridge_files;
bool reader_asks = false;

// The version is in the file's name, so that a running game never loads the module of a later release.
std::string module_path(const char* name) {
    return base::shipped_file(fmt::format("../../lib/mined-game/{}-{}.so", name, base::version()));
}

template <typename Function>
Function* load_function(const std::string& path, const char* name) {
    void* module = ::dlopen(path.c_str(), RTLD_LAZY);
    if (module != nullptr) return reinterpret_cast<Function*>(::dlsym(module, name));
    desk::complain(fmt::format("screen readers cannot read this game: {}", ::dlerror()));
    return nullptr;
}

// "" if there is none. Left to itself, libdbus would then start a bus.
std::string session_bus() {
    if (const char* address = std::getenv("DBUS_SESSION_BUS_ADDRESS")) return address;
    const char* folder = std::getenv("XDG_RUNTIME_DIR");
    const std::string socket = folder != nullptr ? std::string(folder) + "/bus" : "";
    return base::exists(socket) ? "unix:path=" + socket : "";
}

void start_reader_bridge() {
    auto* start = load_function<decltype(atspi::start_bridge)>(module_path("atk-bridge"), "start_bridge");
    if (start != nullptr) bridge = start(published);
    if (bridge != nullptr) desk::on_announcement = std::bind_front(&atspi::Bridge::announce, bridge);
}

// Returns how soon it must be called again, even if no question comes.
std::optional<base::Milliseconds> answer_reader() {
    const atspi::Bridge::Waiting waiting = bridge->serve();
    for (const pollfd& file : std::exchange(bridge_files, waiting.files)) Fl::remove_fd(file.fd);
    for (const pollfd& file : bridge_files)
        Fl::add_fd(file.fd, (file.events & POLLOUT) != 0 ? FL_WRITE : FL_READ,
                   [](int, void*) { reader_asks = true; });
    if (waiting.milliseconds < 0) return std::nullopt;
    return waiting.milliseconds;
}

}  // namespace

void watch_for_screen_reader(atspi::Toolkit toolkit) {
    published = std::move(toolkit);
    const std::string bus = session_bus();
    if (!bus.starts_with("unix:")) return;
    // Not a task: it may sleep for as long as the program runs, and nothing waits for it at the end.
    std::thread([bus, path = module_path("a11y-switch")] {
        auto* wait = load_function<decltype(atspi::wait_for_accessibility)>(path, "wait_for_accessibility");
        if (wait == nullptr || !wait(bus.c_str())) return;
        switched_on = true;
        wake_up();
    }).detach();
}

void wait_and_serve_screen_reader(std::optional<base::Milliseconds> at_most) {
    if (switched_on.exchange(false)) start_reader_bridge();
    if (bridge == nullptr) return wait_for_events(at_most);
    bridge->publish();
    const base::Milliseconds end = base::steady_ms() + at_most.value_or(0);
    // Questions alone change nothing, so the controls need no refreshing between them.
    const std::uint64_t events_before = events_so_far();
    do {
        std::optional<base::Milliseconds> left = answer_reader();
        const base::Milliseconds to_end = std::max<base::Milliseconds>(0, end - base::steady_ms());
        if (at_most) left = std::min(to_end, left.value_or(to_end));
        reader_asks = left == 0;
        wait_for_events(left);
    } while (reader_asks && events_so_far() == events_before && (!at_most || base::steady_ms() < end));
}

bool screen_reader_listens() {
    return bridge != nullptr && bridge->has_listener();
}

bool screen_reader_takes(XKeyEvent event) {
    if (!screen_reader_listens()) return false;
    // The reader judges a key by the focus, which the last key of the same batch may have moved.
    bridge->publish();
    KeySym symbol = NoSymbol;
    XLookupString(&event, nullptr, 0, &symbol, nullptr);
    std::string name = plain_text_of(event);
    const bool is_printed = !name.empty() && static_cast<unsigned char>(name[0]) > ' ' && name[0] != 0x7F;
    if (!is_printed) name = XKeysymToString(symbol) != nullptr ? XKeysymToString(symbol) : "";
    return bridge->offer({event.type == KeyPress, event.state, static_cast<unsigned>(symbol), event.keycode,
                          static_cast<std::uint32_t>(event.time), name});
}

}  // namespace pm
