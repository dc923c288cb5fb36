#pragma once

#include <cstddef>
#include <string>
#include <utility>

namespace desk {

// Names a help topic. Write it as a literal with the suffix _topic: a test finds every such literal in
// the sources and looks it up in the books. An empty one means "ask the parent".
struct TopicId {
    const char* id = nullptr;

    explicit operator bool() const { return id != nullptr; }
};

// What F1 shows: a topic, and at its head any words about the very thing that was asked about. Their first
// line is a heading, and each other line a paragraph.
struct Explanation {
    Explanation(TopicId general, std::string particular = "") : topic(general), lead(std::move(particular)) {}

    TopicId topic;
    std::string lead;
};

}  // namespace desk

constexpr desk::TopicId operator""_topic(const char* id, std::size_t /*length*/) {
    return {id};
}
