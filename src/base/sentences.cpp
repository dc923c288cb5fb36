#include "base/sentences.h"

#include <algorithm>
#include <array>

#include "base/words.h"

namespace base {
namespace {

// These marks are as wide as a character, and bring their own space.
bool ends_in_chinese_mark(const std::string& text) {
    constexpr std::array marks{"。", "？", "！", "。”", "？”", "！”", "。）"};
    return std::ranges::any_of(marks, [&](const char* mark) { return text.ends_with(mark); });
}

}  // namespace

std::string sentences(const std::vector<std::string>& each) {
    std::string all;
    for (const std::string& sentence : each) {
        if (!all.empty() && !sentence.empty() && !ends_in_chinese_mark(all)) all += ' ';
        all += sentence;
    }
    return all;
}

std::string with_full_stop(const std::string& text) {
    if (text.ends_with('.') || text.ends_with('?') || text.ends_with('!') || ends_in_chinese_mark(text))
        return text;
    // Translators: This ends a message with a full stop.
    return tr("{message}.", {{"message", text}});
}

}  // namespace base
