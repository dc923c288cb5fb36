#include "base/settings.h"

#include "base/files.h"
#include "base/stored_file.h"
#include "base/text.h"

namespace base {
namespace {

using Values = std::map<std::string, std::string>;

StoredFile settings_file(const std::string& path) {
    return {path, "settings", 1};
}

StoredFile::Found load(Storage& storage, const std::string& path, Values& values) {
    return settings_file(path).load(storage, [&](const XmlElement& root) {
        Values read;
        for (const XmlElement* entry : children_of(root, "setting")) {
            read[lower(required_attribute(*entry, "key"))] = attribute(*entry, "value");
        }
        values = std::move(read);
    });
}

void assign(Values& values, const std::string& key, const Settings::Stored& value) {
    if (value) {
        values[key] = *value;
    } else {
        values.erase(key);
    }
}

// Reads the file again under a lock, so that two copies keep each other's changes.
void save_one(Storage& storage, const std::string& path, const std::string& key,
              const Settings::Stored& value) {
    make_folders(folder_of(path));
    const FileLock lock(path + ".lock", FileLock::IfTaken::wait);
    Values values;
    if (load(storage, path, values) == StoredFile::Found::untouchable) return;
    assign(values, key, value);
    settings_file(path).save([&](tinyxml2::XMLPrinter& printer) {
        for (const auto& [name, text] : values) {
            printer.OpenElement("setting");
            printer.PushAttribute("key", name.c_str());
            printer.PushAttribute("value", text.c_str());
            printer.CloseElement();
        }
    });
}

}  // namespace

Settings::Settings(Storage& storage, std::string path) : storage_(storage), path_(std::move(path)) {
    load(storage_, path_, values_);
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
    for (const auto& listener : listeners_) listener(key);
}

void Settings::on_change(std::function<void(const std::string&)> listener) {
    listeners_.push_back(std::move(listener));
}

}  // namespace base
