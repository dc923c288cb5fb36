#pragma once

#include <atk/atk.h>

#include <map>
#include <memory>

#include "pm/platform/atspi/modules.h"

namespace pm::atspi {

using Role = Accessible::Role;

// A place in the tree that the reader has come to know, with its AtkObject. It holds no pointer to a control:
// each question is answered by walking down from the application, so a late question finds nothing and does
// no harm. The object may outlive the node, and is then defunct.
class Node {
public:
    Node(Node* above, int place, Accessible first);
    Node(const Node&) = delete;
    Node& operator=(const Node&) = delete;
    ~Node();

    // Null for a defunct object.
    static Node* of(gpointer object);

    // What is in this place now; nothing if it has gone.
    const std::optional<Accessible>& read() const;
    // Null if there is no such part.
    Node* child(int place);
    const Node& window() const { return parent == nullptr || is_window() ? *this : parent->window(); }
    bool is_window() const { return parent != nullptr && parent->parent == nullptr; }
    // Whether the object can go on standing for that.
    bool can_stand_for(const Accessible& now) const;
    // The reader is told to keep no copies of such parts, so they need not be compared after each event.
    bool has_transient_parts() const;
    bool is_transient() const { return parent != nullptr && parent->has_transient_parts(); }

    Node* const parent;
    int index;
    // As the reader was last told. Its functions must not be called.
    Accessible known;
    AtkObject* const object;
    std::map<int, std::unique_ptr<Node>> children;

private:
    mutable std::optional<Accessible> reading_;
    mutable std::uint64_t read_at_ = 0;
};

struct Tree {
    Toolkit toolkit;
    Node* root = nullptr;
    Node* active_window = nullptr;
    Node* focus = nullptr;
    // It goes up whenever the program may have changed. A reader asks hundreds of questions in between.
    std::uint64_t version = 1;
};
inline Tree tree;

// With what it inherits from `whole`.
Accessible part_of(const Accessible& whole, int index);
// Empty for a defunct object.
Accessible read(gpointer object);
// The part's object, or null.
AtkObject* child_of(gpointer object, int index);
// Runs it, unless the object is disabled or its window takes no input now.
gboolean act_on(gpointer object, const std::function<void()>& action);
// For the strings that ATK borrows. Each is valid UTF-8, and lasts for several more calls.
const char* lend(const std::string& text);
// On the screen, in the window or in the parent.
Rect extents_of(gpointer object, AtkCoordType origin);

// The states in which two readings may differ.
std::map<AtkStateType, bool> changing_states(const Accessible& now);

void fill_component(AtkComponentIface* methods);
void fill_action(AtkActionIface* methods);
void fill_value(AtkValueIface* methods);
void fill_table(AtkTableIface* methods);
void fill_table_cell(AtkTableCellIface* methods);
void fill_text(AtkTextIface* methods);
void fill_editable_text(AtkEditableTextIface* methods);
void fill_hypertext(AtkHypertextIface* methods);
void report_edit(AtkObject* object, const Accessible::Text& before, const Accessible::Text& now);
void report_caret(AtkObject* object, const Accessible::Text& before, const Accessible::Text& now);

}  // namespace pm::atspi
