#pragma once

#include <functional>
#include <string>
#include <vector>

#include "pm/core/program.h"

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

template <typename Setting, typename Value = decltype(settings().get(std::declval<Setting>()))>
Binding<Value> bind_setting(const Setting& setting) {
    return {[setting] { return settings().get(setting); },
            [setting](const Value& value) { settings().set(setting, value); },
            {setting.key}};
}

}  // namespace pm
