#pragma once

#include <functional>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "base/scope.h"

namespace base {

// Each setting is declared once, as a constant of one of these types.
struct FlagSetting {
    const char* key;
    bool initial = false;
};
struct NumberSetting {
    const char* key;
    int initial;
    int least;
    int most;
};
struct TextSetting {
    const char* key;
    const char* initial = "";
};

// A program's settings. A change is saved at once, and merged with what other copies have saved.
class Settings {
public:
    using Stored = std::optional<std::string>;

    Settings(Storage& storage, std::string path);

    // A stored value that makes no sense reads as the initial one.
    bool get(const FlagSetting& setting) const;
    int get(const NumberSetting& setting) const;
    std::string get(const TextSetting& setting) const;

    void set(const FlagSetting& setting, bool value) { store(setting.key, value ? "yes" : "no"); }
    void set(const NumberSetting& setting, int value) { store(setting.key, std::to_string(value)); }
    void set(const TextSetting& setting, const std::string& value) { store(setting.key, value); }

    // By key, for Undo and Default. Nothing means "never set".
    Stored stored(const std::string& key) const;
    void store(const std::string& key, const Stored& value);

    // The listener is called after each change, until the scope ends.
    using Listener = std::function<void(const std::string& key)>;
    void on_change(const Scope& scope, Listener listener);

private:
    Storage& storage_;
    std::string path_;
    std::map<std::string, std::string> values_;
    std::vector<std::pair<Scope, Listener>> listeners_;
};

}  // namespace base
