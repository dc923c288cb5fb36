#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <filesystem>
#include <regex>
#include <set>

#include "base/language.h"
#include "base/text.h"
#include "chess/formats/review_notes.h"
#include "chess/rules/piece_words.h"
#include "support/desktop.h"

namespace {

using testing::HasSubstr;

std::vector<std::string> catalogues_in(const std::string& folder) {
    std::vector<std::string> paths;
    for (const auto& entry : std::filesystem::directory_iterator(test::source_file(folder))) {
        if (entry.path().extension() == ".po") paths.push_back(entry.path());
    }
    return paths;
}

test::Finished check_catalogues(std::vector<std::string> paths) {
    paths.insert(paths.begin(), test::source_file("tests/words/check_catalogues.py"));
    return test::run(paths);
}

TEST(Catalogues, EveryTranslationKeepsItsPlacesMnemonicAndMarkup) {
    for (const char* folder : {"po", "help/po"}) {
        const test::Finished checked = check_catalogues(catalogues_in(folder));
        EXPECT_EQ(checked.status, 0) << checked.errors;
    }
}

TEST(Catalogues, TheCheckNamesEachKindOfFault) {
    const test::TempFolder folder;
    const test::Finished checked =
        check_catalogues({folder.write("ru.po", R"(msgid ""
msgstr "Plural-Forms: nplurals=2; plural=n%10 != 1;\n"

msgid "Saved as {file}."
msgstr "{Datei}"

msgid "~New"
msgstr "Neu"

msgid "One move"
msgid_plural "{count} moves"
msgstr[0] "one, but also for 21"
msgstr[1] "{count}"

msgid "{a} and {b}"
msgstr "{b}, {a}"
)"),
                          folder.write("books.po", R"(msgid "<link to=\"a\">A</link>"
msgstr "<link to=\"b\">A</link>"

msgid "<b>B</b>"
msgstr "<b>B"
)")});
    EXPECT_EQ(checked.status, 1);
    for (const char* fault :
         {"places differ from the English: 'Saved", "mnemonics (~) as the English: '~New'",
          "places differ from the English: 'One move'", "links or pictures", "broken"})
        EXPECT_THAT(checked.errors, HasSubstr(fault));
    EXPECT_THAT(checked.errors, testing::Not(HasSubstr("{a}")));
}

// A real locale, because from glibc 2.39 on gettext translates nothing under C.UTF-8. Empty if the system has
// no sources to make one from.
test::Environment german_locale() {
    static const test::TempFolder folder;
    static const bool made =
        test::run({"localedef", "-i", "de_DE", "-f", "UTF-8", folder / "de_DE.UTF-8"}).status == 0;
    if (!made) return {};
    return {{"LOCPATH", folder.path()}, {"LC_ALL", "de_DE.UTF-8"}};
}

std::string keys_topic_with(test::Environment environment) {
    environment.insert({{"LANGUAGE", ""}, {"LC_ALL", ""}, {"LC_MESSAGES", ""}, {"LANG", ""}});
    return test::run({test::built_program("mined"), "help", "--topic", "keys"}, environment).output;
}

TEST(Language, FollowsTheDesktop) {
    const std::string english = keys_topic_with({});
    ASSERT_THAT(english, testing::StartsWith("Keys help"));
    for (const char* name : {"LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"})
        EXPECT_THAT(keys_topic_with({{name, "xx_YY.UTF-8"}}), testing::StartsWith("Ké")) << name;
    EXPECT_THAT(keys_topic_with({{"LANGUAGE", "zz:xx"}, {"LANG", "en_US.UTF-8"}}), testing::StartsWith("Ké"));
    EXPECT_EQ(keys_topic_with({{"LANGUAGE", "en_GB:xx"}}), english);
    EXPECT_EQ(keys_topic_with({{"LANGUAGE", "xx"}, {"LC_ALL", "C"}}), english);
    EXPECT_EQ(keys_topic_with({{"LANG", "zz_ZZ"}}), english);
}

TEST(Language, ASubcommandListsItsOptionsUnderOneTranslatedHeading) {
    const std::string help = test::run({test::built_program("mined"), "drill", "--help"},
                                       {{"LANGUAGE", "de"}, {"LC_ALL", "de_DE.UTF-8"}})
                                 .output;
    EXPECT_THAT(help, HasSubstr("Optionen:\n  -h,--help"));
    EXPECT_THAT(help, testing::Not(HasSubstr("Options:")));
}

TEST(Language, AChineseGlossaryHasTheChineseColon) {
    const std::string glossary = test::run({test::built_program("mined"), "help", "--topic", "glossary"},
                                           {{"LANGUAGE", "zh_CN"}, {"LC_ALL", "zh_CN.UTF-8"}})
                                     .output;
    EXPECT_THAT(glossary, HasSubstr("3BV："));
}

TEST(Language, OutputForProgramsIsTheSameInEveryLanguage) {
    test::Environment foreign = german_locale();
    foreign["LANGUAGE"] = "xx";
    const std::string inputs = test::source_file("tests/released/inputs/");
    for (std::vector<std::string> command :
         std::vector<std::vector<std::string>>{{"mined", "solve", "--json", inputs + "positions.txt"},
                                               {"mined", "replay", "--json", inputs + "game.rawvf"}}) {
        command[0] = test::built_program(command[0]);
        const test::Finished english = test::run(command, {{"LC_ALL", "C"}});
        ASSERT_EQ(english.status, 0) << english.errors;
        EXPECT_EQ(test::run(command, foreign).output, english.output);
    }
}

TEST(LocaleDeathTest, DatesAndDecimalsInWindowsFollowIt) {
    const test::Environment german = german_locale();
    if (german.empty()) GTEST_SKIP() << "needs the package locales";
    const auto print_in_german = [&] {
        for (const auto& [name, value] : german) ::setenv(name.c_str(), value.c_str(), 1);
        ::setenv("TZ", "UTC", 1);
        ::tzset();
        std::fputs((base::shown_date_and_time(1798207500) + " " + base::shown_decimal(2.5, 2)).c_str(),
                   stderr);
        std::_Exit(0);
    };
    EXPECT_EXIT(print_in_german(), testing::ExitedWithCode(0), "25.12.2026 14:05 2,50");
}

TEST(LanguageDeathTest, ChessPutsNoSpaceBetweenChineseSentences) {
    const auto print_in_chinese = [] {
        base::use_language("zh_CN");
        const chess::Position start;
        const std::string stored = "Blunder. e4 was better.";
        const auto review = chess::review_words("{[%review blunder e2e4] " + stored + "}", start);
        const std::string words = chess::piece_words(start, chess::parse_square("b1").value_or(0));
        std::fputs((review.as_shown(stored) + words).c_str(), stderr);
        std::_Exit(words.find("。 ") == std::string::npos ? 0 : 1);
    };
    EXPECT_EXIT(print_in_chinese(), testing::ExitedWithCode(0), "。e4");
}

struct Walk {
    std::set<std::string> windows;  // by their help topics
    std::string faults;
};

// tests/words/inspection.cpp says what it looks for.
const Walk& walk(const std::string& program, const std::string& language) {
    static std::map<std::string, Walk> walks;
    const auto [place, is_new] = walks.try_emplace(program + language);
    Walk& found = place->second;
    if (!is_new) return found;
    static const test::Desktop desktop("openbox", "1024x600");
    const test::TempFolder home;
    test::Environment environment = desktop.environment(home.path());
    environment.merge(german_locale());
    environment["LANGUAGE"] = language;
    test::Process walker({test::built_program("../tests/walk_" + program)}, environment);
    if (walker.wait(300) != 0) found.faults = "It failed: " + walker.errors();
    const std::string output = walker.output();
    for (const std::string_view line : base::split(base::trim(output), '\n')) {
        if (const std::string_view seen = "Seen: "; line.starts_with(seen)) {
            found.windows.emplace(line.substr(seen.size()));
        } else {
            found.faults.append(line).append("\n");
        }
    }
    return found;
}

class EveryWindow : public testing::TestWithParam<std::tuple<std::string, std::string>> {};

TEST_P(EveryWindow, HasWholeTextsAndDistinctMnemonicsOnASmallScreen) {
    EXPECT_EQ(std::apply(walk, GetParam()).faults, "");
}

// The topics with which the source in that folder makes its windows.
std::set<std::string> windows_made_in(const std::string& folder) {
    // From a call that makes one, or from a constructor's base, to the first semicolon or brace.
    const std::string making =
        R"((\b(create<[\w:]+>|create_ending|confirm)|: (pm::)?(Dialog|Window|MainWindow))\()";
    const test::Finished found = test::run(
        {"grep", "-rhzoP", making + R"(([^;{]|\{\{|\{\w+\})*)", test::source_file("src/" + folder)});
    const std::regex topic(R"re("([\w-]+)"_topic)re");
    std::set<std::string> topics;
    for (std::sregex_iterator each(found.output.begin(), found.output.end(), topic), end; each != end; ++each)
        topics.insert(each->str(1));
    return topics;
}

// If a window is not reached, add a way to it to tests/words/scenes.cpp. If one is not found in the source,
// teach windows_made_in() how it is made.
TEST(Walk, ReachesEveryKindOfWindowInTheSource) {
    std::set<std::string> reached_in_toolkit;
    for (const auto& [folder, program] :
         {std::pair{"mined", "mined"}, {"klondike", "klondike"}, {"chess", "os2chess"}}) {
        const std::set<std::string>& reached = walk(program, "xx").windows;
        const std::set<std::string> own = windows_made_in(folder);
        EXPECT_THAT(reached, testing::IsSupersetOf(own)) << folder;
        std::ranges::set_difference(reached, own,
                                    std::inserter(reached_in_toolkit, reached_in_toolkit.end()));
    }
    EXPECT_THAT(reached_in_toolkit, testing::ContainerEq(windows_made_in("pm")));
}

std::vector<std::string> all_languages() {
    std::vector<std::string> languages{"en", "xx"};
    for (const std::string& path : catalogues_in("po"))
        languages.push_back(std::filesystem::path(path).stem());
    return languages;
}

INSTANTIATE_TEST_SUITE_P(Games, EveryWindow,
                         testing::Combine(testing::Values("mined", "klondike", "os2chess"),
                                          testing::ValuesIn(all_languages())),
                         [](const auto& test) {
                             return std::get<0>(test.param) + "_" + std::get<1>(test.param);
                         });

}  // namespace
