#include "pm/windows/accessible_windows.h"

#include "base/index.h"
#include "base/words.h"
#include "pm/controls/accessible_tree.h"
#include "pm/frame/pane.h"
#include "pm/frame/tracker.h"
#include "pm/windows/dispatch.h"

namespace pm {
namespace {

using Panes = std::vector<const MenuPane*>;

Accessible accessible_item(Window& window, const desk::Command& item, const Panes& panes);

// `panes` are this menu's own and those of its submenus, as far as they are open.
void add_menu_items(Accessible& menu, Window& window, const std::vector<desk::Command>& items,
                    const Panes& panes) {
    menu.role = Accessible::Role::menu;
    menu.parts = base::count(items);
    if (!panes.empty()) menu.focused_part = panes.front()->lit();
    menu.part = [&window, &items, panes](int index) {
        const bool is_lit = !panes.empty() && panes.front()->lit() == index;
        Accessible told = accessible_item(window, base::nth(items, index),
                                          is_lit ? Panes(panes.begin() + 1, panes.end()) : Panes());
        told.selected = is_lit;
        told.shown = !panes.empty();
        if (told.shown)
            told.area = panes.front()->item_area(index).moved(-window.on_screen().x, -window.on_screen().y);
        return told;
    };
}

Accessible accessible_item(Window& window, const desk::Command& item, const Panes& panes) {
    using Role = Accessible::Role;
    const desk::Caption caption(item.label);
    if (!item.is_item())
        return {.role = item.label.empty() ? Role::separator : Role::label, .name = caption.text};
    Accessible told{.role = item.checked ? Role::check_menu_item : Role::menu_item,
                    .name = caption.text,
                    .description = item.keys.empty() ? caption.note : "",
                    .shortcut = item.keys.empty() ? "" : item.keys.front().name(),
                    .checked = item.is_checked(),
                    .enabled = item.is_enabled()};
    if (item.action) told.actions = {{"click", item.action}};
    if (!item.items.empty()) add_menu_items(told, window, item.items, panes);
    return told;
}

Accessible accessible_menu_bar(Window& window, const OpenMenus& open) {
    const MenuBar& bar = window.frame().menu_bar();
    const auto menu = [&window, &bar, open](int index) {
        Accessible told = accessible_item(window, base::nth(window.commands().menus, index),
                                          open.on_bar == index ? open.panes : Panes());
        told.area = bar.item_area(index);
        told.actions = {{"click", [&window, index] { open_menu(window, index); }}};
        return told;
    };
    return {.role = Accessible::Role::menu_bar,
            .area = bar.area(),
            .parts = base::count(window.commands().menus),
            .part = menu,
            .focused_part = open.on_bar,
            .shown = bar.is_shown() && !window.commands().menus.empty()};
}

enum WindowPart { menu_bar_part, body_part, system_menu_part, popup_part, window_parts };

Accessible accessible_part(Window& window, const OpenMenus& open, int part) {
    if (part == menu_bar_part) return accessible_menu_bar(window, open);
    if (part == body_part) return accessible_tree(window.body());
    const bool is_open =
        part == system_menu_part ? open.on_bar == system_menu : !open.on_bar && !open.panes.empty();
    Accessible menu{.role = Accessible::Role::menu, .shown = is_open};
    if (part == system_menu_part) {
        menu.name = tr_in("the menu in a window's corner", "System");
        add_menu_items(menu, window, window.frame().system_commands().menus.front().items,
                       is_open ? open.panes : Panes());
    } else {
        menu.name = tr_in("a menu that opens at the pointer", "Popup");
        if (is_open) add_menu_items(menu, window, open.panes.front()->items(), open.panes);
    }
    return menu;
}

Accessible accessible_window(Window& window) {
    const OpenMenus open = open_menus().window == &window ? open_menus() : OpenMenus{};
    std::optional<int> focused;
    if (window.focus() != nullptr) focused = body_part;
    if (open.window != nullptr) focused = popup_part;
    if (open.on_bar) focused = open.on_bar == system_menu ? system_menu_part : menu_bar_part;
    return {.role = window.owner() != nullptr ? Accessible::Role::dialog : Accessible::Role::window,
            .name = window.title(),
            .area = window.on_screen(),
            .parts = window_parts,
            .part = [&window, open](int part) { return accessible_part(window, open, part); },
            .focused_part = focused,
            .shown = window.is_in_view(),
            .identity = reinterpret_cast<std::uintptr_t>(&window),
            .blocked = window.is_blocked()};
}

Accessible accessible_application() {
    std::vector<Window*> windows = open_windows();
    std::erase_if(windows, [](const Window* window) { return !window->is_open(); });
    Accessible told{.role = Accessible::Role::application,
                    .name = program().product.program,
                    .parts = base::count(windows),
                    .part = [windows](int index) { return accessible_window(*base::nth(windows, index)); }};
    for (int index = 0; index < told.parts; ++index) {
        Window& window = *base::nth(windows, index);
        // A blocked window is active only on the way to its dialog, and is not worth reading out.
        if (window.is_active() && !window.is_blocked()) told.focused_part = index;
    }
    return told;
}

}  // namespace

atspi::Toolkit accessible_toolkit() {
    const auto act = [](const std::function<void()>& action) {
        close_menus();
        program().loop.guarded(action);
        refresh_windows();
        wake_up();
    };
    return {accessible_application, act};
}

}  // namespace pm
