#pragma once

#include <functional>
#include <string>

namespace desk {

// Set while a screen reader may be listening, or by a test.
inline std::function<void(const std::string& sentence)> on_announcement;

// Has a screen reader say what has just happened, in a whole sentence, without moving the keyboard focus.
// The sentences of one key or click are said together, in order. Call it on the interface thread.
inline void announce(const std::string& sentence) {
    if (on_announcement && !sentence.empty()) on_announcement(sentence);
}

}  // namespace desk
