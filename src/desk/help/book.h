#pragma once

#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "desk/command.h"
#include "desk/help/words.h"

// A help book in memory. docs/help-format.md describes its files.
namespace desk {

// What an <exercise> says beside its rows. Only the game knows what makes sense there.
struct ExerciseTag {
    std::string id;  // its topic's, with its number in that topic
    std::string goal;
    std::string mines;
    std::string file;
    int line = 0;
};

// A run of words in one style, or one picture.
struct Span {
    enum class Kind { words, picture, diagram, exercise, progress };

    Kind kind = Kind::words;
    std::string text{};  // of a picture or diagram: what stands for it in plain text
    // A picture's file under bitmaps/; the rows of a diagram or an exercise; or, a line each, the ids of the
    // exercises whose progress is shown.
    std::string source{};
    bool bold = false;
    bool italic = false;
    std::string link{};      // a topic's id
    std::string command{};   // a command's id
    std::string footnote{};  // a footnote's id
    ExerciseTag exercise{};

    bool is_link() const { return !link.empty() || !command.empty() || !footnote.empty(); }
};
using RichText = std::vector<Span>;

struct Block {
    enum class Kind { paragraph, heading, item, table, keys };

    Kind kind = Kind::paragraph;
    RichText text{};
    std::string bullet{};  // of an item
    int depth = 0;         // of an item, from 1
    std::vector<std::vector<RichText>> rows{};
};

struct IndexEntry {
    std::string term;
    std::string subterm;
    std::string topic;
};

struct Topic {
    std::string id;
    std::string title;
    int depth = 0;  // in the contents tree
    bool hidden = false;
    std::vector<Block> blocks;
    std::vector<IndexEntry> index;
    std::vector<std::string> asks{};  // how players ask for it; only the search reads these
    bool is_glossary = false;         // its last paragraphs are the book's footnotes
    std::string control{};            // the menu, command, dialog or field that it explains, if any
};

// Words and phrases that the search takes for one another.
struct Synonyms {
    std::vector<std::string> words;
    std::vector<std::string> meant{};  // If there are any, the words lead to these alone.
};

class HelpBook {
public:
    // Throws a base::FileError that gives the line.
    static HelpBook read(const std::string& path);

    const std::string& title() const { return title_; }
    // The id of the topic for one who has never played, or "".
    const std::string& rules() const { return rules_; }
    // In the order of the book; a topic's children follow it.
    const std::vector<Topic>& topics() const { return topics_; }
    // By its id, or by that of a topic which was merged into it. Null if there is none.
    const Topic* find(std::string_view id) const;
    // A footnote is held as a topic of one paragraph. Null if there is none.
    const Topic* find_footnote(std::string_view id) const;
    // For paper and plain text, where nothing pops up: the topic, and under it the footnotes that it leads
    // to.
    Topic with_footnotes(const Topic& topic) const;
    // The next or the previous topic of the contents, or null at an end.
    const Topic* neighbour(const Topic& topic, int step) const;
    // Sorted. A term stands once, before its subterms.
    std::vector<IndexEntry> index() const;
    const std::vector<Synonyms>& synonyms() const { return synonyms_; }
    const WordRules& word_rules() const { return word_rules_; }
    // Words that say little of what a question is about.
    const std::vector<std::string>& fillers() const { return fillers_; }

    // Turns each <keys/> into a table of the commands' keys.
    void list_keys(const Commands& commands);

private:
    friend class BookReader;

    std::string title_;
    std::string rules_;
    std::vector<Topic> topics_;
    std::map<std::string, std::size_t, std::less<>> places_;
    std::map<std::string, Topic, std::less<>> footnotes_;
    std::vector<Synonyms> synonyms_;
    std::vector<std::string> fillers_;
    WordRules word_rules_;
};

// Every span of a topic, those in tables too.
std::vector<const Span*> spans_of(const Topic& topic);

std::string plain_text(const RichText& text);
// Without the title.
std::string plain_text(const Topic& topic);

}  // namespace desk
