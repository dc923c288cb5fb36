#pragma once

#include "base/settings.h"
#include "desk/command.h"

// Menu items that show and change a setting.
namespace pm {

// Ticked while the setting is on. Its id is the setting's key.
desk::Command flag_command(std::string label, desk::Shortcuts keys, desk::TopicId topic,
                           const base::FlagSetting& setting);
// Ticked while the setting has that value. Its id is the key and the value, as in "level-3".
desk::Command choice_command(std::string label, desk::Shortcuts keys, desk::TopicId topic,
                             const base::NumberSetting& setting, int value);

}  // namespace pm
