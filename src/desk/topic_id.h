#pragma once

#include <cstddef>

namespace desk {

// Names a help topic. Write it as a literal with the suffix _topic: a test finds every such literal in
// the sources and looks it up in the books. An empty one means "ask the parent".
struct TopicId {
    const char* id = nullptr;

    explicit operator bool() const { return id != nullptr; }
};

}  // namespace desk

constexpr desk::TopicId operator""_topic(const char* id, std::size_t /*length*/) {
    return {id};
}
