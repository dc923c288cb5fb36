#include "desk/help/search.h"

#include <algorithm>
#include <cctype>
#include <cmath>

#include "base/text.h"

namespace desk {
namespace {

using Words = std::vector<std::string>;

Words words_of(std::string_view text) {
    Words words(1);
    const std::string folded = base::fold(text);
    for (std::string_view rest = folded; !rest.empty();) {
        const char32_t character = base::take_character(rest);
        const bool punctuation = character < 0x80 ? std::isalnum(static_cast<int>(character)) == 0
                                                  : character < 0xC0 || (character >> 8) == 0x20;
        if (!punctuation) {
            base::append_character(words.back(), character);
        } else if (!words.back().empty()) {
            words.emplace_back();
        }
    }
    if (words.back().empty()) words.pop_back();
    return words;
}

// A whole word counts double.
double weigh_hits(const Words& text, const std::string& wanted) {
    double weight = 0;
    for (const std::string& word : text) {
        if (word.starts_with(wanted)) weight += word.size() == wanted.size() ? 1 : 0.5;
    }
    return weight;
}

double score(const Topic& topic, const Words& wanted) {
    std::string terms;
    for (const IndexEntry& entry : topic.index) terms += entry.term + " " + entry.subterm + " ";
    const Words title = words_of(topic.title);
    const Words index = words_of(terms);
    const Words body = words_of(plain_text(topic));
    double total = 0;
    for (const std::string& word : wanted) {
        const double in_body = weigh_hits(body, word);
        const double weight =
            (20 + 10 / std::sqrt(title.size() + 1)) * std::min(1.0, weigh_hits(title, word)) +
            8 * std::min(1.0, weigh_hits(index, word)) +
            4 * in_body / (in_body + 1 + static_cast<double>(body.size()) / 100);
        if (weight == 0) return 0;
        total += weight;
    }
    return total;
}

}  // namespace

Query::Query(std::string_view typed) : words_(words_of(typed)) {}

bool Query::hits(std::string_view text) const {
    if (empty()) return false;
    const Words words = words_of(text);
    return std::any_of(words_.begin(), words_.end(),
                       [&](const std::string& wanted) { return weigh_hits(words, wanted) > 0; });
}

std::vector<const Topic*> Query::search(const HelpBook& book) const {
    std::multimap<double, const Topic*, std::greater<>> ranked;
    for (const Topic& topic : book.topics()) {
        if (const double points = score(topic, words_); points > 0) ranked.emplace(points, &topic);
    }
    std::vector<const Topic*> topics;
    topics.reserve(ranked.size());
    for (const auto& [points, topic] : ranked) topics.push_back(topic);
    return topics;
}

}  // namespace desk
