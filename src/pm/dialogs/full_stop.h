#pragma once

#include <string>

#include "base/words.h"

namespace pm {

// An error is worded for a terminal too, where it has no full stop.
inline std::string with_full_stop(const std::string& text) {
    // The last three are Chinese.
    for (const char* ending : {".", "?", "!", "\u3002", "\uFF1F", "\uFF01"}) {
        if (text.ends_with(ending)) return text;
    }
    // Translators: This ends a message with a full stop.
    return tr("{message}.", {{"message", text}});
}

}  // namespace pm
