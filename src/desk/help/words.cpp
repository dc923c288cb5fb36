#include "desk/help/words.h"

#include <libstemmer.h>
#include <utf8proc.h>

#include <algorithm>
#include <cstdlib>
#include <memory>
#include <numeric>

#include "base/error.h"
#include "base/text.h"

namespace desk {
namespace {

// Null if libstemmer has none of that name. A stemmer holds its last answer, so threads cannot share one.
sb_stemmer* stemmer_named(const std::string& name) {
    thread_local std::map<std::string, std::unique_ptr<sb_stemmer, void (*)(sb_stemmer*)>> stemmers;
    if (!stemmers.contains(name))
        stemmers.try_emplace(name, sb_stemmer_new(name.c_str(), nullptr), sb_stemmer_delete);
    return stemmers.at(name).get();
}

std::string stem_of(const std::string& word, const WordRules& rules) {
    if (const auto given = rules.stems.find(word); given != rules.stems.end()) return given->second;
    sb_stemmer* stemmer = stemmer_named(rules.stemmer);
    if (stemmer == nullptr) return word;
    const sb_symbol* stem = sb_stemmer_stem(stemmer, reinterpret_cast<const sb_symbol*>(word.data()),
                                            static_cast<int>(word.size()));
    if (stem == nullptr) throw std::bad_alloc();
    return {stem, stem + sb_stemmer_length(stemmer)};
}

// The accents go last, because the stemmers need them.
Word word_from(const std::string& text, const WordRules& rules) {
    return {text, base::characters_of(base::fold(text)), base::fold(stem_of(text, rules))};
}

// In lower case, and with one form for each letter and sign: "ß" is "ss", and a full-width "？" is "?".
std::string evened(std::string_view text) {
    std::string valid;
    while (!text.empty()) base::append_character(valid, std::max(U' ', base::take_character(text)));
    const std::unique_ptr<utf8proc_uint8_t, void (*)(void*)> even(
        utf8proc_NFKC_Casefold(reinterpret_cast<const utf8proc_uint8_t*>(valid.c_str())), std::free);
    if (!even) throw std::bad_alloc();
    return reinterpret_cast<const char*>(even.get());
}

// Letters, digits, and signs such as a chess figure.
bool belongs_to_word(char32_t character) {
    const std::string_view kind = utf8proc_category_string(static_cast<utf8proc_int32_t>(character));
    return kind[0] == 'L' || kind[0] == 'N' || kind[0] == 'M' || (kind[0] == 'S' && character >= 0xC0);
}

bool is_ideograph(char32_t character) {
    return belongs_to_word(character) && utf8proc_charwidth(static_cast<utf8proc_int32_t>(character)) == 2;
}

// Not after a full stop that ends an abbreviation or stands in a number.
bool starts_sentence(std::string_view before, std::string_view rest) {
    if (before.ends_with("。")) return true;
    if (!before.ends_with(". ")) return false;
    const char32_t first = base::take_character(rest);
    return first == U'¿' || first == U'¡' || utf8proc_isupper(static_cast<utf8proc_int32_t>(first)) != 0;
}

}  // namespace

bool WordRules::has_known_stemmer() const {
    return stemmer.empty() || stemmer_named(stemmer) != nullptr;
}

void WordRules::give_stem(std::string_view word, std::string_view stem) {
    // Through words_of(), so that a stem is never more than letters and digits.
    for (const Word& given : words_of(stem)) stems[evened(word)] = given.text;
}

std::vector<Word> WordRules::words_of(std::string_view text) const {
    std::vector<Word> words;
    const std::string even = evened(text) + " ";
    std::string word;
    bool after_space = true;
    for (std::string_view rest = even; !rest.empty();) {
        const char32_t character = base::take_character(rest);
        if (character == '\'' || character == U'’') continue;
        if (is_ideograph(character) || !belongs_to_word(character)) {
            if (!word.empty()) words.push_back(word_from(word, *this));
            word.clear();
        }
        if (is_ideograph(character)) {
            std::string alone;
            base::append_character(alone, character);
            words.push_back({alone, {character}, alone, true});
        } else if (belongs_to_word(character)) {
            base::append_character(word, character);
        } else if (std::u32string_view(U"?!#+$%").find(character) != std::u32string_view::npos) {
            std::string_view ahead = rest;
            const char32_t next = base::take_character(ahead);
            // Some put a space before the mark that ends their question.
            const bool ends_question =
                !words.empty() && base::trim(rest).empty() && (character == '?' || character == '!');
            if (after_space && (next == ' ' || is_ideograph(next)) && !ends_question)
                words.push_back(
                    {{static_cast<char>(character)}, {character}, "sign" + std::to_string(character)});
        }
        after_space = character == ' ';
    }
    return words;
}

std::string sort_key(std::string_view text) {
    constexpr char32_t after_all_letters = 0xFFFD;
    const std::u32string letters = base::characters_of(evened(text));
    std::string key;
    for (const char32_t letter : letters) {
        base::append_character(key, letter);
        // These are letters of their own, after n and и.
        if (letter == U'ñ' || letter == U'й') base::append_character(key, after_all_letters);
    }
    key = base::fold(key);
    try {
        // This encoding has the common characters in the order of their pinyin.
        return std::ranges::any_of(letters, is_ideograph) ? base::encode_text(key, "GB18030") : key;
    } catch (const base::Error&) {
        return key;  // Some systems install the Chinese encodings separately.
    }
}

std::vector<std::string> sentences_of(std::string_view paragraph) {
    std::vector<std::string> sentences;
    for (std::size_t start = 0, end = 1; end <= paragraph.size(); ++end) {
        const std::string_view before = paragraph.substr(start, end - start);
        if (end < paragraph.size() && !starts_sentence(before, paragraph.substr(end))) continue;
        sentences.emplace_back(base::trim(before));
        start = end;
    }
    return sentences;
}

int slips_between(std::u32string_view one, std::u32string_view other) {
    std::vector<int> older(other.size() + 1);
    std::vector<int> last(older);
    std::vector<int> row(older);
    std::iota(row.begin(), row.end(), 0);
    for (std::size_t down = 0; down < one.size(); ++down) {
        older.swap(last);
        last.swap(row);
        row[0] = last[0] + 1;
        for (std::size_t across = 0; across < other.size(); ++across) {
            int& slips = row[across + 1];
            slips = std::min(std::min(row[across], last[across + 1]) + 1,
                             last[across] + (one[down] == other[across] ? 0 : 1));
            if (down > 0 && across > 0 && one[down] == other[across - 1] && one[down - 1] == other[across])
                slips = std::min(slips, older[across - 1] + 1);
        }
    }
    return row.back();
}

Query::Query(const WordRules& rules, std::string_view words) : rules_(&rules) {
    for (const Word& word : rules.words_of(words)) add(word);
}

bool Query::hits(std::string_view text) const {
    return !stems_.empty() && std::ranges::any_of(rules_->words_of(text), [this](const Word& word) {
        return stems_.contains(word.stem);
    });
}

}  // namespace desk
