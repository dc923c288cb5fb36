// What a release printed, against what the programs print. commands.txt explains the ways to compare.
#include <nlohmann/json.hpp>

#include "released/frozen.h"

namespace released {
namespace {

using Texts = std::vector<std::string>;

struct Print {
    std::string way;
    std::string command;
    std::string output;
    int status = 0;
};

std::vector<Print> frozen_prints() {
    std::vector<Print> prints;
    for (const std::string& line : pieces_of(frozen("prints.txt"))) {
        if (line.starts_with("$ ")) {
            const std::size_t end = line.find(' ', 2);
            prints.push_back({line.substr(2, end - 2), line.substr(end + 1), ""});
        } else if (line.starts_with("? ")) {
            prints.back().status = std::stoi(line.substr(2));
        } else {
            prints.back().output += line + '\n';
        }
    }
    return prints;
}

bool holds_in_order(const Texts& then, const Texts& now) {
    auto wanted = then.begin();
    for (const std::string& text : now) {
        if (wanted != then.end() && *wanted == text) ++wanted;
    }
    return wanted == then.end();
}

bool keeps_names(const std::string& then, const std::string& now) {
    const auto names_in = [](const std::string& usage) { return matches_in(usage, R"(\n  (\S+))"); };
    return !names_in(then).empty() && testing::Value(names_in(now), testing::IsSupersetOf(names_in(then)));
}

bool keeps_fields(const std::string& then, const std::string& now, const Texts& loose_fields) {
    const auto before = nlohmann::json::parse(then);
    const auto after = nlohmann::json::parse(now, nullptr, false);
    for (const auto& [name, value] : before.items()) {
        if (!after.contains(name)) return false;
        // A snippet is a sentence of the help, which may be reworded.
        const bool loose = name == "snippet" || testing::Value(loose_fields, testing::Contains(name));
        if (loose ? std::string(after[name].type_name()) != value.type_name() : after[name] != value)
            return false;
    }
    return true;
}

bool keeps_line(const std::string& way, const std::string& then, const std::string& now) {
    if (way == "csv") return now == then || now.starts_with(then + ",");
    if (way == "pairs") return holds_in_order(pieces_of(then, ' '), pieces_of(now, ' '));
    if (way == "form") {
        const std::regex number(R"([0-9]+(\.[0-9]+)*)");
        return std::regex_replace(then, number, "0") == std::regex_replace(now, number, "0");
    }
    return way.starts_with("json") && keeps_fields(then, now, matches_in(way, R"([:,](\w+))"));
}

// The legend and the hint of `mined solve` are sentences for people, which may be reworded.
std::string without_explanations(const std::string& text) {
    return std::regex_replace(text, std::regex(R"((\nS safe,|\nHint for \[\d+, \d+\]:).*(\n[A-Z] is .*)*)"),
                              "$1");
}

bool keeps(const std::string& way, const std::string& then, const std::string& now) {
    if (way == "same") return without_explanations(now) == without_explanations(then);
    if (way == "usage") return keeps_names(then, now);
    const Texts before = pieces_of(then);
    const Texts after = pieces_of(now);
    if (way == "lines") return holds_in_order(before, after);
    return std::ranges::equal(before, after, [&](const std::string& old_line, const std::string& new_line) {
        // A CSV row ends in CR LF.
        const bool has_return = old_line.ends_with('\r');
        const std::size_t end = has_return ? 1 : 0;
        return new_line.ends_with('\r') == has_return &&
               keeps_line(way, old_line.substr(0, old_line.size() - end),
                          new_line.substr(0, new_line.size() - end));
    });
}

INSTANTIATE_TEST_SUITE_P(Each, Release, testing::Values("1.1.0", "1.2.0"));

TEST_P(Release, EveryCommandGivesWhatItGave) {
    const test::TempFolder home;
    const test::TempFolder work;
    thaw_home(home);
    std::filesystem::copy(test::source_file("tests/released/inputs"), work.path(),
                          std::filesystem::copy_options::recursive);
    test::Environment environment = test::home_in(home.path());
    environment.insert({{"TZ", "UTC"}, {"LC_ALL", "C.UTF-8"}});
    environment["PATH"] = test::built_program("") + ":/usr/bin:/bin";

    const std::vector<Print> prints = frozen_prints();
    ASSERT_GT(prints.size(), 90U);
    for (const Print& then : prints) {
        SCOPED_TRACE(then.command);
        const test::Finished now =
            test::run({"env", "-C", work.path(), "bash", "-o", "pipefail", "-c", then.command}, environment);
        EXPECT_EQ(now.status, then.status) << now.errors;
        EXPECT_TRUE(now.status == 0 || !now.errors.empty()) << "It fails without a message.";
        EXPECT_TRUE(keeps(then.way, then.output, now.output)) << "It printed\n"
                                                              << then.output << "and prints\n"
                                                              << now.output;
    }
}

TEST(Prints, OnlyAdditionsPass) {
    struct Case {
        const char* way;
        const char* then;
        const char* added;
        const char* broken;
    };
    for (const Case& sample : std::initializer_list<Case>{
             {"same", "a\n", "a\n", "a\nb\n"},
             {"same", "1\nHint for [1, 0]: A.\n", "1\nHint for [1, 0]: B.\n", "1\nHint for [2, 0]: A.\n"},
             {"lines", "a\nb\n", "a\nc\nb\n", "b\na\n"},
             {"usage", "U\n  --a N  Text\n", "U\n  --b\n  --a N  Other text\n", "U\n  --all N  Text\n"},
             {"json", R"({"a":1})", R"({"b":2,"a":1})", R"({"a":2})"},
             {"json", R"({"a":null})", R"({"a":null})", R"({"b":null})"},
             {"json", "{}\n{}\n", "{}\n{}\n", "{}\n"},
             {"json:b,a", R"({"a":1})", R"({"a":2.5})", R"({"a":"1"})"},
             {"pairs", "a=1 b=2", "a=1 c=3 b=2", "a=1 b=22"},
             {"csv", "a,b\r\n", "a,b,c\r\n", "a,c,b\r\n"},
             {"csv", "1,2\n", "1,2,3\n", "1,23\n"},
             {"form", "wins: 1.5", "wins: 20", "won: 1.5"},
         }) {
        EXPECT_TRUE(keeps(sample.way, sample.then, sample.added)) << sample.added;
        EXPECT_FALSE(keeps(sample.way, sample.then, sample.broken)) << sample.broken;
    }
}

Texts topics_in(const std::filesystem::path& file) {
    const std::string book = test::read(file);
    Texts ids = matches_in(book, R"re(<topic\s[^>]*\bid="([^"]+)")re");
    // A topic that took the place of others answers to their ids too.
    for (const std::string& former : matches_in(book, R"re(<topic\s[^>]*\bwas="([^"]+)")re"))
        std::ranges::copy(matches_in(former, R"(([\w-]+))"), std::back_inserter(ids));
    for (const std::string& included : matches_in(book, R"re(<include file="([^"]+)")re")) {
        std::ranges::copy(topics_in(file.parent_path() / included), std::back_inserter(ids));
    }
    return ids;
}

TEST_P(Release, TopicsKeepTheirIds) {
    for (const std::string game : {"mined", "klondike", "chess"}) {
        const Texts then = pieces_of(frozen("topics/" + game + ".txt"));
        const Texts now = topics_in(test::source_file("help/" + game + ".xml"));
        EXPECT_GT(then.size(), 50U);
        for (const std::string& id : then) EXPECT_EQ(std::ranges::count(now, id), 1) << game << ": " << id;
    }
}

}  // namespace
}  // namespace released
