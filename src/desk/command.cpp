#include "desk/command.h"

#include <algorithm>
#include <stdexcept>

#include "base/text.h"

namespace desk {
namespace {

void collect(const std::vector<Command>& commands, std::vector<const Command*>& found) {
    for (const Command& command : commands) {
        if (command.is_item()) found.push_back(&command);
        collect(command.items, found);
    }
}

}  // namespace

bool Command::has_key(Shortcut key) const {
    return std::ranges::count(keys, key) > 0;
}

Command separator() {
    return heading("");
}

Command heading(std::string text) {
    return {.id = "", .label = std::move(text), .topic = {}};
}

Command submenu(std::string id, std::string label, TopicId topic, std::vector<Command> items) {
    return {.id = std::move(id), .label = std::move(label), .topic = topic, .items = std::move(items)};
}

std::vector<const Command*> Commands::all() const {
    std::vector<const Command*> found;
    collect(menus, found);
    collect(elsewhere, found);
    return found;
}

const Command* Commands::find(std::string_view id) const {
    for (const Command* command : all()) {
        if (command->id == id) return command;
    }
    return nullptr;
}

const Command* Commands::with_key(Shortcut key) const {
    for (const Command* command : all()) {
        if (command->has_key(key) && command->is_enabled()) return command;
    }
    return nullptr;
}

std::vector<Command> Commands::pick(const std::vector<std::string>& ids) const {
    std::vector<Command> picked;
    for (const std::string& id : ids) {
        const Command* command = find(id);
        if (command == nullptr && id != "-") throw std::logic_error("no command has the id " + id);
        picked.push_back(command != nullptr ? *command : separator());
    }
    return picked;
}

Caption::Caption(std::string_view label) {
    if (const auto tab = label.find('\t'); tab != std::string_view::npos) {
        note = label.substr(tab + 1);
        label = label.substr(0, tab);
    }
    for (std::size_t place = 0; place < label.size(); ++place) {
        if (label[place] == '~' && place + 1 < label.size() && label[++place] != '~') mnemonic = text.size();
        text += label[place];
    }
}

char32_t Caption::key() const {
    if (mnemonic == std::string::npos) return 0;
    std::string_view rest = std::string_view(text).substr(mnemonic);
    return base::capital(base::take_character(rest));
}

std::string Caption::name() const {
    const bool stands_apart = mnemonic != std::string::npos && mnemonic > 1 && text[mnemonic - 1] == '(' &&
                              text[mnemonic + 1] == ')';
    return stands_apart ? std::string(base::trim(text.substr(0, mnemonic - 1))) + text.substr(mnemonic + 2)
                        : text;
}

}  // namespace desk
