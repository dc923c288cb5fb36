#pragma once

#include <array>
#include <span>

#include "base/database.h"
#include "desk/help/vocabulary.h"

namespace desk {

struct Answer {
    const Topic* topic = nullptr;
    std::string snippet{};  // the sentence of the topic that fits best
    Query hits{};           // the topic's words that matched
};

// Finds the topics that answer a question in a player's own words. docs/help-search.md gives the method.
class HelpSearch {
public:
    // Builds the index, in memory. The book must outlive this.
    explicit HelpSearch(const HelpBook& book);

    // The best first.
    std::vector<Answer> answers(std::string_view question);
    // For when there are none: other words to try, and the topics that a player most often needs.
    std::vector<std::string> nearest_words(std::string_view question) const {
        return vocabulary_.nearest_words(question);
    }
    std::vector<Answer> starting_points() const;

private:
    // Each kind of text has an FTS5 table of its own, and so its own idea of which words are rare.
    enum Table { phrases, subjects, bodies, table_count };
    struct Row {
        std::size_t topic = 0;
        int words = 0;  // without fillers
    };
    struct Sentence {
        std::string text;
        std::vector<Word> words;
        std::vector<Token> tokens;
    };
    struct Fit;

    Sentence learn(std::string text);
    void add_row(Table table, std::size_t topic, std::span<const Sentence> sentences);
    void add_topic(std::size_t place);
    std::map<std::size_t, Fit> fits_in(Table table, const std::vector<Sense>& senses);
    Answer answer_from(std::size_t topic, const std::vector<Sense>& senses) const;

    const HelpBook& book_;
    Vocabulary vocabulary_;
    base::Database database_{":memory:", 0};
    std::vector<base::Statement> inserts_;
    std::vector<base::Statement> selects_;
    std::array<std::vector<Row>, table_count> rows_;
    // Of each topic: its title, and then its text.
    std::vector<std::vector<Sentence>> sentences_;
};

}  // namespace desk
