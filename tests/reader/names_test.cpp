// The walker of tests/words opens every window and waits there, while this looks for things without a name.
#include <fmt/core.h>
#include <gmock/gmock.h>

#include <csignal>
#include <set>

#include "reader/reader.h"

namespace {

using test::Element;

bool has_letters(const std::string& name) {
    return g_regex_match_simple("[[:alnum:]]", name.c_str(), {}, {}) != FALSE;
}

// A document's parts are read by their text. A group passes the focus on to one of its parts.
bool speaks_otherwise(const Element& element) {
    const std::string role = element.role();
    if (role == "heading") return !element.text().empty();
    if (role == "table cell") return element.caret() >= 0;
    const auto inside = element.all(2);
    return role == "filler" && std::any_of(inside.begin() + 1, inside.end(), [](const Element& each) {
               return each.is(ATSPI_STATE_FOCUSABLE) || each.role() == "radio button";
           });
}

class Names : public testing::TestWithParam<std::string> {};

TEST_P(Names, EverythingThatTakesTheFocusHasOneInEveryWindow) {
    test::switch_accessibility(true);
    const test::TempFolder home;
    test::Process walker({test::built_program("../tests/walk_" + GetParam()), "--wait-for-reader"},
                         test::shared_desktop().environment(home.path()));
    const std::string waiting = "Waiting at window ";
    std::size_t place = 0;  // in its output
    const auto waits_again = [&] { return walker.output().find(waiting, place) != std::string::npos; };
    std::set<std::string> nameless;
    std::set<std::string> titles;
    while (test::listen_until([&] { return waits_again() || !walker.running(); }, 300) && waits_again()) {
        place = walker.output().find(waiting, place) + waiting.size();
        ASSERT_TRUE(test::listen_until([&] { return bool(test::application_of(walker.id())); }));
        const Element window =
            test::application_of(walker.id()).child(std::stoi(walker.output().substr(place)));
        const std::string title = window.name();
        EXPECT_TRUE(has_letters(title));
        titles.insert(title);
        for (const Element& each : window.child(1).all(24)) {  // Its body. The rest is menus.
            if (each.is(ATSPI_STATE_FOCUSABLE) && !has_letters(each.name()) && !speaks_otherwise(each))
                nameless.insert(fmt::format("{}: {} {}", title, each.role(), each.name()));
        }
        walker.signal(SIGUSR1);
    }
    ASSERT_EQ(walker.wait(), 0) << walker.errors();
    EXPECT_THAT(walker.output(), testing::Not(testing::HasSubstr("Not reached")));
    EXPECT_THAT(titles, testing::Contains("Product Information"));
    EXPECT_THAT(nameless, testing::IsEmpty());
}

INSTANTIATE_TEST_SUITE_P(Games, Names, testing::Values("mined", "klondike", "os2chess"),
                         [](const auto& test) { return test.param; });

}  // namespace
