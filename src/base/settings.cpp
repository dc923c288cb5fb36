#include "base/settings.h"

#include "base/stored_file.h"
#include "base/text.h"

namespace base {
namespace {

using Values = std::map<std::string, std::string>;

StoredFile settings_file(const std::string& path) {
    return {path, "settings", 1};
}

Values read_values(const XmlElement& root) {
    Values values;
    for (const XmlElement* entry : children_of(root, "setting")) {
        values[lower(required_attribute(*entry, "key"))] = attribute(*entry, "value");
    }
    return values;
}

void assign(Values& values, const std::string& key, const Settings::Stored& value) {
    if (value) {
        values[key] = *value;
    } else {
        values.erase(key);
    }
}

void save_one(Storage& storage, const std::string& path, const std::string& key,
              const Settings::Stored& value) {
    Values values;
    settings_file(path).update(
        storage, [&](const XmlElement& root) { values = read_values(root); },
        [&](tinyxml2::XMLPrinter& printer) {
            assign(values, key, value);
            for (const auto& [name, text] : values)
                write_element(printer, "setting", {{"key", name}, {"value", text}});
        });
}

}  // namespace

Settings::Settings(Storage& storage, std::string path) : storage_(storage), path_(std::move(path)) {
    settings_file(path_).load(storage_, [this](const XmlElement& root) { values_ = read_values(root); });
}

bool Settings::get(const FlagSetting& setting) const {
    const std::string value = lower(trim(stored(setting.key).value_or("")));
    if (value == "yes" || value == "true" || value == "1") return true;
    return setting.initial && value != "no" && value != "false" && value != "0";
}

int Settings::get(const NumberSetting& setting) const {
    const auto value = parse_number<int>(trim(stored(setting.key).value_or("")));
    return value && *value >= setting.least && *value <= setting.most ? *value : setting.initial;
}

std::string Settings::get(const TextSetting& setting) const {
    return stored(setting.key).value_or(setting.initial);
}

Settings::Stored Settings::stored(const std::string& key) const {
    const auto found = values_.find(key);
    return found == values_.end() ? Stored() : found->second;
}

void Settings::store(const std::string& key, const Stored& value) {
    if (stored(key) == value) return;
    assign(values_, key, value);
    storage_.later(path_ + "#" + key,
                   [&storage = storage_, path = path_, key, value] { save_one(storage, path, key, value); });
    // A copy, because a listener may add another.
    for (const auto& [scope, listener] : std::vector(listeners_)) {
        if (!scope.has_ended()) listener(key);
    }
}

void Settings::on_change(const Scope& scope, Listener listener) {
    std::erase_if(listeners_, [](const auto& each) { return each.first.has_ended(); });
    listeners_.emplace_back(scope, std::move(listener));
}

}  // namespace base
