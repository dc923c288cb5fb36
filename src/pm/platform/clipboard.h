#pragma once

#include <functional>
#include <string>
#include <vector>

#include "base/files.h"
#include "base/scope.h"

namespace pm {

// `selection` holds whatever was selected last, and the middle button pastes it.
enum class Clipboard { selection, copied, dropped };

constexpr std::size_t most_pasted = 64 * base::mebibyte;

void copy_text(const std::string& text, Clipboard to = Clipboard::copied);
// What was copied lives in the program that copied it. At exit this gives it to the desktop's clipboard
// manager, if there is one, and waits until that has taken it.
void hand_over_clipboard();
// The text comes later, and whole; it is "" if the clipboard holds none. More than `limit` bytes, or a
// transfer that breaks off, gives a message instead.
void paste_text(const base::Scope& scope, std::function<void(const std::string&)> take,
                std::size_t limit = most_pasted, Clipboard from = Clipboard::copied);

// The files, if the text is nothing but paths or file: addresses, as a file manager copies and drops them.
std::vector<std::string> pasted_paths(const std::string& text);
// The first of those, or "".
std::string pasted_path(const std::string& text);

}  // namespace pm
