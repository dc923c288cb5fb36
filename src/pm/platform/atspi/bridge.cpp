// The large module, which publishes the program's tree through ATK and reports what changes in it.
#include <atk-bridge.h>

#include <array>
#include <utility>

#include "base/index.h"
#include "pm/platform/atspi/node.h"

namespace pm::atspi {
namespace {

// Orca 43 ignores ATK's announcements, but says the name of a notification that starts showing. Inside a
// status bar it does so without the word "notification". The bar ends the main window, because in a dialog
// Orca would first read the dialog out again. It holds several notices, used in turn, because the reader
// fetches a name some time after it has heard of it.
std::array<std::string, 4> notices;
int last_notice = 0;

Accessible with_notices(Accessible window) {
    window.part = [own = window.part, count = window.parts++](int index) -> Accessible {
        if (index < count) return own(index);
        const auto notice = [](int place) {
            return Accessible{
                .role = Role::notice, .name = base::nth(notices, place), .shown = place == last_notice};
        };
        return {
            .role = Role::status_bar, .area = {0, 0, 1, 1}, .parts = base::count(notices), .part = notice};
    };
    return window;
}

void say(const std::string& sentence) {
    Node* window = tree.root->child(0);
    Node* bar = window != nullptr ? window->child(read(window->object).parts - 1) : nullptr;
    if (bar == nullptr) return;
    last_notice = (last_notice + 1) % base::count(notices);
    base::nth(notices, last_notice) = sentence;
    ++tree.version;
    AtkObject* notice = child_of(bar->object, last_notice);
    g_object_notify(G_OBJECT(notice), "accessible-name");
    atk_object_notify_state_change(notice, ATK_STATE_SHOWING, TRUE);
}

bool is_on_way_to_focus(const Node& node) {
    const Node* step = tree.focus;
    while (step != nullptr && step != &node) step = step->parent;
    return step != nullptr;
}

void report_child(Node& node, const char* signal, int index, AtkObject* child) {
    if (!node.has_transient_parts()) g_signal_emit_by_name(node.object, signal, index, child);
}

void report_changes(Node& node, Accessible now);

// Drops the children that have gone or become something else, and reports those that have come.
void report_children(Node& node, const Accessible& now, int parts_before) {
    std::vector<int> added;
    for (auto held = node.children.end(); held != node.children.begin();) {
        Node& child = *(--held)->second;
        const bool exists = child.index < now.parts;
        if (exists && child.is_transient() && !is_on_way_to_focus(child)) continue;
        Accessible part = exists ? part_of(now, child.index) : Accessible{};
        if (exists && child.can_stand_for(part)) {
            report_changes(child, std::move(part));
            continue;
        }
        if (exists) added.insert(added.begin(), child.index);
        report_child(node, "children-changed::remove", child.index, child.object);
        held = node.children.erase(held);
    }
    if (node.has_transient_parts()) return;
    for (int index = parts_before; index < now.parts; ++index) added.push_back(index);
    for (const int index : added)
        report_child(node, "children-changed::add", index, child_of(node.object, index));
}

void report_changes(Node& node, Accessible now) {
    if (now.role == Role::notice) return;
    const Accessible before = std::exchange(node.known, now);
    if (before.name != now.name && !node.is_window())
        g_object_notify(G_OBJECT(node.object), "accessible-name");
    if (before.description != now.description)
        g_object_notify(G_OBJECT(node.object), "accessible-description");
    if (before.text && now.text) {
        report_edit(node.object, *before.text, *now.text);
        // A field selects its text as the focus arrives, and that is not to be read out twice.
        if (&node == tree.focus) report_caret(node.object, *before.text, *now.text);
    }
    if (before.number && now.number && before.number->now != now.number->now)
        g_object_notify(G_OBJECT(node.object), "accessible-value");
    const auto old_states = changing_states(before);
    for (const auto& [state, holds] : changing_states(now)) {
        if (holds != old_states.at(state)) atk_object_notify_state_change(node.object, state, holds);
    }
    report_children(node, now, before.parts);
}

void report_activity(Node* window, bool active) {
    if (window == nullptr) return;
    // In the other order, Orca would not read out a message box that follows a closed dialog.
    g_signal_emit_by_name(window->object, active ? "activate" : "deactivate");
    atk_object_notify_state_change(window->object, ATK_STATE_ACTIVE, active);
}

// A window keeps its node when an older one closes. New ones come last. Returns whether any has closed.
bool report_closed_windows(const Accessible& application) {
    Node& root = *tree.root;
    const int count_before = base::count(root.children);
    int place = 0;
    for (auto& [index, window] : std::exchange(root.children, {})) {
        if (place < application.parts && window->can_stand_for(application.part(place))) {
            window->index = place;
            root.children[place++] = std::move(window);
            continue;
        }
        if (window.get() == tree.active_window) report_activity(window.get(), false);
        g_signal_emit_by_name(window->object, "destroy");
        report_child(root, "children-changed::remove", place, window->object);
    }
    root.known.parts = place;
    return place < count_before;
}

Node* find_focus(Node* node) {
    if (node == nullptr) return nullptr;
    const std::optional<int> part = read(node->object).focused_part;
    Node* inner = part ? node->child(*part) : nullptr;
    return inner != nullptr ? find_focus(inner) : node;
}

// Orca names the document that the focus enters, unless the focus comes from a page that has gone.
void say_title_around(const Node* focus) {
    for (const Node* step = focus; step != nullptr; step = step->parent) {
        if (step != focus && step->known.role == Role::document) say(step->known.name);
    }
}

class AtkBridge : public Bridge {
public:
    void announce(const std::string& sentence) override {
        unsaid_ += (unsaid_.empty() ? "" : " ") + sentence;
    }

    void publish() override {
        ++tree.version;
        const Accessible application = read(tree.root->object);
        const std::string name_before = tree.focus != nullptr ? tree.focus->known.name : "";
        const bool has_same_windows = tree.root->known.parts == application.parts;
        if (report_closed_windows(application) || !has_same_windows) expect_activation();
        report_changes(*tree.root, application);

        Node* window = application.focused_part ? tree.root->child(*application.focused_part) : nullptr;
        const bool changes_window = window != tree.active_window;
        if (changes_window) {
            report_activity(std::exchange(tree.active_window, window), false);
            report_activity(window, true);
            if (window != nullptr) g_clear_handle_id(&activation_timer_, g_source_remove);
        }
        Node* focus = find_focus(window);
        if (focus != tree.focus) {
            if (!changes_window && tree.focus == nullptr) say_title_around(focus);
            move_focus(focus);
        } else if (focus != nullptr && unsaid_.empty() && focus->known.name != name_before) {
            // Orca ignores a new name of these.
            if (focus->object->role == ATK_ROLE_LIST_ITEM || focus->object->role == ATK_ROLE_TABLE_CELL)
                say(focus->known.name);
        }
        if (activation_timer_ == 0 && !unsaid_.empty()) say(std::exchange(unsaid_, ""));
    }

    Waiting serve() override {
        GMainContext* context = g_main_context_default();
        g_main_context_iteration(context, FALSE);
        Waiting waiting;
        int priority = 0;
        g_main_context_acquire(context);
        g_main_context_prepare(context, &priority);
        std::vector<GPollFD> files;
        const auto query = [&] {
            return g_main_context_query(context, priority, &waiting.milliseconds, files.data(),
                                        base::count(files));
        };
        files.resize(static_cast<std::size_t>(query()));
        query();
        g_main_context_check(context, priority, files.data(), base::count(files));
        g_main_context_release(context);
        for (const GPollFD& file : files)
            waiting.files.push_back({file.fd, static_cast<short>(file.events), 0});
        return waiting;
    }

    // ATK's bridge waits half a second for a reader that has stopped. After that we leave it out for a while,
    // so that the keys stay quick.
    bool offer(const Keystroke& key) override {
        constexpr gint64 too_long = 450'000;  // microseconds
        constexpr gint64 rest = 3'000'000;
        const gint64 start = g_get_monotonic_time();
        if (listener == nullptr || start < resting_until_) return false;
        std::string name = key.name;
        AtkKeyEventStruct event{key.pressed ? ATK_KEY_EVENT_PRESS : ATK_KEY_EVENT_RELEASE,
                                key.modifiers,
                                key.symbol,
                                base::count(name),
                                name.data(),
                                static_cast<guint16>(key.code),
                                key.time};
        const bool taken = listener(&event, listener_data) != 0;
        if (const gint64 end = g_get_monotonic_time(); end - start > too_long) resting_until_ = end + rest;
        return taken;
    }

    bool has_listener() const override { return listener != nullptr; }

    // ATK's bridge is the only listener. It is one only while some program on the bus listens to it.
    static inline AtkKeySnoopFunc listener = nullptr;
    static inline gpointer listener_data = nullptr;

private:
    // Orca stops speaking when the active window changes, so announcements wait for that, but not for long.
    void expect_activation() {
        const auto give_up = [](gpointer self) {
            static_cast<AtkBridge*>(self)->activation_timer_ = 0;
            static_cast<AtkBridge*>(self)->publish();
            return gboolean{G_SOURCE_REMOVE};
        };
        if (activation_timer_ == 0) activation_timer_ = g_timeout_add(500, give_up, this);
    }

    static void move_focus(Node* focus) {
        if (const Node* before = std::exchange(tree.focus, focus))
            atk_object_notify_state_change(before->object, ATK_STATE_FOCUSED, FALSE);
        // Transient parts have not been kept up to date.
        for (Node* step = focus; step != nullptr && step->is_transient(); step = step->parent)
            step->known = step->read().value_or(step->known);
        if (focus != nullptr) atk_object_notify_state_change(focus->object, ATK_STATE_FOCUSED, TRUE);
    }

    std::string unsaid_;
    guint activation_timer_ = 0;
    gint64 resting_until_ = 0;
};

AtkBridge bridge;

// ATK's bridge sends no events until it knows of a listener, which is some time after the start.
gboolean greet_reader(gpointer /*unused*/) {
    tree.active_window = nullptr;
    tree.focus = nullptr;
    bridge.publish();
    return G_SOURCE_REMOVE;
}

}  // namespace

Bridge* start_bridge(const Toolkit& toolkit) {
    tree.toolkit.act = toolkit.act;
    tree.toolkit.application = [own = toolkit.application] {
        Accessible application = own();
        application.part = [window = application.part](int index) {
            return index == 0 ? with_notices(window(0)) : window(index);
        };
        return application;
    };
    tree.root = new Node(nullptr, -1, tree.toolkit.application());
    g_set_prgname(tree.root->known.name.c_str());

    auto* methods = static_cast<AtkUtilClass*>(g_type_class_ref(ATK_TYPE_UTIL));
    methods->get_root = [] { return tree.root->object; };
    methods->get_toolkit_name = [] { return "Mined"; };
    methods->get_toolkit_version = [] { return VERSION; };
    methods->add_key_event_listener = [](AtkKeySnoopFunc listener, gpointer data) -> guint {
        AtkBridge::listener = listener;
        AtkBridge::listener_data = data;
        g_idle_add(greet_reader, nullptr);
        return 1;
    };
    methods->remove_key_event_listener = [](guint) { AtkBridge::listener = nullptr; };
    return atk_bridge_adaptor_init(nullptr, nullptr) == 0 ? &bridge : nullptr;
}

}  // namespace pm::atspi
