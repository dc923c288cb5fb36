#pragma once

#include <string>

namespace pm {

// An error is worded for a terminal too, where it has no full stop.
inline std::string with_full_stop(const std::string& text) {
    return text.ends_with('.') || text.ends_with('?') || text.ends_with('!') ? text : text + '.';
}

}  // namespace pm
