#include <gmock/gmock.h>

#include <filesystem>
#include <nlohmann/json.hpp>

#include "base/text.h"
#include "support/process.h"

namespace mined {
namespace {

TEST(HelpCommand, PrintsTheRankedTopics) {
    const test::Finished plain = test::run_program("mined", {"help", "what", "is", "chording?"});
    EXPECT_EQ(plain.status, 0);
    EXPECT_THAT(plain.output, testing::HasSubstr("Clearing around a number [clear-around]\n    "));

    const test::Finished json = test::run_program("mined", {"help", "stop the \"timer\xFF", "--json"});
    std::vector<std::string> ids;
    for (std::string_view rest = json.output; !rest.empty();) {
        const auto answer = nlohmann::json::parse(base::take_line(rest));
        EXPECT_NE(answer.at("title"), "");
        EXPECT_NE(answer.at("snippet"), "");
        ids.push_back(answer.at("id"));
    }
    EXPECT_THAT(ids, testing::Contains("pause"));
}

TEST(HelpCommand, OffersTheRulesWhenNothingAnswers) {
    const test::Finished none = test::run_program("mined", {"help", "qqqq"});
    EXPECT_EQ(none.status, 0);
    EXPECT_THAT(none.errors, testing::StartsWith("mined: nothing was found for 'qqqq'."));
    EXPECT_THAT(none.output, testing::StartsWith("Playing Mined Game [how-to-play]\n"));
    EXPECT_EQ(test::run_program("mined", {"help"}).output, none.output);
}

TEST(HelpCommand, PrintsATopicWithItsFootnotes) {
    const test::Finished topic = test::run_program("mined", {"help", "--topic", "High-Scores"});
    EXPECT_THAT(topic.output, testing::StartsWith("Help for High scores\n\nShows the"));
    EXPECT_THAT(topic.output, testing::HasSubstr("\nNotes\n\n3BV/s: "));
    for (const std::string_view line : base::split(topic.output, '\n')) EXPECT_LT(line.size(), 80U);

    const test::Finished missing = test::run_program("mined", {"help", "--topic", "nope"});
    EXPECT_EQ(missing.status, 1);
    EXPECT_THAT(missing.errors, testing::StartsWith("mined: no topic has the id 'nope'"));
    EXPECT_EQ(test::run_program("mined", {"help", "words", "--topic", "keys"}).status, 2);
}

TEST(HelpCommand, AFullDiskIsNamedOnceHoweverLongTheOutput) {
    for (const char* topic : {"help-keys", "glossary"}) {
        const test::Finished run = test::run(
            {"sh", "-c", R"("$0" help --topic "$1" >/dev/full)", test::built_program("mined"), topic}, {});
        EXPECT_EQ(run.status, 1);
        EXPECT_EQ(run.errors, "mined: cannot write to standard output\n");
    }
}

TEST(HelpCommand, PrintsAnExercisesTaskOrItsFault) {
    // The program finds its book by its own place.
    const test::TempFolder prefix;
    prefix.write("share/mined-game/help/mined.xml", R"(<book version="1" title="B"><topic id="t" title="T">
<exercise goal="mines">1 H</exercise>
<exercise>2 H</exercise></topic></book>)");
    std::filesystem::create_directory(prefix / "bin");
    std::filesystem::copy_file(test::built_program("mined"), prefix / "bin/mined");
    std::string text = test::run({prefix / "bin/mined", "help", "--topic", "t"}).output;
    EXPECT_THAT(text, testing::HasSubstr("Exercise: Flag every square that must be a mine.\n1 H\n"));
    std::ranges::replace(text, '\n', ' ');
    EXPECT_THAT(text, testing::HasSubstr("mined.xml: line 3: this exercise cannot be played"));
}

}  // namespace
}  // namespace mined
