#pragma once

#include <functional>
#include <string>

namespace pm {

void copy_text(const std::string& text);
// The text comes later. If the clipboard holds none, `take` gets "" or is never called.
void paste_text(std::function<void(const std::string&)> take);

// The first local file in the text of a drop, or "".
std::string dropped_path(const std::string& text);

}  // namespace pm
