#pragma once

#include "pm/dialogs/dialog.h"

namespace pm {

class Sprite;

enum class Severity { information, question, warning, error };
const Sprite& icon_of(Severity severity);

// Puts the icon at the left of a dialog, and returns the column beside it.
Column& beside_icon(Dialog& dialog, const Sprite& icon);

void show_message(Window& owner, const std::string& text, Severity severity = Severity::information);

// Two buttons: `yes_label`, such as "~Delete", and Cancel. A warning is for a step that destroys something:
// then Enter chooses Cancel, and the other's letter needs Alt.
Dialog& confirm(Window& owner, const std::string& title, desk::TopicId topic, const std::string& question,
                const std::string& yes_label, Dialog::Action yes, Severity severity = Severity::warning);

void show_product_information(Window& owner);

}  // namespace pm
