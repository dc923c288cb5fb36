#include "desk/help/search.h"

#include <fmt/core.h>

#include <algorithm>
#include <bitset>
#include <cmath>

#include "base/text.h"

namespace desk {
namespace {

constexpr std::size_t most_answers = 12;
constexpr double least_share_of_best = 0.13;

// These were tuned on tests/desk/questions/tuning.tsv.
constexpr double standing_unasked = 0.7;
constexpr double standing_of_glossary = 1.0;
constexpr double worth_of_title_alone = 2;
constexpr double worth_of_long_title = 1.3;
constexpr double power_of_asks = 0.3;
constexpr double standing_of_teaching = 1.1;
constexpr double power_of_phrase_share = 0.5;
constexpr double weight_of_phrases = 1.0;
constexpr double weight_of_subjects = 1.0;
constexpr double weight_of_bodies = 0.7;
constexpr double power_of_words_matched = 0.45;

// A picture in front of the words only illustrates them, but one among them is part of the sentence.
std::string words_in(const RichText& text) {
    std::string words;
    for (const Span& span : text) {
        if (span.kind == Span::Kind::words || !base::trim(words).empty()) words += span.text;
    }
    return std::string(base::trim(words));
}

// A row of a table counts as one, unless it holds the columns' headings.
std::vector<std::string> sentences_in(const Block& block) {
    std::vector<std::string> sentences;
    for (const auto& row : block.rows) {
        const bool is_heading = row.size() > 1 && !row.back().empty() && row.back().front().bold;
        if (is_heading && &row == block.rows.data()) continue;
        std::string& line = sentences.emplace_back();
        for (const RichText& cell : row) line += (line.empty() ? "" : ": ") + words_in(cell);
    }
    std::ranges::move(sentences_of(words_in(block.text)), std::back_inserter(sentences));
    return sentences;
}

// A topic that teaches stands above one for a menu item or a field, and that above one that nobody is
// expected to ask for.
double standing_of(const Topic& topic) {
    if (topic.is_glossary) return standing_of_glossary;
    if (topic.asks.empty() && (topic.hidden || topic.index.empty())) return standing_unasked;
    return std::pow(1 + topic.asks.size(), power_of_asks) *
           (topic.control.empty() ? standing_of_teaching : 1);
}

// Whoever types what they see in a menu or on a field wants its topic, however small.
double worth_of_naming(const std::vector<Word>& title, const std::vector<Word>& asked) {
    const auto same = [](const Word& one, const Word& other) { return one.stem == other.stem; };
    if (std::search(asked.begin(), asked.end(), title.begin(), title.end(), same) == asked.end()) return 1;
    return (title.size() > 1 ? worth_of_long_title : 1) *
           (title.size() == asked.size() ? worth_of_title_alone : 1);
}

}  // namespace

// How well a row or a topic fits the question.
struct HelpSearch::Fit {
    double score = 0;
    std::bitset<Vocabulary::most_words> words;  // of the question, without fillers
};

HelpSearch::HelpSearch(const HelpBook& book) : book_(book), vocabulary_(book) {
    for (int table = 0; table < table_count; ++table) {
        database_.execute(fmt::format(
            R"(CREATE VIRTUAL TABLE t{} USING fts5(tokens, content='', tokenize="ascii tokenchars '_'"))",
            table));
        inserts_.push_back(
            database_.prepare(fmt::format("INSERT INTO t{}(rowid, tokens) VALUES (?, ?)", table)));
        selects_.push_back(database_.prepare(fmt::format("SELECT rowid, -bm25(t{0}) FROM t{0}(?)", table)));
    }
    database_.execute("BEGIN");
    for (std::size_t place = 0; place < book.topics().size(); ++place) add_topic(place);
    database_.execute("COMMIT");
}

HelpSearch::Sentence HelpSearch::learn(std::string text) {
    std::vector<Word> words = book_.word_rules().words_of(text);
    std::vector<Token> tokens = vocabulary_.learn(words);
    return {std::move(text), std::move(words), std::move(tokens)};
}

void HelpSearch::add_row(Table table, std::size_t topic, std::span<const Sentence> sentences) {
    std::string tokens;
    int words = 0;
    for (const Sentence& sentence : sentences) {
        for (const Word& word : sentence.words) words += vocabulary_.is_filler(word) ? 0 : 1;
        for (std::size_t place = 1; table == phrases && place < sentence.words.size(); ++place)
            tokens.append(pair_of(sentence.words[place - 1], sentence.words[place])).append(" ");
        for (const Token& token : sentence.tokens) {
            if (table == phrases || token.count > 1 || !vocabulary_.is_filler(sentence.words[token.first]))
                tokens.append(token.name).append(" ");
        }
    }
    inserts_[table].with(std::ssize(rows_[table]), tokens).next();
    rows_[table].push_back({topic, words});
}

void HelpSearch::add_topic(std::size_t place) {
    const Topic& topic = book_.topics()[place];
    std::vector<Sentence> subject{learn(topic.control.empty() ? topic.title : topic.control)};
    for (const IndexEntry& entry : topic.index) subject.push_back(learn(entry.term + " " + entry.subterm));
    for (const std::string& ask : topic.asks) subject.push_back(learn(ask));
    for (const Sentence& phrase : subject) add_row(phrases, place, {&phrase, 1});
    add_row(subjects, place, subject);

    std::vector<Sentence>& body = sentences_.emplace_back(1, subject.front());
    for (const Block& block : topic.blocks) {
        const std::size_t start = body.size();
        for (std::string& sentence : sentences_in(block)) body.push_back(learn(std::move(sentence)));
        // Each entry of a glossary is a small topic.
        if (!topic.is_glossary || block.text.empty() || !block.text.front().bold) continue;
        const Sentence term = learn(block.text.front().text);
        add_row(phrases, place, {&term, 1});
        add_row(subjects, place, {&term, 1});
        add_row(bodies, place, std::span(body).subspan(start));
    }
    if (!topic.is_glossary) add_row(bodies, place, body);
}

// By topic, the fit of its best row. A token is only letters, digits and '_', so it is never query syntax.
std::map<std::size_t, HelpSearch::Fit> HelpSearch::fits_in(Table table, const std::vector<Sense>& senses) {
    std::vector<Fit> fits(rows_[table].size());
    for (const Sense& sense : senses) {
        std::map<std::size_t, double> best;
        for (const std::string& token : sense.tokens) {
            for (auto& rows = selects_[table].with('"' + token + '"'); rows.next();) {
                double& score = best[static_cast<std::size_t>(rows.number(0))];
                score = std::max(score, rows.real(1));
            }
        }
        for (const auto& [row, score] : best) {
            fits[row].score += sense.weight * score;
            if (!sense.is_filler) fits[row].words.set(sense.word);
        }
    }
    std::map<std::size_t, Fit> by_topic;
    for (std::size_t place = 0; place < fits.size(); ++place) {
        Fit& fit = fits[place];
        if (fit.score <= 0) continue;
        const Row& row = rows_[table][place];
        // A phrase that is only half asked is mostly about something else.
        if (table == phrases)
            fit.score *=
                std::pow(std::min(1.0, (static_cast<double>(fit.words.count()) + 0.5) / (row.words + 0.5)),
                         power_of_phrase_share);
        if (Fit& kept = by_topic[row.topic]; fit.score > kept.score) kept = fit;
    }
    return by_topic;
}

std::vector<Answer> HelpSearch::answers(std::string_view question) {
    const std::vector<Sense> senses = vocabulary_.senses_of(question);
    std::map<std::size_t, Fit> fits;
    for (const auto& [table, weight] : {std::pair{phrases, weight_of_phrases},
                                        {subjects, weight_of_subjects},
                                        {bodies, weight_of_bodies}}) {
        for (const auto& [topic, fit] : fits_in(table, senses)) {
            fits[topic].score += weight * fit.score;
            fits[topic].words |= fit.words;
        }
    }
    const bool only_fillers = std::ranges::all_of(senses, &Sense::is_filler);
    const std::vector<Word> asked = book_.word_rules().words_of(question);
    std::multimap<double, std::size_t, std::greater<>> ranked;
    for (auto& [topic, fit] : fits) {
        fit.score *= worth_of_naming(sentences_[topic].front().words, asked);
        const auto words = static_cast<double>(only_fillers ? 1 : fit.words.count());
        if (words > 0)
            ranked.emplace(
                fit.score * std::pow(words, power_of_words_matched) * standing_of(book_.topics()[topic]),
                topic);
    }
    std::vector<Answer> best;
    for (const auto& [score, topic] : ranked) {
        if (best.size() == most_answers || score < least_share_of_best * ranked.begin()->first) break;
        best.push_back(answer_from(topic, senses));
    }
    return best;
}

Answer HelpSearch::answer_from(std::size_t topic, const std::vector<Sense>& senses) const {
    std::map<std::string_view, std::size_t> wanted;
    for (const Sense& sense : senses) {
        for (const std::string& token : sense.tokens) {
            if (!sense.is_filler) wanted.emplace(token, sense.word);
        }
    }
    Answer answer{.topic = &book_.topics()[topic], .hits = Query(book_.word_rules())};
    std::size_t most = 0;
    for (const Sentence& sentence : sentences_[topic]) {
        std::set<std::size_t> matched;
        bool defines = false;
        for (const Token& token : sentence.tokens) {
            const auto found = wanted.find(token.name);
            if (found == wanted.end()) continue;
            matched.insert(found->second);
            defines = defines || (answer.topic->is_glossary && token.first == 0);
            for (const Word& word : std::span(sentence.words).subspan(token.first, token.count)) {
                if (!vocabulary_.is_filler(word)) answer.hits.add(word);
            }
        }
        // The title shows anyway, and a heading says too little.
        const bool says_enough = &sentence != sentences_[topic].data() && sentence.words.size() > 3;
        const std::size_t worth = 1 + matched.size() + (defines ? 2 : 0);
        if (says_enough && worth > most) {
            most = worth;
            answer.snippet = sentence.text;
        }
    }
    return answer;
}

std::vector<Answer> HelpSearch::starting_points() const {
    std::vector<Answer> points;
    for (std::size_t place = 0; place < book_.topics().size(); ++place) {
        const Topic& topic = book_.topics()[place];
        if (topic.id == book_.rules()) points.insert(points.begin(), answer_from(place, {}));
        if (topic.id == "keys"_topic.id || topic.is_glossary) points.push_back(answer_from(place, {}));
    }
    return points;
}

}  // namespace desk
