#include <fmt/core.h>
#include <gmock/gmock.h>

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
        <topic id="mark-box" title="Help for Marking" hidden="yes"><p>Squares are often covered. Button 2 marks a square.</p></topic>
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
    const Query lit(answer.hits);
    EXPECT_TRUE(lit.hits("\"Marks,\"") && lit.hits("Squares"));
    EXPECT_FALSE(lit.hits("a") || lit.hits("remarks"));
    EXPECT_EQ(small.search.answers("zugzwang").at(0).snippet, "Zugzwang: Every move is bad.");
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
    EXPECT_EQ(slips_between("flag", "falg"), 1);
    EXPECT_EQ(slips_between("kitten", "sitting"), 3);
    EXPECT_EQ(slips_between("", "abc"), 3);
    EXPECT_EQ(slips_between("abc", ""), 3);
}

Searched& book_of_game(const std::string& game) {
    static std::map<std::string, Searched> books;
    if (!books.contains(game))
        books.emplace(game, HelpBook::read(test::source_file("help/" + game + ".xml")));
    return books.at(game);
}

// Each line has a game, a question and its useful topics. Prints and checks, for each game, the share of
// questions with one of those among the first three answers.
void expect_answers(const std::string& path, int least_percent, bool prints_misses) {
    std::map<std::string, std::pair<int, int>> tallies;
    const std::string table = test::read(path);
    std::string_view rest = table;
    for (base::take_line(rest); !rest.empty();) {
        const auto cells = base::split(base::take_line(rest), '\t');
        const std::string game(cells.at(0));
        Searched& searched = book_of_game(game);
        const auto useful = base::split(cells.at(2), ' ');
        for (const std::string_view id : useful)
            EXPECT_NE(searched.book.find(id), nullptr) << game << " lacks " << id;
        Ids first = searched.ids_for(std::string(cells[1]));
        first.resize(3);
        const bool answered = std::ranges::find_first_of(first, useful) != first.end();
        if (!answered && prints_misses)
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
    expect_answers(test::source_file("tests/desk/questions/tuning.tsv"), 90, true);
}

TEST(HelpQuestions, ThoseHeldOut) {
    expect_answers(test::source_file("tests/desk/questions/held-out.tsv"), 85, false);
}

TEST(HelpQuestions, ThoseWrittenAfterTuning) {
    expect_answers(test::source_file("tests/desk/questions/fresh.tsv"), 80, false);
}

TEST(HelpQuestions, TheSharedSample) {
    SKIP_WITHOUT_SHARED();
    expect_answers(test::shared_file("samples/help-questions.tsv"), 70, false);
}

TEST(HelpQuestions, EveryTitleFindsItsTopic) {
    for (const char* game : {"mined", "klondike", "chess"}) {
        Searched& searched = book_of_game(game);
        EXPECT_EQ(searched.search.starting_points().size(), 3U) << game;
        for (const Topic& topic : searched.book.topics()) {
            // As the player sees it in a menu or on a field.
            const std::string name = topic.title.substr(topic.title.starts_with("Help for ") ? 9 : 0);
            EXPECT_THAT(searched.ids_for(name), testing::Contains(topic.id)) << game << ": " << name;
        }
    }
}

}  // namespace
}  // namespace desk
