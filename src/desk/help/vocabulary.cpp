#include "desk/help/vocabulary.h"

#include <algorithm>
#include <optional>

#include "base/text.h"

namespace desk {
namespace {

constexpr std::size_t longest_word = 24;  // that is worth a guess

// Shares of a word's weight.
constexpr double share_of_exact_word = 0.25;
constexpr double share_of_guess = 0.7;
constexpr double share_of_filler = 0.4;
constexpr double share_of_pair = 0.2;
constexpr double share_inside_phrase = 0.4;
constexpr double share_of_ideograph = 0.5;

// "9x9" has the shape of "30x16", and "Bxe5" that of "Nf3". It is "" for a word without a digit.
std::string shape_of(const Word& word) {
    std::string shape = "_";
    for (const char letter : word.text) {
        const char kind = letter >= '0' && letter <= '9' ? 'd' : 'a';
        if (shape.back() != kind) shape += kind;
    }
    return shape == "_a" ? "" : shape;
}

// Most Chinese words have two characters. Taking each two neighbours for one finds them without a dictionary.
bool may_be_one_word(const Word& first, const Word& second) {
    return first.is_ideograph && second.is_ideograph;
}

// Nothing if the one cannot be a slip for the other. A short word that the book lacks is more often another
// word than a slip, and few get the first letter wrong.
std::optional<int> distance_of_slip(const Word& typed, const Word& meant) {
    const auto slips_up_to = [](int most, std::u32string_view one, std::u32string_view other) {
        return std::abs(std::ssize(one) - std::ssize(other)) > most ? most + 1 : slips_between(one, other);
    };
    const auto length = typed.letters.size();
    const bool starts_alike = typed.letters[0] == meant.letters[0];
    const int allowed = length >= 7 && starts_alike ? 2 : length >= 3 ? 1 : 0;
    const int slips = slips_up_to(allowed, typed.letters, meant.letters);
    if (slips > allowed) {
        // Another form of the word.
        if (!starts_alike) return std::nullopt;
        const std::u32string stem = base::characters_of(typed.stem);
        const bool same_stem = stem.size() >= 5 && slips_up_to(1, stem, base::characters_of(meant.stem)) == 1;
        return same_stem ? std::optional(5) : std::nullopt;
    }
    if (std::ranges::is_permutation(typed.letters, meant.letters)) return 3 * slips - 1;
    if (length == 3 && (!starts_alike || meant.letters.size() < 4)) return std::nullopt;
    return 3 * slips + (starts_alike ? 0 : 1);
}

template <typename Ranked>
auto first_of(const Ranked& ranked, std::size_t most) {
    std::vector<typename Ranked::mapped_type> best;
    for (auto each = ranked.begin(); each != ranked.end() && best.size() < most; ++each)
        best.push_back(each->second);
    return best;
}

}  // namespace

Vocabulary::Vocabulary(const HelpBook& book) : rules_(book.word_rules()) {
    for (const std::string& filler : book.fillers()) {
        const std::vector<Word> words = rules_.words_of(filler);
        if (words.size() > 1) add_phrases(filler_phrases_, {filler}, "");
        if (words.size() != 1) continue;
        fillers_.insert(words[0].letters);
        know(words[0], 0);
    }
    int number = 0;
    for (const Synonyms& synonyms : book.synonyms()) {
        const std::string group = "_" + std::to_string(++number);
        add_phrases(in_questions_, synonyms.words, group);
        add_phrases(in_book_, synonyms.meant.empty() ? synonyms.words : synonyms.meant, group);
    }
}

void Vocabulary::know(const Word& word, int uses) {
    known_.try_emplace(word.letters, Known{word}).first->second.uses += uses;
    stem_uses_[word.stem] += uses;
}

void Vocabulary::add_phrases(Phrases& phrases, const std::vector<std::string>& texts,
                             const std::string& group) {
    for (const std::string& text : texts) {
        Phrase phrase{{}, group};
        for (const Word& word : rules_.words_of(text)) {
            know(word, 0);
            phrase.stems.push_back(word.stem);
        }
        if (!phrase.stems.empty()) phrases.emplace(phrase.stems.front(), phrase);
    }
}

std::vector<Token> Vocabulary::groups_in(const std::vector<Word>& words, const Phrases& phrases) {
    std::vector<Token> groups;
    for (std::size_t first = 0; first < words.size(); ++first) {
        for (auto [each, end] = phrases.equal_range(words[first].stem); each != end; ++each) {
            const auto& [stems, group] = each->second;
            const auto same = [](const std::string& stem, const Word& word) { return stem == word.stem; };
            // A group may list two forms of one word.
            const bool is_new = groups.empty() || groups.back().first != first || groups.back().name != group;
            if (is_new && stems.size() <= words.size() - first &&
                std::equal(stems.begin(), stems.end(), &words[first], same))
                groups.push_back({group, first, stems.size()});
        }
    }
    return groups;
}

std::vector<Token> Vocabulary::learn(const std::vector<Word>& words) {
    std::vector<Token> tokens = groups_in(words, in_book_);
    for (std::size_t place = 0; place < words.size(); ++place) {
        know(words[place], 1);
        tokens.push_back({words[place].stem, place});
        if (const std::string shape = shape_of(words[place]); !shape.empty())
            tokens.push_back({shape, place});
        if (place > 0 && may_be_one_word(words[place - 1], words[place]))
            tokens.push_back({words[place - 1].stem + words[place].stem, place - 1, 2});
    }
    return tokens;
}

// The words of the book that are least far from it, the commonest first.
std::vector<Word> Vocabulary::guesses_for(const Word& word, bool may_be_unfinished) const {
    std::multimap<std::pair<int, int>, Word> ranked;
    for (const auto& [letters, known] : known_) {
        const bool completes =
            letters.starts_with(word.letters) && (may_be_unfinished || word.letters.size() >= 4);
        if (const auto distance = completes ? 0 : distance_of_slip(word, known.word))
            ranked.emplace(std::pair(*distance, -known.uses), known.word);
    }
    if (ranked.empty()) return {};
    ranked.erase(ranked.upper_bound({ranked.begin()->first.first, 0}), ranked.end());
    return first_of(ranked, 4);
}

// "highscore" is "high score".
std::vector<Word> Vocabulary::halves_of(const Word& word) const {
    for (std::size_t cut = 3; cut + 3 <= word.letters.size(); ++cut) {
        const auto first = known_.find(word.letters.substr(0, cut));
        const auto second = known_.find(word.letters.substr(cut));
        if (first != known_.end() && second != known_.end()) return {first->second.word, second->second.word};
    }
    return {};
}

std::vector<Vocabulary::Reading> Vocabulary::readings_of(std::string_view question) const {
    const std::vector<Word> words = rules_.words_of(question);
    std::vector<Reading> readings;
    for (const Word& word : words) {
        if (readings.size() + 2 > most_words) break;
        // Typed without its accents, a word may get another stem than in the book.
        if (const auto same = known_.find(word.letters);
            same != known_.end() && !stem_uses_.contains(word.stem)) {
            readings.push_back({{same->second.word}});
            continue;
        }
        if (stem_uses_.contains(word.stem) || word.is_ideograph || !shape_of(word).empty() ||
            word.letters.size() > longest_word) {
            readings.push_back({{word}});
            continue;
        }
        const bool is_last = &word == &words.back() && !question.ends_with(' ');
        const std::vector<Word> guesses = guesses_for(word, is_last);
        const std::vector<Word> halves = halves_of(word);
        const bool is_close = !guesses.empty() && (guesses[0].letters.starts_with(word.letters) ||
                                                   slips_between(word.letters, guesses[0].letters) == 1);
        if (halves.empty() || is_close) {
            readings.push_back({guesses.empty() ? std::vector{word} : guesses, true});
        } else {
            for (const Word& half : halves) readings.push_back({{half}});
        }
    }
    return readings;
}

std::vector<Sense> Vocabulary::senses_of(std::string_view question) const {
    const std::vector<Reading> readings = readings_of(question);
    std::vector<Word> likeliest;
    likeliest.reserve(readings.size());
    for (const Reading& reading : readings) likeliest.push_back(reading.words.front());

    // The words of a phrase, as in "give up", mean less by themselves.
    std::vector<double> weights(readings.size(), 1);
    std::vector<bool> is_idle(readings.size());
    for (const Token& phrase : groups_in(likeliest, filler_phrases_)) {
        std::fill_n(&weights[phrase.first], phrase.count, share_inside_phrase);
        std::fill_n(is_idle.begin() + static_cast<int>(phrase.first), phrase.count, true);
    }
    std::map<std::size_t, Sense> phrases;
    for (const Token& group : groups_in(likeliest, in_questions_)) {
        if (group.count == 1 || is_idle[group.first]) continue;
        phrases[group.first].tokens.push_back(group.name);
        phrases[group.first].word = group.first;
        std::fill_n(&weights[group.first], group.count, share_inside_phrase);
    }
    std::vector<Sense> senses = first_of(phrases, most_words);
    for (std::size_t place = 0; place < readings.size(); ++place) {
        const bool filler = is_idle[place] || is_filler(likeliest[place]);
        double weight = weights[place] * (filler                     ? share_of_filler
                                          : readings[place].is_guess ? share_of_guess
                                                                     : 1);
        if (place > 0 && may_be_one_word(likeliest[place - 1], likeliest[place])) {
            const bool has_filler = filler || is_idle[place - 1] || is_filler(likeliest[place - 1]);
            senses.push_back({{likeliest[place - 1].stem + likeliest[place].stem},
                              has_filler ? share_of_pair : 1,
                              place,
                              has_filler});
        }
        if (likeliest[place].is_ideograph) weight *= share_of_ideograph;
        Sense exact{{}, weight, place, filler};
        Sense alike = exact;
        for (const Word& word : readings[place].words) {
            if (is_filler(word) && !filler) continue;
            if (const auto uses = stem_uses_.find(word.stem); uses != stem_uses_.end() && uses->second > 0)
                exact.tokens.push_back(word.stem);
            for (const Token& group : groups_in({word}, in_questions_)) alike.tokens.push_back(group.name);
        }
        if (const std::string shape = shape_of(likeliest[place]); exact.tokens.empty() && !shape.empty())
            alike.tokens.push_back(shape);
        if (place > 0)
            senses.push_back({{pair_of(likeliest[place - 1], likeliest[place])}, share_of_pair, place, true});
        if (!exact.tokens.empty() && !alike.tokens.empty()) {
            exact.weight *= share_of_exact_word;
            alike.weight -= exact.weight;
            // Where the synonyms lead one way only, the word itself still counts in full.
            std::ranges::copy(exact.tokens, std::back_inserter(alike.tokens));
        }
        senses.insert(senses.end(), {exact, alike});
    }
    return senses;
}

std::vector<std::string> Vocabulary::nearest_words(std::string_view question) const {
    std::vector<Word> words = rules_.words_of(question);
    std::erase_if(words,
                  [this](const Word& word) { return is_filler(word) || word.letters.size() > longest_word; });
    words.resize(std::min<std::size_t>(words.size(), 3));
    std::multimap<std::pair<int, int>, std::string> ranked;
    for (const auto& [letters, known] : known_) {
        if (known.uses == 0 || letters.size() < 4 || is_filler(known.word)) continue;
        for (const Word& word : words) {
            const int slips = slips_between(word.letters, letters);
            if (2 * slips > std::ssize(word.letters)) continue;
            ranked.emplace(std::pair(slips, -known.uses), known.word.text);
            break;
        }
    }
    return first_of(ranked, 3);
}

}  // namespace desk
