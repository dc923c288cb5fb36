// The AtkObject of a node: its type, name, role, states and children.
#include "pm/platform/atspi/node.h"

#include <array>
#include <exception>
#include <utility>

namespace pm::atspi {
namespace {

struct NodeObject {
    AtkObject base;
    Node* node;
};

AtkRole atk_role(const Accessible& now) {
    switch (now.role) {
        case Role::group: return now.name.empty() ? ATK_ROLE_FILLER : ATK_ROLE_PANEL;
        case Role::label: return ATK_ROLE_LABEL;
        case Role::image: return ATK_ROLE_IMAGE;
        case Role::button: return ATK_ROLE_PUSH_BUTTON;
        case Role::check_box: return ATK_ROLE_CHECK_BOX;
        case Role::radio_button: return ATK_ROLE_RADIO_BUTTON;
        case Role::entry: return ATK_ROLE_ENTRY;
        case Role::text_box: return ATK_ROLE_TEXT;
        case Role::spin_button: return ATK_ROLE_SPIN_BUTTON;
        case Role::slider: return ATK_ROLE_SLIDER;
        case Role::progress_bar: return ATK_ROLE_PROGRESS_BAR;
        case Role::status_bar: return ATK_ROLE_STATUSBAR;
        case Role::list: return ATK_ROLE_LIST_BOX;
        // Orca would read a table cell's whole row at each step down, and say "push button" at every square.
        case Role::square:
        case Role::item: return ATK_ROLE_LIST_ITEM;
        case Role::table: return ATK_ROLE_TABLE;
        case Role::column_header: return ATK_ROLE_COLUMN_HEADER;
        case Role::cell: return ATK_ROLE_TABLE_CELL;
        case Role::tab_list: return ATK_ROLE_PAGE_TAB_LIST;
        case Role::tab: return ATK_ROLE_PAGE_TAB;
        case Role::menu_bar: return ATK_ROLE_MENU_BAR;
        case Role::menu: return ATK_ROLE_MENU;
        case Role::menu_item: return ATK_ROLE_MENU_ITEM;
        case Role::check_menu_item: return ATK_ROLE_CHECK_MENU_ITEM;
        case Role::separator: return ATK_ROLE_SEPARATOR;
        case Role::document: return ATK_ROLE_DOCUMENT_FRAME;
        case Role::heading: return ATK_ROLE_HEADING;
        case Role::paragraph: return ATK_ROLE_PARAGRAPH;
        case Role::link: return ATK_ROLE_LINK;
        case Role::application: return ATK_ROLE_APPLICATION;
        case Role::window: return ATK_ROLE_FRAME;
        case Role::dialog: return ATK_ROLE_DIALOG;
        case Role::notice: return ATK_ROLE_NOTIFICATION;
    }
    return ATK_ROLE_UNKNOWN;
}

AtkStateSet* states_of(AtkObject* object) {
    AtkStateSet* states = atk_state_set_new();
    const auto add_if = [states](bool holds, AtkStateType state) {
        if (holds) atk_state_set_add_state(states, state);
    };
    const Node* node = Node::of(object);
    const std::optional<Accessible> now = node != nullptr ? node->read() : std::nullopt;
    add_if(!now, ATK_STATE_DEFUNCT);
    if (!now) return states;
    for (const auto& [state, holds] : changing_states(*now)) add_if(holds, state);
    add_if(node == tree.focus, ATK_STATE_FOCUSED);
    add_if(node == tree.active_window, ATK_STATE_ACTIVE);
    // A new title is not reported, because Orca would read it out at each page of the help and each letter of
    // a search. So the reader must keep no copy of it.
    add_if(node->is_transient() || node->is_window(), ATK_STATE_TRANSIENT);
    add_if(node->has_transient_parts() && !node->is_transient(), ATK_STATE_MANAGES_DESCENDANTS);
    add_if(now->role == Role::item || now->role == Role::tab, ATK_STATE_SELECTABLE);
    add_if(now->role == Role::check_box || now->role == Role::check_menu_item, ATK_STATE_CHECKABLE);
    add_if(now->expanded.has_value(), ATK_STATE_EXPANDABLE);
    add_if(now->text && now->text->replace, ATK_STATE_EDITABLE);
    add_if(now->role == Role::entry || now->role == Role::spin_button, ATK_STATE_SINGLE_LINE);
    add_if(now->role == Role::text_box, ATK_STATE_MULTI_LINE);
    return states;
}

Node* first_text_from(Node& whole, int start) {
    for (int index = start; Node* part = whole.child(index); ++index) {
        if (part->known.text) return part;
        if (Node* cell = part->known.role == Role::table ? first_text_from(*part, 0) : nullptr) return cell;
    }
    return nullptr;
}

// Orca's Say All follows these from one paragraph or cell of a document to the next.
AtkRelationSet* relations_of(AtkObject* object) {
    AtkRelationSet* relations = atk_relation_set_new();
    const Node* node = Node::of(object);
    if (node == nullptr || !node->known.text) return relations;
    Node* next = nullptr;
    if (node->parent->known.role == Role::table) {
        next = first_text_from(*node->parent, node->index + 1);
        node = node->parent;
    }
    if (node->parent->known.role != Role::document) return relations;
    if (next == nullptr) next = first_text_from(*node->parent, node->index + 1);
    if (next != nullptr)
        atk_relation_set_add_relation_by_type(relations, ATK_RELATION_FLOWS_TO, next->object);
    return relations;
}

void fill_object(AtkObjectClass* methods) {
    methods->get_name = [](AtkObject* object) { return lend(read(object).name); };
    methods->get_description = [](AtkObject* object) { return lend(read(object).description); };
    methods->get_n_children = [](AtkObject* object) { return read(object).parts; };
    methods->ref_state_set = states_of;
    methods->ref_relation_set = relations_of;
    methods->get_parent = [](AtkObject* object) {
        const Node* node = Node::of(object);
        return node != nullptr && node->parent != nullptr ? node->parent->object : nullptr;
    };
    methods->get_index_in_parent = [](AtkObject* object) {
        return Node::of(object) != nullptr ? Node::of(object)->index : -1;
    };
    methods->ref_child = [](AtkObject* object, int index) {
        AtkObject* child = child_of(object, index);
        return child != nullptr ? g_object_ref(child) : nullptr;
    };
}

struct Interface {
    GType type;
    void (*fill)(gpointer methods, gpointer);
};

template <typename Methods, void (*Fill)(Methods*)>
void fill_with(gpointer methods, gpointer /*unused*/) {
    Fill(static_cast<Methods*>(methods));
}

std::vector<Interface> interfaces_of(const Accessible& now, const Node* parent) {
    if (parent == nullptr) return {};
    std::vector<Interface> found{{ATK_TYPE_COMPONENT, fill_with<AtkComponentIface, fill_component>},
                                 {ATK_TYPE_ACTION, fill_with<AtkActionIface, fill_action>}};
    if (parent->parent == nullptr) found.push_back({ATK_TYPE_WINDOW, nullptr});
    if (now.number) found.push_back({ATK_TYPE_VALUE, fill_with<AtkValueIface, fill_value>});
    if (now.role == Role::table) found.push_back({ATK_TYPE_TABLE, fill_with<AtkTableIface, fill_table>});
    if (parent->known.role == Role::table)
        found.push_back({ATK_TYPE_TABLE_CELL, fill_with<AtkTableCellIface, fill_table_cell>});
    if (!now.text) return found;
    found.push_back({ATK_TYPE_TEXT, fill_with<AtkTextIface, fill_text>});
    if (now.text->replace)
        found.push_back({ATK_TYPE_EDITABLE_TEXT, fill_with<AtkEditableTextIface, fill_editable_text>});
    if (!now.text->spans.empty())
        found.push_back({ATK_TYPE_HYPERTEXT, fill_with<AtkHypertextIface, fill_hypertext>});
    return found;
}

// A reader learns what an object can do from its type, so each set of interfaces needs a type of its own.
GType type_for(const Accessible& now, const Node* parent) {
    const std::vector<Interface> interfaces = interfaces_of(now, parent);
    std::string name = "MinedNode";
    for (const Interface& each : interfaces) name += g_type_name(each.type);
    if (const GType known = g_type_from_name(name.c_str())) return known;
    const GType type = g_type_register_static_simple(ATK_TYPE_OBJECT, name.c_str(), sizeof(AtkObjectClass),
                                                     fill_with<AtkObjectClass, fill_object>,
                                                     sizeof(NodeObject), nullptr, {});
    for (const Interface& each : interfaces) {
        const GInterfaceInfo info{each.fill, nullptr, nullptr};
        g_type_add_interface_static(type, each.type, &info);
    }
    return type;
}

}  // namespace

Node::Node(Node* above, int place, Accessible first)
    : parent(above),
      index(place),
      known(std::move(first)),
      object(static_cast<AtkObject*>(g_object_new(type_for(known, parent), nullptr))) {
    reinterpret_cast<NodeObject*>(object)->node = this;
    object->role = atk_role(known);
}

Node::~Node() {
    children.clear();
    if (tree.focus == this) tree.focus = nullptr;
    if (tree.active_window == this) tree.active_window = nullptr;
    reinterpret_cast<NodeObject*>(object)->node = nullptr;
    atk_object_notify_state_change(object, ATK_STATE_DEFUNCT, TRUE);
    g_object_unref(object);
}

Node* Node::of(gpointer object) {
    return static_cast<NodeObject*>(object)->node;
}

const std::optional<Accessible>& Node::read() const {
    if (std::exchange(read_at_, tree.version) == tree.version) return reading_;
    reading_.reset();
    if (parent == nullptr) return reading_ = tree.toolkit.application();
    const std::optional<Accessible>& whole = parent->read();
    if (whole && index < whole->parts) reading_ = part_of(*whole, index);
    if (reading_ && reading_->identity != known.identity) reading_.reset();
    return reading_;
}

Node* Node::child(int place) {
    const std::optional<Accessible>& whole = read();
    if (!whole || place < 0 || place >= whole->parts) return nullptr;
    Accessible now = part_of(*whole, place);
    std::unique_ptr<Node>& held = children[place];
    if (!held || (has_transient_parts() && !held->can_stand_for(now)))
        held = std::make_unique<Node>(this, place, std::move(now));
    return held.get();
}

bool Node::can_stand_for(const Accessible& now) const {
    return now.identity == known.identity && atk_role(now) == object->role &&
           type_for(now, parent) == G_OBJECT_TYPE(object);
}

bool Node::has_transient_parts() const {
    return known.role == Role::list || known.role == Role::table || is_transient();
}

Accessible part_of(const Accessible& whole, int index) {
    Accessible part;
    try {
        part = whole.part(index);
    } catch (const std::exception&) {
        part.shown = false;  // It must not unwind through GLib. Painting meets the same fault, and shows it.
    }
    const bool in_window = whole.role == Role::window || whole.role == Role::dialog;
    if (part.area.empty()) part.area = in_window ? Rect{0, 0, whole.area.w, whole.area.h} : whole.area;
    part.enabled = part.enabled && whole.enabled;
    part.shown = part.shown && whole.shown;
    return part;
}

Accessible read(gpointer object) {
    const Node* node = Node::of(object);
    return node != nullptr ? node->read().value_or(Accessible{}) : Accessible{};
}

AtkObject* child_of(gpointer object, int index) {
    Node* node = Node::of(object);
    const Node* child = node != nullptr ? node->child(index) : nullptr;
    return child != nullptr ? child->object : nullptr;
}

gboolean act_on(gpointer object, const std::function<void()>& action) {
    if (Node::of(object) == nullptr || !action) return FALSE;
    const Accessible now = read(object);
    // An item can be chosen while its menu is closed, or its list is scrolled away from it.
    const bool is_item =
        now.role == Role::menu_item || now.role == Role::check_menu_item || now.role == Role::item;
    const Accessible window = read(Node::of(object)->window().object);
    if (!now.enabled || !(now.shown || is_item) || window.blocked || !window.shown) return FALSE;
    tree.toolkit.act(action);
    ++tree.version;
    return TRUE;
}

const char* lend(const std::string& text) {
    static std::array<std::string, 8> lent;
    static std::size_t next = 0;
    g_autofree char* valid = g_utf8_make_valid(text.c_str(), -1);
    return (lent.at(next++ % lent.size()) = valid).c_str();
}

Rect extents_of(gpointer object, AtkCoordType origin) {
    const Node* node = Node::of(object);
    if (node == nullptr) return {};
    const Rect window = read(node->window().object).area;
    const bool is_window = node == &node->window();
    const Rect area = is_window ? window : read(object).area.moved(window.x, window.y);
    if (origin == ATK_XY_WINDOW) return area.moved(-window.x, -window.y);
    if (origin == ATK_XY_SCREEN || is_window) return area;
    const Rect around = extents_of(node->parent->object, ATK_XY_SCREEN);
    return area.moved(-around.x, -around.y);
}

std::map<AtkStateType, bool> changing_states(const Accessible& now) {
    return {{ATK_STATE_ENABLED, now.enabled},
            {ATK_STATE_SENSITIVE, now.enabled},
            {ATK_STATE_VISIBLE, now.shown},
            {ATK_STATE_SHOWING, now.shown},
            // Orca would say "read only" before each paragraph that can take the focus.
            {ATK_STATE_FOCUSABLE, now.focus && now.role != Role::paragraph},
            {ATK_STATE_CHECKED, now.checked},
            {ATK_STATE_SELECTED, now.selected},
            {ATK_STATE_EXPANDED, now.expanded.value_or(false)}};
}

}  // namespace pm::atspi
