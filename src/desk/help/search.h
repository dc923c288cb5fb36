#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "desk/help/book.h"

namespace desk {

// Words to look for. Case and accents do not count, and each matches the start of a word.
class Query {
public:
    Query() = default;
    explicit Query(std::string_view typed);

    bool empty() const { return words_.empty(); }
    // Whether any of the words is in the text.
    bool hits(std::string_view text) const;
    // The topics that hold every word, the best first: a hit in the title counts most, then one in the
    // index, then many in a short text.
    std::vector<const Topic*> search(const HelpBook& book) const;

private:
    std::vector<std::string> words_;
};

}  // namespace desk
