#include "reader/reader.h"

#include <cstdlib>
#include <stdexcept>
#include <utility>

#include "base/text.h"

namespace test {
namespace {

Element last_focus;
std::string announcements;

std::string take_string(gchar* text) {
    std::string copy = text != nullptr ? text : "";
    g_free(text);
    return copy;
}

void take_event(AtspiEvent* event, void* /*unused*/) {
    const Element source(g_object_ref(event->source));
    if (event->detail1 != 0 && std::string(event->type).ends_with("focused")) last_focus = source;
    if (event->detail1 != 0 && std::string(event->type).ends_with("showing") &&
        source.role() == "notification")
        announcements += source.name() + "\n";
    g_boxed_free(ATSPI_TYPE_EVENT, event);
}

void take_events() {
    while (g_main_context_iteration(nullptr, FALSE) != FALSE) {
    }
}

bool call_status(const std::vector<std::string>& arguments) {
    std::vector<std::string> command{"dbus-send", "--session", "--print-reply", "--dest=org.a11y.Bus",
                                     "/org/a11y/bus"};
    command.insert(command.end(), arguments.begin(), arguments.end());
    return run(command).status == 0;
}

// libatspi connects once in a process, so all the tests share one session. The programs that they start
// inherit it.
class Session {
public:
    Session() {
        ::setenv("XDG_RUNTIME_DIR", folder_.path().c_str(), 1);
        ::setenv("GSETTINGS_BACKEND", "memory", 1);
        for (const char* name : {"DISPLAY", "WAYLAND_DISPLAY", "AT_SPI_BUS_ADDRESS", "NO_AT_BRIDGE"})
            ::unsetenv(name);
        // The bus starts the accessibility services when they are first asked for, and they end with it.
        bus_ =
            std::make_unique<Process>(std::vector<std::string>{"dbus-daemon", "--session", "--print-address",
                                                               "--address=unix:path=" + folder_ / "bus"},
                                      shared_desktop().environment(folder_.path()));
        if (!eventually([this] { return bus_->output().ends_with('\n'); }))
            throw std::runtime_error("dbus-daemon did not start: " + bus_->errors());
        ::setenv("DBUS_SESSION_BUS_ADDRESS", std::string(base::trim(bus_->output())).c_str(), 1);
        atspi_init();
        atspi_set_timeout(20'000, 20'000);
        AtspiEventListener* listener = atspi_event_listener_new(take_event, nullptr, nullptr);
        for (const char* type : {"object:state-changed:focused", "object:state-changed:showing"})
            atspi_event_listener_register(listener, type, nullptr);
    }

private:
    TempFolder folder_;
    std::unique_ptr<Process> bus_;
};

bool prepare_reader(Reader::Start start) {
    switch_accessibility(start == Reader::Start::listening);
    take_events();
    last_focus = {};
    announcements.clear();
    return start == Reader::Start::listening;
}

}  // namespace

Element::Element(AtspiAccessible* object) {
    if (object != nullptr) object_.reset(object, g_object_unref);
}

std::string Element::name() const {
    return object_ ? take_string(atspi_accessible_get_name(object(), nullptr)) : "";
}

std::string Element::description() const {
    return object_ ? take_string(atspi_accessible_get_description(object(), nullptr)) : "";
}

std::string Element::role() const {
    const std::string name = object_ ? take_string(atspi_accessible_get_role_name(object(), nullptr)) : "";
    return name == "button" ? "push button" : name;  // Debian 13 has the shorter name.
}

bool Element::is(AtspiStateType state) const {
    if (!object_) return false;
    g_autoptr(GObject) states = G_OBJECT(atspi_accessible_get_state_set(object()));
    return atspi_state_set_contains(ATSPI_STATE_SET(states), state) != FALSE;
}

std::string Element::text() const {
    if (caret() < 0) return "";
    return take_string(atspi_text_get_text(ATSPI_TEXT(object()), 0, -1, nullptr));
}

int Element::caret() const {
    g_autoptr(GObject) text = object_ ? G_OBJECT(atspi_accessible_get_text_iface(object())) : nullptr;
    return text != nullptr ? atspi_text_get_caret_offset(ATSPI_TEXT(text), nullptr) : -1;
}

int Element::count() const {
    return object_ ? atspi_accessible_get_child_count(object(), nullptr) : 0;
}

Element Element::child(int index) const {
    return Element(object_ ? atspi_accessible_get_child_at_index(object(), index, nullptr) : nullptr);
}

Element Element::parent() const {
    return Element(object_ ? atspi_accessible_get_parent(object(), nullptr) : nullptr);
}

std::vector<Element> Element::all(int most_children) const {
    std::vector<Element> found{*this};
    const int children = std::min(count(), most_children);
    for (int index = 0; index < children; ++index) {
        const std::vector<Element> inside = child(index).all(most_children);
        found.insert(found.end(), inside.begin(), inside.end());
    }
    return found;
}

Element Element::find(const std::string& role, const std::string& name) const {
    for (const Element& each : all()) {
        if (each.role() == role && (name.empty() || each.name() == name)) return each;
    }
    throw std::runtime_error("there is no " + role + " " + name);
}

int Element::rows() const {
    return atspi_table_get_n_rows(ATSPI_TABLE(object()), nullptr);
}

int Element::columns() const {
    return atspi_table_get_n_columns(ATSPI_TABLE(object()), nullptr);
}

Element Element::cell(int row, int column) const {
    return Element(atspi_table_get_accessible_at(ATSPI_TABLE(object()), row, column, nullptr));
}

bool Element::act(const std::string& action) const {
    if (!is(ATSPI_STATE_ENABLED)) return false;
    AtspiAction* actions = ATSPI_ACTION(object());
    for (int index = 0; index < atspi_action_get_n_actions(actions, nullptr); ++index) {
        if (action.empty() || take_string(atspi_action_get_action_name(actions, index, nullptr)) == action)
            return atspi_action_do_action(actions, index, nullptr) != FALSE;
    }
    return false;
}

bool Element::take_focus() const {
    return atspi_component_grab_focus(ATSPI_COMPONENT(object()), nullptr) != FALSE;
}

void switch_accessibility(bool on) {
    static const Session session;
    if (!call_status({"org.freedesktop.DBus.Properties.Set", "string:org.a11y.Status", "string:IsEnabled",
                      on ? "variant:boolean:true" : "variant:boolean:false"}))
        throw std::runtime_error("cannot switch accessibility: is at-spi2-core installed?");
}

bool listen_until(const std::function<bool()>& condition, int seconds) {
    const auto holds = [&] {
        take_events();
        return condition();
    };
    return eventually(holds, seconds);
}

Reader::Reader(const std::string& program, const std::string& title,
               const std::vector<std::string>& arguments, Start start)
    : switched_on_(prepare_reader(start)), game(program, title, arguments) {
    process_ = game.process().id();
    if (switched_on_ && !listen_until([this] { return application() && focus(); }))
        throw std::runtime_error(program + " has reported no focus: " + game.process().errors());
}

Element application_of(int process) {
    const Element desktop(atspi_get_desktop(0));
    for (int index = desktop.count(); index-- > 0;) {
        Element each = desktop.child(index);
        if (each && static_cast<int>(atspi_accessible_get_process_id(each.object(), nullptr)) == process)
            return each;
    }
    return {};
}

Element Reader::window(const std::string& title) const {
    Element found;
    const auto is_open = [&] {
        const Element windows = application();
        for (int index = 0; index < windows.count(); ++index) {
            if (windows.child(index).name() == title) found = windows.child(index);
        }
        return static_cast<bool>(found);
    };
    if (!listen_until(is_open)) throw std::runtime_error("the reader finds no window " + title);
    return found;
}

Element Reader::focus() const {
    take_events();
    return last_focus;
}

std::string Reader::focus_becomes(const std::string& wanted) const {
    std::string now;
    listen_until([&] { return (now = focus().role() + ": " + focus().name()) == wanted; });
    return now;
}

std::string Reader::heard() const {
    take_events();
    return std::exchange(announcements, "");
}

std::string Reader::hear(const std::string& words) const {
    listen_until([&] { return announcements.find(words) != std::string::npos; });
    return heard();
}

}  // namespace test
