#include <fmt/core.h>
#include <gmock/gmock.h>

#include <filesystem>

#include "base/error.h"
#include "base/text.h"
#include "desk/help/search.h"
#include "support/files.h"
#include "support/property.h"

namespace desk {
namespace {

using Ids = std::vector<std::string>;

struct Searched {
    explicit Searched(HelpBook read) : book(std::move(read)) {}

    Ids ids_for(const std::string& question) {
        Ids ids;
        for (const Answer& answer : search.answers(question)) ids.push_back(answer.topic->id);
        return ids;
    }

    HelpBook book;
    HelpSearch search{book};
};

Searched small_book() {
    const test::TempFolder folder;
    return Searched(HelpBook::read(folder.write("book.xml", R"(<book rules="rules">
        <fillers>how, do, i, a, the, what, is, my, it, to, high time</fillers>
        <synonyms>flag, mark</synonyms><synonyms>resign, give up</synonyms><synonyms for="rook">tower</synonyms>
        <topic id="rules" title="Rules"><ask>what do I do</ask><p>Read these words first. A café has a keyboard.</p></topic>
        <topic id="cafe" title="CAFÉ"><p>Nothing much is here.</p></topic>
        <topic id="indexed" title="Three"><index term="Cafe latte"/><p>Nothing more is here.</p></topic>
        <topic id="marking" title="Marking"><p>Squares are often covered. Button 2 marks a square.</p></topic>
        <topic id="mark-box" for="Marking" hidden="yes"><p>Squares are often covered. Button 2 marks a square.</p></topic>
        <topic id="resign" title="Resign"><p>Ends it, and not near or far.</p></topic>
        <topic id="rook" title="Rook"><ask># sign; high score</ask><p>It moves straight.</p></topic>
        <topic id="tower" title="Tower"><p>A high building.</p></topic>
        <topic id="glossary" title="Glossary"><glossary/></topic>
        <footnote id="a" title="Alpha">Comes before a zugzwang.</footnote>
        <footnote id="z" title="Zugzwang">Every move is bad.</footnote></book>)")));
}

TEST(HelpSearch, RanksTitleThenIndexThenTextAndIgnoresCaseAndAccents) {
    EXPECT_EQ(small_book().ids_for(" CÄFE, "), (Ids{"cafe", "indexed", "rules"}));
}

TEST(HelpSearch, TakesQuestionsFormsSynonymsSlipsAndUnfinishedWords) {
    Searched small = small_book();
    for (const char* question : {"How do I mark?", "marked", "flags", "falg", "markign", "flagg", "glag",
                                 "it is high time to flag", "fla", "my flag's xyzzy"})
        EXPECT_EQ(small.ids_for(question), (Ids{"marking", "mark-box"})) << question;
    EXPECT_EQ(small.ids_for("I give up"), Ids{"resign"});
    EXPECT_EQ(small.ids_for("keyb"), Ids{"rules"});
    EXPECT_EQ(small.ids_for("what do I do").at(0), "rules");
    EXPECT_EQ(small.ids_for("highscore").at(0), "rook");
    EXPECT_EQ(small.ids_for("what is # "), Ids{"rook"});
}

TEST(HelpSearch, SynonymsWithForLeadOneWay) {
    Searched small = small_book();
    EXPECT_THAT(small.ids_for("tower"), testing::UnorderedElementsAre("tower", "rook"));
    EXPECT_EQ(small.ids_for("rook"), Ids{"rook"});
}

TEST(HelpSearch, AnAnswerHasItsBestSentenceAndTheWordsThatMatched) {
    Searched small = small_book();
    const Answer answer = small.search.answers("how do I flag a square").at(0);
    EXPECT_EQ(answer.snippet, "Button 2 marks a square.");
    const Query& lit = answer.hits;
    EXPECT_TRUE(lit.hits("\"Marks,\"") && lit.hits("Squares"));
    EXPECT_FALSE(lit.hits("a") || lit.hits("remarks"));
    EXPECT_EQ(small.search.answers("zugzwang").at(0).snippet, "Zugzwang: Every move is bad.");
}

TEST(HelpSearch, APictureInASentenceIsReadAsItsText) {
    const test::TempFolder folder;
    Searched book(HelpBook::read(folder.write("book.xml", R"(<book>
        <topic id="number" title="Numbers"><p>A <figure>2</figure> has exactly two.</p></topic>
        <topic id="flag" title="Flags"><p>The button leaves <figure alt="a flag">F</figure>.</p></topic>
        <topic id="blank" title="Blank"><p> <figure>0</figure> This square is safe.</p></topic></book>)")));
    EXPECT_EQ(book.search.answers("exactly").at(0).snippet, "A 2 has exactly two.");
    EXPECT_EQ(book.search.answers("button").at(0).snippet, "The button leaves a flag.");
    EXPECT_EQ(book.search.answers("safe").at(0).snippet, "This square is safe.");
}

TEST(HelpSearch, WithNoAnswerThereAreWordsAndTopicsToOffer) {
    Searched small = small_book();
    EXPECT_EQ(small.ids_for("the kibbord"), Ids{});
    EXPECT_EQ(small.search.nearest_words("the kibborad"), Ids{"keyboard"});
    const std::vector<Answer> points = small.search.starting_points();
    ASSERT_EQ(points.size(), 2U);
    EXPECT_EQ(points[0].topic->id + ": " + points[0].snippet, "rules: Read these words first.");
}

TEST(HelpSearch, WhatIsTypedIsNeverQuerySyntax) {
    Searched small = small_book();
    for (const char* typed :
         {"\"rook", "rook*", "-rook", "^rook", "tokens:rook", "(rook", "rook AND", "{rook}:'; --"})
        EXPECT_EQ(small.ids_for(typed).at(0), "rook") << typed;
    EXPECT_EQ(small.ids_for("NOT"), Ids{"resign"});
    EXPECT_THAT(small.ids_for("_2"), testing::Not(testing::Contains("resign")));
    std::string endless;
    while (endless.size() < 100'000) endless += "rook ";
    EXPECT_EQ(small.ids_for(endless), Ids{"rook"});
    test::check_property([&](const std::string& bytes) {
        for (const Answer& answer : small.search.answers(bytes + " rook"))
            RC_ASSERT(small.book.find(answer.topic->id) != nullptr);
        RC_ASSERT(small.search.nearest_words(bytes).size() <= 3U);
    });
}

TEST(HelpSearch, CountsASwapAsOneSlip) {
    EXPECT_EQ(slips_between(U"flag", U"falg"), 1);
    EXPECT_EQ(slips_between(U"kitten", U"sitting"), 3);
    EXPECT_EQ(slips_between(U"", U"abc"), 3);
    EXPECT_EQ(slips_between(U"abc", U""), 3);
}

// A book with a topic for each text, whose id is its number.
Searched book_in(const std::string& rules, const std::vector<std::string>& texts) {
    std::string book = "<book>" + rules;
    for (std::size_t place = 0; place < texts.size(); ++place)
        book += fmt::format(R"(<topic id="{0}" title="T{0}"><p>{1}</p></topic>)", place, texts[place]);
    const test::TempFolder folder;
    return Searched(HelpBook::read(folder.write("book.xml", book + "</book>")));
}

TEST(HelpSearch, TakesGermanFormsUmlautsAndCompounds) {
    Searched german = book_in(R"(<language stemmer="de"/>)",
                              {"Die Größe der Felder.", "Fahnen löschen.", "Die Zeit im Spiel."});
    for (const char* question : {"GRÖSSE", "grosse", "Groesse", "des Feldes", "Feldergröße"})
        EXPECT_EQ(german.ids_for(question), Ids{"0"}) << question;
    EXPECT_EQ(german.ids_for("„Fahne“ loeschen"), Ids{"1"});
    EXPECT_EQ(german.search.nearest_words("läscken"), Ids{"löschen"});
}

TEST(HelpSearch, TakesSpanishWithOrWithoutAccents) {
    Searched spanish = book_in(R"(<language stemmer="es"/><forms>poner, pongo, puse</forms>)",
                               {"Abre la configuración. ¿Qué tamaño quieres tener tú?", "Poner banderas."});
    for (const char* question : {"configurar", "configuracion ", "¿tamano?"})
        EXPECT_EQ(spanish.ids_for(question), Ids{"0"}) << question;
    EXPECT_EQ(spanish.ids_for("puse"), Ids{"1"});
    EXPECT_EQ(spanish.search.answers("tamaño").at(0).snippet, "¿Qué tamaño quieres tener tú?");
}

TEST(HelpSearch, CountsRussianSlipsInLetters) {
    Searched russian = book_in(R"(<language stemmer="ru"/>)",
                               {"Это первое. Чёрный король ходит последним.", "Поставьте флажок."});
    for (const char* question : {"ЧЕРНОГО", "королём", "кроль ", "коорль", "посл"})
        EXPECT_EQ(russian.ids_for(question), Ids{"0"}) << question;
    const Answer answer = russian.search.answers("черные").at(0);
    EXPECT_EQ(answer.snippet, "Чёрный король ходит последним.");
    EXPECT_TRUE(answer.hits.hits("«Чёрный»"));
}

TEST(HelpSearch, FindsChineseWordsWithoutSpaces) {
    Searched chinese = book_in("<language/><fillers>怎么，的，我</fillers><synonyms>地雷、炸弹</synonyms>",
                               {"先看数字。右键可以标记地雷。", "记下目标的名字。", "按F2开始新的游戏。"});
    EXPECT_EQ(chinese.ids_for("我怎么标记？").at(0), "0");
    EXPECT_EQ(chinese.ids_for("目标").at(0), "1");
    EXPECT_EQ(chinese.ids_for("炸弹"), Ids{"0"});
    EXPECT_EQ(chinese.ids_for("我的Ｆ２"), Ids{"2"});
    EXPECT_EQ(chinese.search.answers("炸弹").at(0).snippet, "右键可以标记地雷。");
}

TEST(HelpSearch, AnUnknownStemmerIsAFaultOfTheBook) {
    EXPECT_THAT([] { book_in(R"(<language stemmer="xx"/>)", {"a"}); },
                testing::ThrowsMessage<base::FileError>(testing::HasSubstr("no stemmer named 'xx'")));
}

Searched& book_of_game(const std::string& game, const std::string& language = "en") {
    static std::map<std::string, Searched> books;
    const std::string folder = language == "en"
                                   ? test::source_file("help/")
                                   : test::built_program("../share/mined-game/locale/" + language + "/help/");
    const std::string file = folder + game + ".xml";
    if (!books.contains(file)) books.emplace(file, HelpBook::read(file));
    return books.at(file);
}

enum class Misses { shown, hidden };

// Each line has a game, a question and its useful topics. Prints and checks, for each game, the share of
// questions with one of those among the first three answers.
void expect_answers(const std::string& path, int least_percent, Misses misses,
                    const std::string& language = "en") {
    std::map<std::string, std::pair<int, int>> tallies;
    const std::string table = test::read(path);
    std::string_view rest = table;
    for (base::take_line(rest); !rest.empty();) {
        const auto cells = base::split(base::take_line(rest), '\t');
        const std::string game(cells.at(0));
        Searched& searched = book_of_game(game, language);
        Ids useful;
        for (const std::string_view id : base::split(cells.at(2), ' ')) {
            const Topic* topic = searched.book.find(id);  // The id may be that of a merged topic.
            ASSERT_NE(topic, nullptr) << game << " lacks " << id;
            useful.push_back(topic->id);
        }
        Ids first = searched.ids_for(std::string(cells[1]));
        first.resize(3);
        const bool answered = std::ranges::find_first_of(first, useful) != first.end();
        if (!answered && misses == Misses::shown)
            fmt::print("missed: {}: {} ({} {} {})\n", game, cells[1], first[0], first[1], first[2]);
        tallies[game].first += answered ? 1 : 0;
        ++tallies[game].second;
    }
    EXPECT_EQ(tallies.size(), 3U);
    for (const auto& [game, tally] : tallies) {
        fmt::print("{}: {} of {}\n", game, tally.first, tally.second);
        EXPECT_GE(100 * tally.first, least_percent * tally.second) << game;
    }
}

TEST(HelpQuestions, ThoseTunedOn) {
    expect_answers(test::source_file("tests/desk/questions/tuning.tsv"), 90, Misses::shown);
}

TEST(HelpQuestions, ThoseHeldOut) {
    expect_answers(test::source_file("tests/desk/questions/held-out.tsv"), 85, Misses::hidden);
}

TEST(HelpQuestions, ThoseWrittenAfterTuning) {
    expect_answers(test::source_file("tests/desk/questions/fresh.tsv"), 80, Misses::hidden);
}

TEST(HelpQuestions, TheSharedSample) {
    SKIP_WITHOUT_SHARED();
    expect_answers(test::shared_file("samples/help-questions.tsv"), 70, Misses::hidden);
}

TEST(HelpQuestions, EveryBookTellsHowToInstallUpdateAndRemove) {
    for (const char* game : {"mined", "klondike", "chess"}) {
        for (const auto& [question, id] : {std::pair{"get rid of this program", "uninstalling"},
                                           {"how do I uninstall", "uninstalling"},
                                           {"install it on my other laptop", "installing"},
                                           {"is there a new version", "updating"}})
            EXPECT_EQ(book_of_game(game).ids_for(question).at(0), id) << game << ": " << question;
    }
}

TEST(HelpQuestions, EveryTitleFindsItsTopic) {
    for (const char* game : {"mined", "klondike", "chess"}) {
        Searched& searched = book_of_game(game);
        EXPECT_EQ(searched.search.starting_points().size(), 3U) << game;
        for (const Topic& topic : searched.book.topics()) {
            // As the player sees it in a menu or on a field.
            const std::string name = topic.control.empty() ? topic.title : topic.control;
            EXPECT_THAT(searched.ids_for(name), testing::Contains(topic.id)) << game << ": " << name;
        }
    }
}

// Those that have their own words for the search.
std::vector<std::string> searched_languages() {
    std::vector<std::string> languages;
    for (const auto& entry : std::filesystem::directory_iterator(test::source_file("help/po"))) {
        if (entry.is_directory()) languages.push_back(entry.path().filename());
    }
    return languages;
}

class TranslatedQuestions : public testing::TestWithParam<std::string> {
protected:
    static std::string file(const char* name) {
        return test::source_file("tests/desk/questions/" + GetParam() + "/" + name);
    }
};

TEST_P(TranslatedQuestions, Tuning) {
    expect_answers(file("tuning.tsv"), 90, Misses::shown, GetParam());
}

TEST_P(TranslatedQuestions, Fresh) {
    expect_answers(file("fresh.tsv"), 80, Misses::hidden, GetParam());
}

GTEST_ALLOW_UNINSTANTIATED_PARAMETERIZED_TEST(TranslatedQuestions);
INSTANTIATE_TEST_SUITE_P(, TranslatedQuestions, testing::ValuesIn(searched_languages()),
                         [](const auto& each) { return each.param; });

}  // namespace
}  // namespace desk
