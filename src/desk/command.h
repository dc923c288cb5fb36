#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "desk/keys.h"
#include "desk/topic_id.h"

namespace desk {

// One row of a program's table. Menus, popups, keys, F1 and Keys help are all read from it.
struct Command {
    std::string id;
    std::string label;  // "~New game": the mnemonic follows the tilde. After a tab, a right-hand note.
    Shortcuts keys{};
    TopicId topic;
    std::function<void()> action{};
    std::function<bool()> enabled{};
    std::function<bool()> checked{};
    std::vector<Command> items{};  // a submenu

    bool is_enabled() const { return !enabled || enabled(); }
    bool is_checked() const { return checked && checked(); }
    // Not a separator or a heading.
    bool is_item() const { return !id.empty(); }
    bool has_key(Shortcut key) const;
};

Command separator();
Command heading(std::string text);
Command submenu(std::string id, std::string label, TopicId topic, std::vector<Command> items);

struct Commands {
    std::vector<Command> menus;        // the menu bar
    std::vector<Command> elsewhere{};  // reached by a key, a popup or a help link alone

    // Every item and submenu, in the order of the menus.
    std::vector<const Command*> all() const;
    // Null if there is none.
    const Command* find(std::string_view id) const;
    // An enabled one, if several share the key.
    const Command* with_key(Shortcut key) const;
    // Copies for a popup; "-" gives a separator.
    std::vector<Command> pick(const std::vector<std::string>& ids) const;
};

// A label without its markup.
struct Caption {
    explicit Caption(std::string_view label);

    // The mnemonic as a capital, or 0.
    char32_t key() const;
    // For a sentence or a table: without the "(G)" that shows the mnemonic in Chinese.
    std::string name() const;

    std::string text;
    std::string note;
    std::size_t mnemonic = std::string::npos;  // its place in `text`
};

}  // namespace desk
