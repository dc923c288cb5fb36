#include "pm/controls/accessible_tree.h"

#include "base/index.h"
#include "pm/controls/label.h"
#include "pm/controls/layout.h"
#include "pm/controls/sliders.h"

namespace pm {
namespace {

// A field with no name of its own goes by the label just before it, or else by the name of a group around it.
std::string nearby_name(const Control& control) {
    Control* around = control.parent();
    if (around == nullptr) return "";
    Control* before = nullptr;
    for (const auto& sibling : around->children()) {
        if (sibling.get() == &control) break;
        before = sibling.get();
    }
    if (dynamic_cast<Label*>(before) != nullptr) return before->accessible().name;
    for (; around != nullptr; around = around->parent()) {
        if (!around->accessible_name().empty()) return around->accessible_name();
    }
    return "";
}

void add_controls_inside(Accessible& told, const Control& control) {
    std::vector<Control*> inside;
    for (const auto& child : control.children()) {
        // The keys scroll whatever a scroll bar does.
        if (dynamic_cast<ScrollBar*>(child.get()) != nullptr) continue;
        if (child->holds_focus()) told.focused_part = told.parts + base::count(inside);
        inside.push_back(child.get());
    }
    told.part = [own = told.part, own_parts = told.parts, inside](int index) {
        return index < own_parts ? own(index) : accessible_tree(*base::nth(inside, index - own_parts));
    };
    told.parts += base::count(inside);
}

}  // namespace

Accessible accessible_tree(Control& control) {
    Accessible told = control.accessible();
    const bool takes_focus = control.takes_focus() || told.whole;
    const bool in_form = dynamic_cast<Form*>(control.parent()) != nullptr;
    // The fields of a row in a form each take its label, so the row itself needs none.
    const bool passes_name_on = in_form && dynamic_cast<Row*>(&control) != nullptr;
    if (const std::string& given = control.accessible_name(); !given.empty() && !passes_name_on) {
        // Beside its label in a form, a button or a readout still has its own words to say.
        told.name = in_form && !told.name.empty() ? given + " " + told.name : given;
    }
    if (told.name.empty() && takes_focus && told.role != Accessible::Role::group)
        told.name = nearby_name(control);
    if (told.area.empty()) told.area = control.area();
    if (told.identity == 0) told.identity = reinterpret_cast<std::uintptr_t>(&control);
    told.shown = told.shown && control.is_shown();
    told.enabled = told.enabled && control.is_enabled();
    if (takes_focus) told.focus = [&control] { control.focus_first(); };
    if (!told.whole) add_controls_inside(told, control);
    return told;
}

}  // namespace pm
