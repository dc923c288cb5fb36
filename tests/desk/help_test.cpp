#include <fmt/core.h>
#include <gtest/gtest.h>

#include "desk/help/book.h"
#include "support/errors.h"
#include "support/files.h"

namespace desk {
namespace {

HelpBook book_from(const std::string& topics) {
    const test::TempFolder folder;
    return HelpBook::read(folder.write("book.xml", "<book>" + topics + "</book>"));
}

// Without the folder.
std::string fault_in(const std::string& bytes) {
    const test::TempFolder folder;
    const std::string path = folder.write("book.xml", bytes);
    const std::string error = test::error_of([&] { HelpBook::read(path); });
    return error.starts_with(path) ? error.substr(folder.path().size() + 1) : error;
}

TEST(HelpBook, ReadsEveryKindOfContent) {
    const HelpBook book = book_from(R"(<topic id="a" title="A &amp; B">
        <h>Head</h>
        <p>One   <b>bold <i>both</i></b> <link to="B">there</link>,
           <img src="x.png" alt="[x]"/> end </p>
        <ol><li>First<ul><li>Inner</li></ul></li><li>Second</li></ol>
        <table><tr><th>K</th><td>V</td></tr></table>
        <figure>
          1 H
          F 0
        </figure></topic>)");
    const Topic& topic = *book.find("a");
    EXPECT_EQ(topic.title, "A & B");
    EXPECT_EQ(
        plain_text(topic),
        "Head\n\nOne bold both there, [x] end\n\n1. First\n\n  • Inner\n\n2. Second\n\nK\tV\n\n1 H\nF 0\n");
    const RichText& text = topic.blocks[1].text;
    EXPECT_TRUE(text[2].bold && text[2].italic);
    EXPECT_EQ(text[4].link, "b");
    EXPECT_EQ(text[6].source, "x.png");
}

TEST(HelpBook, ACommentAmongTheRowsOfADiagramDropsNone) {
    const HelpBook book = book_from(R"(<topic id="a" title="A">
        <figure>1 H <!-- the corner -->
          F 0</figure>
        <exercise>H H
          <!-- 2 2 -->
          1 1</exercise></topic>)");
    EXPECT_EQ(plain_text(*book.find("a")), "1 H\nF 0\n\nH H\n1 1\n");
}

TEST(HelpBook, HiddenTopicsAndTheirChildrenAreSkippedInOrder) {
    const HelpBook book = book_from(R"(<topic id="a" title="A"><topic id="b" title="B" hidden="yes">
        <topic id="c" title="C"/></topic><topic id="d" title="D"/></topic>)");
    EXPECT_TRUE(book.find("c")->hidden);
    EXPECT_EQ(book.find("d")->depth, 1);
    EXPECT_EQ(book.neighbour(*book.find("a"), 1)->id, "d");
    EXPECT_EQ(book.neighbour(*book.find("a"), -1), nullptr);
    EXPECT_EQ(book.neighbour(*book.find("d"), 1), nullptr);
}

TEST(HelpBook, AMergedTopicKeepsItsOldIds) {
    const test::TempFolder folder;
    const HelpBook book =
        HelpBook::read(folder.write("book.xml", "<book><topic id='new' title='N' was='Old, older'/></book>"));
    EXPECT_EQ(book.find("old"), &book.topics().at(0));
    EXPECT_EQ(book.find("older"), &book.topics().at(0));
    const std::string clash = folder.write(
        "clash.xml", "<book><topic id='a' title='A'/>\n<topic id='b' title='B' was='a'/></book>");
    EXPECT_EQ(test::error_of([&] { HelpBook::read(clash); }),
              clash + ": line 2: another topic has the id 'a'");
}

TEST(HelpBook, IndexHasTwoSortedLevels) {
    const HelpBook book =
        book_from(R"(<topic id="a" title="A"><index term="zebra"/><index term="Été" sub="late"/></topic>
        <topic id="b" title="Bee"><index term="Zebra"/><index term="Été" sub="Early"/><index term="fig"/></topic>)");
    std::string lines;
    for (const IndexEntry& entry : book.index())
        lines += entry.term + "/" + entry.subterm + ">" + entry.topic + " ";
    EXPECT_EQ(lines, "Été/>b Été/Early>b Été/late>a fig/>b zebra/>a Zebra/Bee>b ");
}

TEST(HelpBook, ReadsAFileAsPeopleSaveIt) {
    const test::TempFolder folder;
    const std::string latin =
        "<BOOK>\r\n\r\n<Topic ID=\"A\" Title=\"Caf\xE9\">  \r\n<P>x</P></Topic></BOOK>\r\n";
    for (const std::string& bytes :
         {latin, "\xEF\xBB\xBF" + latin, "\r\n<?xml version=\"1.0\"?>\r\n" + latin}) {
        EXPECT_EQ(HelpBook::read(folder.write("book.xml", bytes)).find("a")->title, "Café");
    }
}

TEST(HelpBook, AFaultNamesItsFileAndLine) {
    EXPECT_EQ(fault_in("<book>\n<topic id='a' title='A'>\n<p>x</topic></book>"),
              "book.xml: line 3: the element that starts here has no matching end tag");
    EXPECT_EQ(fault_in("<book>\n<topic id='a'/></book>"),
              "book.xml: line 2: <topic> needs the attribute 'title'");
    EXPECT_EQ(fault_in("<book><topic id='a' title='A'/>\n<topic id='a' title='B'/></book>"),
              "book.xml: line 2: another topic has the id 'a'");
    EXPECT_EQ(fault_in("<book><topic id='a' title='A'>\n\n<blink/></topic></book>"),
              "book.xml: line 3: <blink> cannot stand inside <topic>");
    EXPECT_EQ(fault_in("<book>\n<include file='gone.xml'/></book>"),
              "book.xml: line 2: 'gone.xml' is missing");
    EXPECT_EQ(fault_in("<book><include file='book.xml'/></book>"),
              "book.xml: line 1: 'book.xml' is included twice, or is the 65th file");
    EXPECT_EQ(fault_in("<book version='2'/>"),
              "book.xml: line 1: this book is for a newer version of the game");
    EXPECT_EQ(fault_in(""), "book.xml: line 1: the file is empty");
}

TEST(HelpBook, FootnotesFollowTheirTopicOnceEachInPlainText) {
    const HelpBook book = book_from(R"(<topic id="a" title="A">
        <p><link footnote="BV">3BV</link> and <link footnote="bv">again</link></p>
        <footnote id="a" title="Opening">Blanks; see <link footnote="bv">3BV</link>.</footnote></topic>
        <footnote id="Bv" title="3BV">One for each <link footnote="a">opening</link>.</footnote>
        <topic id="b" title="B"><p><link to="a" footnote="ignored">None</link></p></topic>)");
    EXPECT_EQ(plain_text(book.with_footnotes(*book.find("a"))),
              "3BV and again\n\nNotes\n\n3BV: One for each opening.\n\nOpening: Blanks; see 3BV.\n");
    EXPECT_EQ(plain_text(book.with_footnotes(*book.find("b"))), "None\n");
    EXPECT_EQ(book.topics().size(), 2U);
    EXPECT_EQ(book.find("bv"), nullptr);
}

TEST(HelpBook, ABadFootnoteNamesItsFileAndLine) {
    const auto fault = [](const std::string& text) {
        return fault_in("<book><topic id='a' title='A'>\n" + text + "</topic></book>").substr(10);
    };
    EXPECT_EQ(fault("<p><link footnote='x'>y</link></p>"), "line 2: no footnote has the id 'x'");
    EXPECT_EQ(fault("<footnote id='x' title='X'> </footnote>"), "line 2: <footnote> is empty");
    EXPECT_EQ(fault("<footnote id='x'>y</footnote>"), "line 2: <footnote> needs the attribute 'title'");
    EXPECT_EQ(fault("<footnote id='x' title='X'>y</footnote>\n<footnote id='X' title='X'>y</footnote>"),
              "line 3: another footnote has the id 'x'");
    EXPECT_EQ(fault("<footnote id='x' title='X'><p>y</p></footnote>"),
              "line 2: <p> cannot stand inside <footnote>");
    EXPECT_EQ(fault("<footnote id='x' title='X'><link command='new'>y</link></footnote>"),
              "line 2: a footnote cannot link to a command");

    const test::TempFolder folder;
    const std::string part = folder.write(
        "part.xml", "<book><topic id='a' title='A'>\n\n<p><link footnote='x'>y</link></p></topic></book>");
    const std::string book = folder.write("book.xml", "<book><include file='part.xml'/></book>");
    EXPECT_EQ(test::error_of([&] { HelpBook::read(book); }), part + ": line 3: no footnote has the id 'x'");
}

TEST(HelpBook, ReadsTheWordsThatOnlyTheSearchUses) {
    const HelpBook book = book_from(R"(<ask topic="A">early</ask><fillers>the, a</fillers>
        <topic id="a" title="A"><ask>how to win; goal,
          <!-- note -->aim</ask><p>Text</p></topic>
        <synonyms>mine, land mine</synonyms><synonyms for="flag, mark">pin</synonyms>)");
    using Words = std::vector<std::string>;
    EXPECT_EQ(book.find("a")->asks, (Words{"early", "how to win", "goal", "aim"}));
    EXPECT_EQ(plain_text(*book.find("a")), "Text\n");
    EXPECT_EQ(book.fillers(), (Words{"the", "a"}));
    ASSERT_EQ(book.synonyms().size(), 2U);
    EXPECT_EQ(book.synonyms()[0].words, (Words{"mine", "land mine"}));
    EXPECT_EQ(book.synonyms()[1].meant, (Words{"flag", "mark"}));

    EXPECT_EQ(fault_in("<book><topic id='a' title='A'/>\n<ask topic='b'>x</ask></book>"),
              "book.xml: line 2: no topic has the id 'b'");
    EXPECT_EQ(fault_in("<book>\n<ask>x</ask></book>"), "book.xml: line 2: <ask> needs the attribute 'topic'");
    EXPECT_EQ(fault_in("<book>\n<synonyms> , </synonyms></book>"), "book.xml: line 2: <synonyms> is empty");
}

TEST(HelpBook, TheGlossaryListsEveryFootnoteByTitle) {
    const HelpBook book =
        book_from(R"(<footnote id="a" title="Zero">See <link footnote="b">it</link>.</footnote>
        <topic id="g" title="Glossary"><p>Words.</p><glossary/></topic>
        <footnote id="b" title="chord">Both buttons.</footnote>)");
    EXPECT_EQ(plain_text(book.with_footnotes(*book.find("g"))),
              "Words.\n\nchord: Both buttons.\n\nZero: See it.\n");
}

TEST(HelpBook, TheIndexAndTheGlossaryFollowTheOrderOfEachLanguage) {
    const std::vector<std::vector<std::string>> dictionaries{
        {"Abzug", "Änderung", "Anfang", "Maße", "Mast", "Zug"},
        {"ánimo", "Anzuelo", "año", "apertura"},
        {"ежевика", "ёлка", "Игра", "иней", "йод", "карта"},
        {"3BV", "安全", "标记", "地雷", "旗子", "提示", "序号"}};
    for (const std::vector<std::string>& words : dictionaries) {
        std::string entries;
        std::string notes;
        std::string glossary;
        for (const std::string& word : words) {
            entries.insert(0, "<index term='" + word + "'/>");
            notes.insert(0, fmt::format("<footnote id='{0}' title='{0}'>x</footnote>", word));
            glossary += (glossary.empty() ? "" : "\n") + word + ": x\n";
        }
        const HelpBook book =
            book_from(fmt::format("<topic id='g' title='G'><glossary/>{}</topic>{}", entries, notes));
        std::vector<std::string> terms;
        for (const IndexEntry& entry : book.index()) terms.push_back(entry.term);
        EXPECT_EQ(terms, words);
        EXPECT_EQ(plain_text(*book.find("g")), glossary);
    }
}

TEST(HelpBook, LimitsHoldJustUnderAndJustOver) {
    const auto nested = [](int depth) {
        std::string text = "x";
        for (int level = 3; level < depth; ++level) text.insert(0, "<b>").append("</b>");
        return "<book><topic id='a' title='A'><p>" + text + "</p></topic></book>";
    };
    EXPECT_EQ(fault_in(nested(64)), "no error");
    EXPECT_EQ(fault_in(nested(65)), "book.xml: line 1: elements are nested more than 64 deep");
    std::string full = nested(3);
    full.resize(16 << 20, ' ');
    EXPECT_EQ(fault_in(full), "no error");
    EXPECT_NE(fault_in(full + " ").find("16 MiB"), std::string::npos);
}

TEST(HelpBook, KeysComeFromTheCommandTable) {
    HelpBook book = book_from("<topic id='keys' title='Keys'><keys/></topic>");
    book.list_keys({{{.id = "game",
                      .label = "~Game",
                      .topic = {"g"},
                      .items = {{"new", "~New game", {keys::ctrl('N'), 'N', keys::function(2)}, {"new"}},
                                separator(),
                                {"x", "No key", {}, {"x"}}}}}});
    EXPECT_EQ(plain_text(*book.find("keys")), "Key\tCommand\nCtrl+N, N or F2\tNew game\n");
}

TEST(Commands, AKeyFindsItsEnabledCommand) {
    const Commands table{{{"off", "Off", {keys::space}, {"t"}, {}, [] { return false; }}},
                         {{"on", "On", {keys::enter, keys::space}, {"t"}}}};
    EXPECT_EQ(table.with_key(keys::space)->id, "on");
    EXPECT_EQ(table.with_key(keys::shift(keys::space)), nullptr);
    EXPECT_EQ(table.with_key({}), nullptr);
}

TEST(Commands, OnlyATildeAndATabAreMarkup) {
    const Caption caption("E~xit\tnote");
    EXPECT_EQ(caption.text + "|" + caption.note, "Exit|note");
    EXPECT_EQ(caption.key(), U'X');
    EXPECT_EQ(Caption("Игр~а").key(), U'А');
    EXPECT_EQ(Caption("Men~ü").key(), U'Ü');
    EXPECT_EQ(Caption("打开(~O)...").key(), U'O');
    EXPECT_EQ(Caption("打开(~O)...").name(), "打开...");
    EXPECT_EQ(Caption("~~a @b &c_/").text, "~a @b &c_/");
    EXPECT_EQ(Caption("~~a").key(), U'\0');
}

}  // namespace
}  // namespace desk
