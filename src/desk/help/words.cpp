#include "desk/help/words.h"

#include <sqlite3.h>

#include <algorithm>
#include <cctype>
#include <numeric>

#include "base/database.h"
#include "base/text.h"

namespace desk {
namespace {

// FTS5's Porter stemmer, for one word at a time.
class Stemmer {
public:
    Stemmer() {
        fts5_api* api = nullptr;
        database_.number("SELECT fts5(?)",
                         base::Statement::Pointer{static_cast<void*>(&api), "fts5_api_ptr"});
        void* context = nullptr;
        const char* parent = "ascii";
        if (api->xFindTokenizer(api, "porter", &context, &porter_) != SQLITE_OK ||
            porter_.xCreate(context, &parent, 1, &tokenizer_) != SQLITE_OK) {
            throw base::Error("SQLite has no Porter stemmer");
        }
    }
    Stemmer(const Stemmer&) = delete;
    Stemmer& operator=(const Stemmer&) = delete;
    ~Stemmer() { porter_.xDelete(tokenizer_); }

    std::string stem_of(const std::string& word) const {
        // Porter takes these for "set" and "mine", which mean other things in our books.
        if (word == "settings" || word == "setting") return "setting";
        if (word == "mined") return word;
        std::string stem;
        const auto keep = [](void* kept, int, const char* token, int length, int, int) {
            static_cast<std::string*>(kept)->assign(token, static_cast<std::size_t>(length));
            return SQLITE_OK;
        };
        porter_.xTokenize(tokenizer_, &stem, FTS5_TOKENIZE_DOCUMENT, word.data(),
                          static_cast<int>(word.size()), keep);
        return stem;
    }

private:
    base::Database database_{":memory:", 0};
    fts5_tokenizer porter_{};
    Fts5Tokenizer* tokenizer_ = nullptr;
};

bool parts_words(char32_t character) {
    return character < 0x80 ? std::isalnum(static_cast<int>(character)) == 0
                            : character < 0xC0 || (character >> 8) == 0x20;
}

}  // namespace

std::vector<Word> words_of(std::string_view text) {
    static const Stemmer stemmer;
    std::vector<Word> words;
    const std::string folded = base::fold(text) + " ";
    std::string word;
    bool after_space = true;
    for (std::string_view rest = folded; !rest.empty();) {
        const char32_t character = base::take_character(rest);
        if (!parts_words(character)) {
            base::append_character(word, character);
        } else if (character != '\'' && !word.empty()) {
            words.push_back({word, stemmer.stem_of(word)});
            word.clear();
        } else if (after_space && rest.starts_with(' ') &&
                   std::u32string_view(U"?!#+$%").find(character) != word.npos) {
            // Some put a space before the mark that ends their question.
            if (words.empty() || !base::trim(rest).empty() || (character != '?' && character != '!'))
                words.push_back({{static_cast<char>(character)}, "sign" + std::to_string(character)});
        }
        after_space = character == ' ';
    }
    return words;
}

int slips_between(std::string_view one, std::string_view other) {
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

Query::Query(std::string_view words) {
    for (Word& word : words_of(words)) stems_.insert(std::move(word.stem));
}

bool Query::hits(std::string_view text) const {
    return !stems_.empty() && std::ranges::any_of(words_of(text), [this](const Word& word) {
        return stems_.contains(word.stem);
    });
}

}  // namespace desk
