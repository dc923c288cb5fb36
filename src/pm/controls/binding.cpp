#include "pm/controls/binding.h"

#include "pm/core/program.h"

namespace pm {
namespace {

template <typename Value, typename Setting>
Binding<Value> binding_of(const Setting& setting) {
    return {[setting] { return settings().get(setting); },
            [setting](const Value& value) { settings().set(setting, value); },
            {setting.key}};
}

}  // namespace

Binding<bool> bind_setting(const base::FlagSetting& setting) {
    return binding_of<bool>(setting);
}

Binding<int> bind_setting(const base::NumberSetting& setting) {
    return binding_of<int>(setting);
}

Binding<std::string> bind_setting(const base::TextSetting& setting) {
    return binding_of<std::string>(setting);
}

}  // namespace pm
