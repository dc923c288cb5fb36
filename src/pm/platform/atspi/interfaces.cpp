// What a node offers beside its text: its place, actions and number, and the rows and columns of a table.
#include <algorithm>
#include <tuple>

#include "base/index.h"
#include "pm/platform/atspi/node.h"

namespace pm::atspi {
namespace {

Accessible::Action action_at(gpointer object, int index) {
    const Accessible now = read(object);
    return index >= 0 && index < base::count(now.actions) ? base::nth(now.actions, index)
                                                          : Accessible::Action{};
}

AtkObject* ref_part_at(AtkComponent* object, int x, int y, AtkCoordType origin) {
    // What is in view of a very long list is near its focus.
    constexpr int reach = 5000;
    const Accessible now = read(object);
    const Rect given = extents_of(object, origin);
    const Rect in_window = extents_of(object, ATK_XY_WINDOW);
    const Point point{x - given.x + in_window.x, y - given.y + in_window.y};
    const int middle = now.focused_part.value_or(0);
    // The last is painted on top.
    for (int index = std::min(now.parts, middle + reach); index-- > std::max(0, middle - reach);) {
        const Accessible part = part_of(now, index);
        if (part.shown && part.area.contains(point))
            return atk_object_ref_accessible_child(ATK_OBJECT(object), index);
    }
    return nullptr;
}

// The control takes the focus first, and then its cursor goes to the part.
gboolean grab_focus(AtkComponent* object) {
    std::vector<std::function<void()>> steps;
    for (const Node* node = Node::of(object); node != nullptr; node = node->parent) {
        if (const auto step = read(node->object).focus) steps.insert(steps.begin(), step);
    }
    return read(object).focus && act_on(object, [&] {
               for (const auto& step : steps) step();
           });
}

int columns_of(gpointer table) {
    return std::max(1, read(table).columns);
}

int cell_index(AtkTable* table, int row, int column) {
    const bool inside =
        row >= 0 && column >= 0 && column < columns_of(table) && row < atk_table_get_n_rows(table);
    return inside ? row * columns_of(table) + column : -1;
}

AtkObject* column_header(AtkTable* table, int column) {
    AtkObject* top = child_of(table, cell_index(table, 0, column));
    return top != nullptr && top->role == ATK_ROLE_COLUMN_HEADER ? top : nullptr;
}

}  // namespace

void fill_component(AtkComponentIface* methods) {
    methods->get_extents = [](AtkComponent* object, int* x, int* y, int* w, int* h, AtkCoordType origin) {
        const Rect area = extents_of(object, origin);
        std::tie(*x, *y, *w, *h) = std::tie(area.x, area.y, area.w, area.h);
    };
    methods->ref_accessible_at_point = ref_part_at;
    methods->grab_focus = grab_focus;
}

void fill_action(AtkActionIface* methods) {
    methods->get_n_actions = [](AtkAction* object) { return base::count(read(object).actions); };
    methods->do_action = [](AtkAction* object, int index) {
        return act_on(object, action_at(object, index).run);
    };
    methods->get_name = [](AtkAction* object, int index) { return lend(action_at(object, index).name); };
    methods->get_localized_name = [](AtkAction* object, int index) {
        const Accessible::Action action = action_at(object, index);
        return lend(action.label.empty() ? action.name : action.label);
    };
    // The form is "mnemonic;path through the menus;shortcut".
    methods->get_keybinding = [](AtkAction* object, int index) {
        const std::string shortcut = read(object).shortcut;
        return lend(index == 0 && !shortcut.empty() ? ";;" + shortcut : "");
    };
}

void fill_value(AtkValueIface* methods) {
    static const auto number_of = [](AtkValue* object) {
        return read(object).number.value_or(Accessible::Number{});
    };
    methods->get_value_and_text = [](AtkValue* object, double* value, char** text) {
        *value = number_of(object).now;
        if (text != nullptr) *text = nullptr;
    };
    methods->get_range = [](AtkValue* object) {
        return atk_range_new(number_of(object).least, number_of(object).most, nullptr);
    };
    methods->get_increment = [](AtkValue*) { return 1.0; };
    methods->set_value = [](AtkValue* object, double value) {
        const Accessible::Number number = number_of(object);
        if (number.set && value >= number.least && value <= number.most)
            act_on(object, [&] { number.set(static_cast<int>(value)); });
    };
}

void fill_table(AtkTableIface* methods) {
    methods->get_n_columns = [](AtkTable* table) { return columns_of(table); };
    methods->get_n_rows = [](AtkTable* table) { return read(table).parts / columns_of(table); };
    methods->get_index_at = cell_index;
    methods->get_row_at_index = [](AtkTable* table, int index) { return index / columns_of(table); };
    methods->get_column_at_index = [](AtkTable* table, int index) { return index % columns_of(table); };
    methods->get_row_extent_at = methods->get_column_extent_at = [](AtkTable*, int, int) { return 1; };
    methods->get_column_header = column_header;
    methods->ref_at = [](AtkTable* table, int row, int column) {
        return atk_object_ref_accessible_child(ATK_OBJECT(table), cell_index(table, row, column));
    };
}

void fill_table_cell(AtkTableCellIface* methods) {
    methods->get_table = [](AtkTableCell* cell) {
        AtkObject* table = atk_object_get_parent(ATK_OBJECT(cell));
        return table != nullptr ? g_object_ref(table) : nullptr;
    };
    methods->get_position = [](AtkTableCell* cell, int* row, int* column) -> gboolean {
        const Node* node = Node::of(cell);
        if (node == nullptr) return FALSE;
        *row = node->index / columns_of(node->parent->object);
        *column = node->index % columns_of(node->parent->object);
        return TRUE;
    };
    methods->get_row_span = methods->get_column_span = [](AtkTableCell*) { return 1; };
    // ATK's bridge needs an array even where there is no header.
    methods->get_row_header_cells = [](AtkTableCell*) { return g_ptr_array_new(); };
    methods->get_column_header_cells = [](AtkTableCell* cell) {
        GPtrArray* headers = g_ptr_array_new();
        const Node* node = Node::of(cell);
        if (node == nullptr) return headers;
        AtkTable* table = ATK_TABLE(node->parent->object);
        if (AtkObject* header = column_header(table, node->index % columns_of(table)))
            g_ptr_array_add(headers, header);
        return headers;
    };
}

}  // namespace pm::atspi
