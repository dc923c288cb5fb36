#pragma once

#include <map>

#include "desk/help/book.h"
#include "desk/help/words.h"

namespace desk {

// What the search looks for: the stem of a word, or the name of a group of synonyms.
struct Token {
    std::string name;
    std::size_t first = 0;  // the words that gave it
    std::size_t count = 1;
};

// The token of two words side by side, which tells "card back" from "back card".
inline std::string pair_of(const Word& first, const Word& second) {
    return first.stem + "_" + second.stem;
}

// One reading of one part of a question. Of its tokens, the one that fits a topic best counts.
struct Sense {
    std::vector<std::string> tokens;
    double weight = 1;
    std::size_t word = 0;  // its place in the question
    bool is_filler = false;
};

// The words of a book, and what a player may mean by others.
class Vocabulary {
public:
    static constexpr std::size_t most_words = 48;  // of a question

    // The book must outlive this.
    explicit Vocabulary(const HelpBook& book);

    // Learns a text of the book, and returns its tokens.
    std::vector<Token> learn(const std::vector<Word>& words);
    bool is_filler(const Word& word) const { return fillers_.contains(word.letters); }

    // A word that the book lacks is completed, corrected or split.
    std::vector<Sense> senses_of(std::string_view question) const;
    // Words of the book that look somewhat like those of the question, the nearest first.
    std::vector<std::string> nearest_words(std::string_view question) const;

private:
    struct Phrase {
        std::vector<std::string> stems;
        std::string group;
    };
    // By their first stems.
    using Phrases = std::multimap<std::string, Phrase>;
    struct Known {
        Word word;
        int uses = 0;
    };
    // What one typed word may be, the likeliest first.
    struct Reading {
        std::vector<Word> words;
        bool is_guess = false;
    };

    void know(const Word& word, int uses);
    void add_phrases(Phrases& phrases, const std::vector<std::string>& texts, const std::string& group);
    static std::vector<Token> groups_in(const std::vector<Word>& words, const Phrases& phrases);
    std::vector<Word> guesses_for(const Word& word, bool may_be_unfinished) const;
    std::vector<Word> halves_of(const Word& word) const;
    std::vector<Reading> readings_of(std::string_view question) const;

    const WordRules& rules_;
    std::map<std::u32string, Known> known_;
    std::map<std::string, int> stem_uses_;  // 0 for one that only the synonyms have
    std::set<std::u32string> fillers_;
    Phrases filler_phrases_;
    Phrases in_book_;
    Phrases in_questions_;
};

}  // namespace desk
