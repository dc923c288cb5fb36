#pragma once

#include <set>
#include <string>
#include <string_view>
#include <vector>

namespace desk {

struct Word {
    std::string text;  // in lower case, without accents and apostrophes
    std::string stem;  // what its other forms share; it has only letters and digits
};

// Punctuation parts words. A sign that stands alone, as in "what does # mean", is a word too.
std::vector<Word> words_of(std::string_view text);

// How many letters must be added, dropped, changed or swapped to turn one word into the other.
int slips_between(std::string_view one, std::string_view other);

// Words to light in a text, in any of their forms.
class Query {
public:
    Query() = default;
    explicit Query(std::string_view words);

    bool hits(std::string_view text) const;

private:
    std::set<std::string> stems_;
};

}  // namespace desk
