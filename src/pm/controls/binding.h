#pragma once

#include <functional>
#include <string>
#include <vector>

#include "base/settings.h"

namespace pm {

// Where a control reads its value, and what it does with a new one.
template <typename Value>
struct Binding {
    std::function<Value()> get;
    std::function<void(const Value&)> set;
    std::vector<std::string> setting_keys{};
};

// The variable must outlive the control.
template <typename Value>
Binding<Value> bind_variable(Value& variable) {
    return {[&variable] { return variable; }, [&variable](const Value& value) { variable = value; }};
}

Binding<bool> bind_setting(const base::FlagSetting& setting);
Binding<int> bind_setting(const base::NumberSetting& setting);
Binding<std::string> bind_setting(const base::TextSetting& setting);

}  // namespace pm
