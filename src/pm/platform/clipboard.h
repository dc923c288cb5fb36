#pragma once

#include <functional>
#include <string>

#include "base/scope.h"

namespace pm {

void copy_text(const std::string& text);
// The text comes later. If the clipboard holds none, `take` gets "" or is never called.
void paste_text(const base::Scope& scope, std::function<void(const std::string&)> take);

// The first local file in the text of a drop, or "".
std::string dropped_path(const std::string& text);

}  // namespace pm
