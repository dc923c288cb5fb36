#include "pm/app/setting_commands.h"

#include "pm/core/program.h"

namespace pm {

desk::Command flag_command(std::string label, desk::Shortcuts keys, desk::TopicId topic,
                           const base::FlagSetting& setting) {
    return {.id = setting.key,
            .label = std::move(label),
            .keys = std::move(keys),
            .topic = topic,
            .action = [setting] { settings().set(setting, !settings().get(setting)); },
            .checked = [setting] { return settings().get(setting); }};
}

desk::Command choice_command(std::string label, desk::Shortcuts keys, desk::TopicId topic,
                             const base::NumberSetting& setting, int value) {
    return {.id = setting.key + ("-" + std::to_string(value)),
            .label = std::move(label),
            .keys = std::move(keys),
            .topic = topic,
            .action = [setting, value] { settings().set(setting, value); },
            .checked = [setting, value] { return settings().get(setting) == value; }};
}

}  // namespace pm
