// Opens every window that the menus and their dialogs lead to, and looks for things without a name.
#include <fmt/core.h>
#include <gmock/gmock.h>

#include <set>

#include "reader/reader.h"

namespace {

using test::Element;

class WindowWalk {
public:
    explicit WindowWalk(const test::Reader& reader) : application_(reader.application()) {}

    // Chooses each item that is enabled and has not been chosen yet.
    void choose_menu_items() {
        inspect(application_.child(0));
        for (const Element& item : application_.child(0).find("menu bar").all()) {
            const std::string name = item.name();
            const bool may_open = item.role() == "menu item" || name.ends_with("...");
            if (!may_open || name == "Exit" || chosen_.contains(name)) continue;
            if (item.act()) chosen_.insert(name);
            visit_windows_after(1);
        }
    }

    // Inspects and closes all but the first `kept` windows.
    void visit_windows_after(int kept) {
        for (int count = application_.count(); count > kept; count = application_.count()) {
            const Element window = application_.child(count - 1);
            const bool is_new = !titles.contains(window.name());
            for (const Element& button : inspect(window)) {
                if (is_new && button.act()) visit_windows_after(count);
            }
            if (application_.count() < count) continue;
            ASSERT_TRUE(window.child(2).find("menu item", "Close").act()) << window.name();
        }
    }

    std::set<std::string> titles;
    std::set<std::string> nameless;

private:
    // Returns the buttons, tabs and menu items that lead further, in an order in which they can be chosen.
    std::vector<Element> inspect(const Element& window) {
        const std::string title = window.name();
        titles.insert(title);
        std::vector<Element> tabs;
        std::vector<Element> openers;
        for (const Element& each : window.all(24)) {
            const std::string role = each.role();
            const std::string name = each.name();
            if ((role == "push button" || role == "menu item") && name.ends_with("..."))
                openers.push_back(each);
            if (role == "push button" && name.starts_with("Color")) openers.push_back(each);
            if (role == "page tab") tabs.push_back(each);
            if (each.is(ATSPI_STATE_FOCUSABLE) && !has_letters(name) && !speaks_otherwise(each, role))
                nameless.insert(fmt::format("{}: {} {}", title, role, name));
        }
        if (tabs.empty()) return openers;
        // A button works only while its page is open.
        std::vector<Element> steps;
        for (const Element& tab : tabs) {
            steps.push_back(tab);
            steps.insert(steps.end(), openers.begin(), openers.end());
        }
        return steps;
    }

    static bool has_letters(const std::string& name) {
        return g_regex_match_simple("[[:alnum:]]", name.c_str(), {}, {}) != FALSE;
    }

    // A document's parts are read by their text. A group passes the focus on to one of its parts.
    static bool speaks_otherwise(const Element& element, const std::string& role) {
        if (role == "heading") return !element.text().empty();
        if (role == "table cell") return element.caret() >= 0;
        const auto inside = element.all(2);
        return role == "filler" && std::any_of(inside.begin() + 1, inside.end(), [](const Element& each) {
                   return each.is(ATSPI_STATE_FOCUSABLE) || each.role() == "radio button";
               });
    }

    Element application_;
    std::set<std::string> chosen_;
};

// Once before a game has begun, and once after `play`, which enables more of the menus.
std::set<std::string> walk_windows(const std::string& program, const std::string& title,
                                   const std::function<void(const Element& window)>& play) {
    const test::Reader reader(program, title);
    WindowWalk walk(reader);
    walk.choose_menu_items();
    play(reader.application().child(0));
    walk.visit_windows_after(1);
    walk.choose_menu_items();
    EXPECT_THAT(walk.nameless, testing::IsEmpty());
    testing::Test::RecordProperty("windows", testing::PrintToString(walk.titles));
    return walk.titles;
}

using testing::IsSupersetOf;

TEST(Names, EverythingThatTakesTheFocusInMinedHasOne) {
    const auto play_to_the_end = [](const Element& window) {
        const Element board = window.find("table");
        for (int square = 0; square < board.count() && window.parent().count() == 1; ++square)
            board.child(square).act();
    };
    EXPECT_THAT(walk_windows("mined", "Mined Game", play_to_the_end),
                IsSupersetOf({"Mined Game - Settings", "Custom Level", "Filter Games", "Practice", "Print"}));
}

TEST(Names, EverythingThatTakesTheFocusInKlondikeHasOne) {
    const auto draw_a_card = [](const Element& window) { EXPECT_TRUE(window.find("list item").act()); };
    EXPECT_THAT(walk_windows("klondike", "Klondike", draw_a_card), IsSupersetOf({"Choose Deal", "Color"}));
}

TEST(Names, EverythingThatTakesTheFocusInChessHasOne) {
    const auto push_a_pawn = [](const Element& window) {
        const Element board = window.find("table");
        EXPECT_TRUE(board.cell(6, 4).act() && board.cell(4, 4).act());
    };
    EXPECT_THAT(walk_windows("os2chess", "Chess", push_a_pawn), IsSupersetOf({"New Game", "Names", "Color"}));
}

}  // namespace
