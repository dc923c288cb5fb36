#pragma once

#include <map>
#include <set>
#include <string>
#include <string_view>
#include <vector>

namespace desk {

struct Word {
    std::string text;        // in lower case, without apostrophes
    std::u32string letters;  // the same without accents, which many do not type
    std::string stem;        // what its other forms share; it has only letters and digits
    // Chinese has no spaces, so each of its characters counts as a word.
    bool is_ideograph = false;
};

// What the search knows of a book's language. It comes from the book's <language> and <forms>.
struct WordRules {
    std::string stemmer = "en";  // its name in libstemmer, or "" for none
    // Words whose stem the stemmer would get wrong, with the right one.
    std::map<std::string, std::string> stems{};

    bool has_known_stemmer() const;
    void give_stem(std::string_view word, std::string_view stem);
    // Punctuation parts words. A sign that stands alone, as in "what does # mean", is a word too.
    std::vector<Word> words_of(std::string_view text) const;
};

// Sorting by this gives the order of a dictionary, in each language that we ship. It needs no locale to be
// installed.
std::string sort_key(std::string_view text);

std::vector<std::string> sentences_of(std::string_view paragraph);

// How many letters must be added, dropped, changed or swapped to turn one word into the other.
int slips_between(std::u32string_view one, std::u32string_view other);

// Words to highlight in a text, in any of their forms.
class Query {
public:
    Query() = default;
    // The rules must outlive this.
    explicit Query(const WordRules& rules, std::string_view words = "");

    void add(const Word& word) { stems_.insert(word.stem); }
    bool hits(std::string_view text) const;
    bool operator==(const Query&) const = default;

private:
    const WordRules* rules_ = nullptr;
    std::set<std::string> stems_;
};

}  // namespace desk
