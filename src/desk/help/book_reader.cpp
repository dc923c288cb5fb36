#include <algorithm>
#include <set>
#include <span>

#include "base/files.h"
#include "base/text.h"
#include "base/words.h"
#include "base/xml.h"
#include "desk/help/book.h"

namespace desk {
namespace {

using base::XmlElement;

constexpr std::size_t max_book_bytes = 16 * base::mebibyte;

base::Error misplaced(const XmlElement& element) {
    return base::error_at(element, tr("<{element}> cannot stand inside <{parent}>",
                                      {{"element", base::name_of(element)},
                                       {"parent", base::name_of(*element.Parent()->ToElement())}}));
}

base::Error empty_element(const XmlElement& element) {
    return base::error_at(element, tr("<{element}> is empty", {{"element", base::name_of(element)}}));
}

// The children of an element that may hold no text of its own.
std::vector<const XmlElement*> elements_in(const XmlElement& parent) {
    std::vector<const XmlElement*> elements;
    for (const auto* node = parent.FirstChild(); node != nullptr; node = node->NextSibling()) {
        if (node->ToElement() != nullptr) elements.push_back(node->ToElement());
        if (node->ToText() != nullptr && !base::trim(node->Value()).empty()) {
            throw base::error_at(*node, tr("text cannot stand directly inside <{parent}>",
                                           {{"parent", base::name_of(parent)}}));
        }
    }
    return elements;
}

bool is_list(const XmlElement& element) {
    return base::name_of(element) == "ul" || base::name_of(element) == "ol";
}

void add_words(RichText& text, Span style, std::string_view words) {
    bool after_space =
        text.empty() || (text.back().kind == Span::Kind::words && text.back().text.ends_with(' '));
    style.text = words;
    auto kept = style.text.begin();
    for (const char letter : words) {
        const bool space = letter == ' ' || letter == '\n' || letter == '\t';
        if (!space || !after_space) *kept++ = space ? ' ' : letter;
        after_space = space;
    }
    style.text.erase(kept, style.text.end());
    if (!style.text.empty()) text.push_back(std::move(style));
}

std::string rows_in(const XmlElement& element) {
    std::string rows;
    const std::string text = base::text_of(element);
    for (std::string_view rest = text; !rest.empty();) {
        const std::string_view row = base::take_line(rest);
        if (!row.empty()) rows += (rows.empty() ? "" : "\n") + std::string(row);
    }
    return rows;
}

// Nothing is checked, so that a faulty one costs the reader no more than itself.
Span read_exercise(const XmlElement& element, std::string id, const std::string& file) {
    return {.kind = Span::Kind::exercise,
            .text = rows_in(element),
            .source = rows_in(element),
            .exercise = {std::move(id), base::lower(base::attribute(element, "goal")),
                         base::attribute(element, "mines"), file, element.GetLineNum()}};
}

// A row for each topic that has exercises.
Block steps_table(std::span<const Topic> topics) {
    Block table{.kind = Block::Kind::table};
    for (const Topic& topic : topics) {
        Span progress{.kind = Span::Kind::progress};
        for (const Span* span : spans_of(topic)) {
            if (span->kind == Span::Kind::exercise)
                progress.source += (progress.source.empty() ? "" : "\n") + span->exercise.id;
        }
        if (!progress.source.empty())
            table.rows.push_back({{{.text = topic.title, .link = topic.id}}, {progress}});
    }
    return table;
}

Span read_picture(const XmlElement& element, Span style) {
    style.text = base::attribute(element, "alt");
    if (base::name_of(element) == "img") {
        style.kind = Span::Kind::picture;
        style.source = base::required_attribute(element, "src");
        return style;
    }
    style.kind = Span::Kind::diagram;
    style.source = rows_in(element);
    if (style.source.empty()) throw empty_element(element);
    if (style.text.empty()) style.text = style.source;
    return style;
}

// "" unless the element is a link to a footnote.
std::string footnote_of(const XmlElement& element) {
    if (base::name_of(element) != "link") return "";
    if (!base::attribute(element, "to").empty() || !base::attribute(element, "command").empty()) return "";
    return base::lower(base::attribute(element, "footnote"));
}

void read_spans(const XmlElement& parent, const Span& style, RichText& text) {
    for (const auto* node = parent.FirstChild(); node != nullptr; node = node->NextSibling()) {
        if (node->ToText() != nullptr) add_words(text, style, node->Value());
        const XmlElement* element = node->ToElement();
        if (element == nullptr || (is_list(*element) && base::name_of(parent) == "li")) continue;
        // tinyxml2 drops a lone space between two elements, as in "<b>a</b> <i>b</i>".
        if (node->PreviousSibling() != nullptr && node->PreviousSibling()->ToElement() != nullptr) {
            add_words(text, style, " ");
        }
        const std::string name = base::name_of(*element);
        Span inner = style;
        if (name == "img" || name == "figure") {
            text.push_back(read_picture(*element, style));
            continue;
        }
        if (name == "b") {
            inner.bold = true;
        } else if (name == "i") {
            inner.italic = true;
        } else if (name == "link") {
            inner.command = base::lower(base::attribute(*element, "command"));
            inner.footnote = footnote_of(*element);
            if (inner.command.empty() && inner.footnote.empty())
                inner.link = base::lower(base::required_attribute(*element, "to"));
        } else {
            throw misplaced(*element);
        }
        read_spans(*element, inner, text);
    }
}

RichText read_text(const XmlElement& element, const Span& style = {}) {
    RichText text;
    read_spans(element, style, text);
    if (!text.empty() && text.back().kind == Span::Kind::words && text.back().text.ends_with(' ')) {
        text.back().text.pop_back();
    }
    return text;
}

void read_list(const XmlElement& list, int depth, std::vector<Block>& blocks) {
    int number = 0;
    for (const XmlElement* item : elements_in(list)) {
        if (base::name_of(*item) != "li") throw misplaced(*item);
        const std::string bullet = base::name_of(list) == "ol" ? std::to_string(++number) + "." : "•";
        blocks.push_back({Block::Kind::item, read_text(*item), bullet, depth});
        for (const auto* inner = item->FirstChildElement(); inner != nullptr;
             inner = inner->NextSiblingElement()) {
            if (is_list(*inner)) read_list(*inner, depth + 1, blocks);
        }
    }
}

Block read_table(const XmlElement& element) {
    Block table{.kind = Block::Kind::table};
    for (const XmlElement* row : elements_in(element)) {
        if (base::name_of(*row) != "tr") throw misplaced(*row);
        auto& cells = table.rows.emplace_back();
        for (const XmlElement* cell : elements_in(*row)) {
            const std::string name = base::name_of(*cell);
            if (name != "td" && name != "th") throw misplaced(*cell);
            cells.push_back(read_text(*cell, {.bold = name == "th"}));
        }
    }
    return table;
}

// What stands between commas, semicolons and line ends.
std::vector<std::string> phrases_in(std::string_view text) {
    std::string list;
    while (!text.empty()) {
        const char32_t sign = base::take_character(text);
        const bool parts = std::u32string_view(U";\n，；、").find(sign) != std::u32string_view::npos;
        base::append_character(list, parts ? U',' : sign);
    }
    std::vector<std::string> phrases;
    for (const std::string_view phrase : base::split(list, ',')) {
        if (!base::trim(phrase).empty()) phrases.emplace_back(base::trim(phrase));
    }
    return phrases;
}

std::vector<std::string> read_phrases(const XmlElement& element) {
    if (const XmlElement* child = element.FirstChildElement()) throw misplaced(*child);
    std::vector<std::string> phrases = phrases_in(base::text_of(element));
    if (phrases.empty()) throw empty_element(element);
    return phrases;
}

void read_word_rules(const XmlElement& element, WordRules& rules) {
    if (base::name_of(element) == "forms") {
        const std::vector<std::string> forms = read_phrases(element);
        for (const std::string& form : forms) rules.give_stem(form, forms.front());
        return;
    }
    rules.stemmer = base::attribute(element, "stemmer");
    if (!rules.has_known_stemmer())
        throw base::error_at(
            element, tr("libstemmer has no stemmer named {name}", {{"name", base::quoted(rules.stemmer)}}));
}

void read_content(const XmlElement& element, Topic& topic) {
    const std::string name = base::name_of(element);
    if (name == "p") {
        topic.blocks.push_back({Block::Kind::paragraph, read_text(element)});
    } else if (name == "h") {
        topic.blocks.push_back({Block::Kind::heading, read_text(element, {.bold = true})});
    } else if (name == "img" || name == "figure") {
        topic.blocks.push_back({Block::Kind::paragraph, {read_picture(element, {})}});
    } else if (is_list(element)) {
        read_list(element, 1, topic.blocks);
    } else if (name == "table") {
        topic.blocks.push_back(read_table(element));
    } else if (name == "keys") {
        topic.blocks.push_back({.kind = Block::Kind::keys});
    } else if (name == "glossary") {
        topic.is_glossary = true;
    } else if (name == "index") {
        topic.index.push_back(
            {base::required_attribute(element, "term"), base::attribute(element, "sub"), topic.id});
    } else {
        throw misplaced(element);
    }
}

}  // namespace

class BookReader {
public:
    // Where a topic stands in the tree.
    struct Place {
        std::string file;
        int depth = 0;
        bool hidden = false;
    };

    void read_file(const Place& place) {
        files_.insert(place.file);
        const std::string bytes = base::read_file(place.file, max_book_bytes);
        bytes_ += bytes.size();
        base::naming_file(place.file, [&] {
            if (bytes_ > max_book_bytes)
                throw base::Error(tr("with this file the book is larger than 16 MiB"));
            tinyxml2::XMLDocument document;
            const XmlElement& root = base::parse_xml(document, bytes, "book");
            if (!base::attribute(root, "version").empty() &&
                base::number_attribute(root, "version", 1, 1 << 30) > 1) {
                throw base::error_at(root, tr("this book is for a newer version of the game"));
            }
            if (book.title_.empty()) book.title_ = base::attribute(root, "title");
            if (book.rules_.empty()) book.rules_ = base::lower(base::attribute(root, "rules"));
            for (const XmlElement* element : elements_in(root)) {
                if (!read_part(*element, place)) throw misplaced(*element);
            }
            gather_footnote_links(root, place.file);
        });
    }

    // These wait for the end, since a link, an <ask> or the glossary may stand before what it refers to.
    void finish() {
        for (const auto& [id, fault] : footnote_links_) {
            if (book.find_footnote(id) == nullptr) throw base::FileError(fault);
        }
        for (Ask& ask : asks_) {
            if (book.find(ask.topic) == nullptr) throw base::FileError(ask.fault);
            std::ranges::move(ask.phrases, std::back_inserter(book.topics_[book.places_.at(ask.topic)].asks));
        }
        std::multimap<std::string, const Topic*> by_title;
        for (const auto& [id, note] : book.footnotes_) by_title.emplace(sort_key(note.title), &note);
        for (Topic& topic : book.topics_) {
            if (!topic.is_glossary) continue;
            for (const auto& [title, note] : by_title) {
                RichText& text = topic.blocks.emplace_back(note->blocks.front()).text;
                for (Span& span : text) span.footnote.clear();
                // The colon is translated, because Chinese has one of its own.
                const std::string term = tr("{title}: {excerpt}", {{"title", note->title}, {"excerpt", ""}});
                text.insert(text.begin(), {.text = term, .bold = true});
            }
        }
    }

    HelpBook book;

private:
    struct Ask {
        std::string topic;
        std::vector<std::string> phrases;
        base::FileError fault;  // if the topic never comes
    };

    // False unless the element is one of those that only the search reads.
    bool read_search_words(const XmlElement& element, const std::string& file) {
        const std::string name = base::name_of(element);
        if (name == "synonyms") {
            book.synonyms_.push_back({read_phrases(element), phrases_in(base::attribute(element, "for"))});
        } else if (name == "fillers") {
            std::ranges::copy(read_phrases(element), std::back_inserter(book.fillers_));
        } else if (name == "language" || name == "forms") {
            read_word_rules(element, book.word_rules_);
        } else if (name == "ask") {
            const XmlElement& parent = *element.Parent()->ToElement();
            const bool of_parent =
                base::name_of(parent) == "topic" && base::attribute(element, "topic").empty();
            const std::string id = base::lower(of_parent ? base::required_attribute(parent, "id")
                                                         : base::required_attribute(element, "topic"));
            const base::Error fault =
                base::error_at(element, tr("no topic has the id {id}", {{"id", base::quoted(id)}}));
            asks_.push_back({id, read_phrases(element), base::FileError(file, fault.what())});
        } else {
            return false;
        }
        return true;
    }

    void gather_footnote_links(const XmlElement& element, const std::string& file) {
        if (const std::string id = footnote_of(element); !id.empty() && !footnote_links_.contains(id)) {
            const base::Error fault =
                base::error_at(element, tr("no footnote has the id {id}", {{"id", base::quoted(id)}}));
            footnote_links_.emplace(id, base::FileError(file, fault.what()));
        }
        for (const auto* child = element.FirstChildElement(); child != nullptr;
             child = child->NextSiblingElement()) {
            gather_footnote_links(*child, file);
        }
    }

    void read_footnote(const XmlElement& element) {
        const std::string id = base::lower(base::required_attribute(element, "id"));
        const RichText text = read_text(element);
        if (text.empty()) throw empty_element(element);
        if (std::ranges::any_of(text, [](const Span& span) { return !span.command.empty(); }))
            throw base::error_at(element, tr("a footnote cannot link to a command"));
        Topic note{id,   base::required_attribute(element, "title"), 0,
                   true, {{Block::Kind::paragraph, text}},           {}};
        if (!book.footnotes_.emplace(id, std::move(note)).second)
            throw base::error_at(element, tr("another footnote has the id {id}", {{"id", base::quoted(id)}}));
    }

    bool read_part(const XmlElement& element, Place place) {
        const std::string name = base::name_of(element);
        if (name == "footnote") {
            read_footnote(element);
            return true;
        }
        if (name != "topic" && name != "include") return read_search_words(element, place.file);
        if (place.depth >= base::max_xml_depth)
            throw base::error_at(element, tr("topics are nested too deep"));
        if (name == "topic") {
            read_topic(element, place);
            return true;
        }
        const std::string file = base::required_attribute(element, "file");
        place.file = base::folder_of(place.file) + "/" + file;
        if (files_.contains(place.file) || files_.size() >= 64) {
            throw base::error_at(
                element, tr("{file} is included twice, or is the 65th file", {{"file", base::quoted(file)}}));
        }
        if (!base::exists(place.file))
            throw base::error_at(element, tr("{file} is missing", {{"file", base::quoted(file)}}));
        read_file(place);
        return true;
    }

    void read_topic(const XmlElement& element, const Place& place) {
        const std::size_t number = book.topics_.size();
        Topic& topic = book.topics_.emplace_back();
        topic.id = base::lower(base::required_attribute(element, "id"));
        topic.control = base::attribute(element, "for");
        // Translators: The title of a topic. {name} names a menu, a command, a dialog or a field.
        topic.title = topic.control.empty() ? base::required_attribute(element, "title")
                                            : tr("Help for {name}", {{"name", topic.control}});
        topic.depth = place.depth;
        topic.hidden = place.hidden || base::flag_attribute(element, "hidden");
        std::vector<std::string> ids = phrases_in(base::lower(base::attribute(element, "was")));
        ids.push_back(topic.id);
        for (const std::string& id : ids) {
            if (!book.places_.emplace(id, number).second)
                throw base::error_at(element,
                                     tr("another topic has the id {id}", {{"id", base::quoted(id)}}));
        }
        const Place inside{place.file, place.depth + 1, topic.hidden};
        int exercises = 0;
        std::optional<std::ptrdiff_t> steps;  // the place of their table, which must wait for the children
        for (const XmlElement* child : elements_in(element)) {
            if (read_part(*child, inside)) continue;
            Topic& own = book.topics_[number];
            if (base::name_of(*child) == "exercise") {
                const std::string id = own.id + "-" + std::to_string(++exercises);
                own.blocks.push_back({Block::Kind::paragraph, {read_exercise(*child, id, place.file)}});
            } else if (base::name_of(*child) == "steps") {
                steps = std::ssize(own.blocks);
            } else {
                read_content(*child, own);
            }
        }
        std::vector<Block>& blocks = book.topics_[number].blocks;
        if (steps)
            blocks.insert(blocks.begin() + *steps, steps_table(std::span(book.topics_).subspan(number + 1)));
    }

    std::set<std::string> files_;
    std::size_t bytes_ = 0;
    // For each id, what to say of its first link if the footnote never comes.
    std::map<std::string, base::FileError> footnote_links_;
    std::vector<Ask> asks_;
};

HelpBook HelpBook::read(const std::string& path) {
    BookReader reader;
    reader.read_file({path});
    reader.finish();
    if (reader.book.topics_.empty())
        throw base::FileError(path, base::error_on_line(1, tr("the book has no topic")).what());
    return std::move(reader.book);
}

}  // namespace desk
