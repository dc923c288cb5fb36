// Checks on the tree itself: its layers, and its help books against its sources.
#include <gtest/gtest.h>

#include <algorithm>
#include <map>
#include <regex>
#include <set>

#include "base/files.h"
#include "base/text.h"
#include "desk/help/book.h"
#include "support/files.h"

namespace {

// By path under src/.
using Sources = std::map<std::string, std::string>;

void gather_sources(const std::string& folder, Sources& found) {
    for (const std::string& name : base::list_folder(test::source_file("src/" + folder))) {
        const std::string under_src = folder + name;
        const std::string path = test::source_file("src/" + under_src);
        if (base::is_folder(path)) gather_sources(under_src + "/", found);
        if (name.ends_with(".cpp") || name.ends_with(".h")) found[under_src] = test::read(path);
    }
}

const Sources& sources() {
    static const Sources all = [] {
        Sources found;
        gather_sources("", found);
        return found;
    }();
    return all;
}

std::vector<std::string> games() {
    std::vector<std::string> found;
    for (const std::string& name : base::list_folder(test::source_file("src"))) {
        if (base::is_folder(test::source_file("src/" + name + "/ui"))) found.push_back(name);
    }
    return found;
}

// The place of a folder among its neighbours, lowest first. Those that share a place may include each other.
int height_of(std::string_view folder, const std::vector<std::vector<std::string_view>>& order) {
    const auto found =
        std::ranges::find_if(order, [&](const auto& level) { return std::ranges::count(level, folder) > 0; });
    return found == order.end() ? -1 : static_cast<int>(found - order.begin());
}

bool toolkit_may_include(std::string_view from, std::string_view to) {
    const std::vector<std::vector<std::string_view>> order{{"platform"}, {"core"},    {"controls"},
                                                           {"frame"},    {"windows"}, {"dialogs"},
                                                           {"help"},     {"app"},     {"media"}};
    return height_of(to, order) >= 0 && height_of(to, order) <= height_of(from, order);
}

bool game_may_include(std::string_view from, std::string_view to) {
    const std::vector<std::vector<std::string_view>> order{
        {"rules"},   {"solver", "engine", "view", "formats", "records"}, {"play"}, {"cli"}, {"ui"},
        {"main.cpp"}};
    return height_of(to, order) >= 0 && height_of(to, order) <= height_of(from, order) &&
           (from != "ui" || to != "cli");
}

bool may_include(const std::string& file, std::string_view included) {
    const auto from = base::split(file, '/');
    const auto to = base::split(included, '/');
    if (to[0] == "X11" || to[0] == "FL" || included == "pm/platform/fltk.h")
        return file.starts_with("pm/platform/");
    if (!base::is_folder(test::source_file("src/" + std::string(to[0]))) || to[0] == "base") return true;
    if (to[1] == "media" && (from[0] == "mined" || (from[0] == to[0] && from[1] != "media"))) return false;
    if (to[0] == "pm")
        return from[0] == "pm" ? toolkit_may_include(from[1], to[1])
                               : from[1] == "ui" || from[1] == "main.cpp";
    if (to[0] == "desk") return from[0] != "base" && from[1] != "rules";
    return from[0] == to[0] && game_may_include(from[1], to[1]);
}

std::set<std::string> topics_named_by(const std::string& game) {
    std::set<std::string> ids;
    for (const auto& [path, text] : sources()) {
        const bool shared = (path.starts_with("pm/") || path.starts_with("desk/")) &&
                            (game != "mined" || path.find("/media/") == std::string::npos);
        if (!shared && !path.starts_with(game + "/")) continue;
        for (auto end = text.find("\"_topic"); end != std::string::npos;
             end = text.find("\"_topic", end + 1)) {
            const auto start = text.rfind('"', end - 1) + 1;
            if (start < end) ids.insert(text.substr(start, end - start));
        }
    }
    return ids;
}

// The rows of a table that start {"id", tr(, in the game's table and in the rows that all games share.
std::set<std::string> commands_of(const std::string& game) {
    const std::regex row(R"re(\{"([a-z0-9-]+)",\s+(tr\(|tr_in\(|"[~A-Z][^"]*",))re");
    std::set<std::string> ids;
    for (const auto& [path, text] : sources()) {
        if (path != game + "/ui/commands.cpp" && !path.ends_with("/main_window.cpp")) continue;
        ids.insert(std::sregex_token_iterator(text.begin(), text.end(), row, 1), {});
    }
    return ids;
}

desk::HelpBook book_of(const std::string& game) {
    return desk::HelpBook::read(test::source_file("help/" + game + ".xml"));
}

TEST(Layers, EveryIncludeFollowsTheArrows) {
    ASSERT_GT(sources().size(), 100U);
    for (const auto& [path, text] : sources()) {
        for (std::string_view rest = text; !rest.empty();) {
            const std::string_view line = base::take_line(rest);
            if (!line.starts_with("#include ") || line.find('/') == std::string_view::npos) continue;
            const std::string_view included = line.substr(10, line.find_first_of("\">", 10) - 10);
            EXPECT_TRUE(may_include(path, included)) << path << " includes " << included;
        }
    }
}

TEST(Layers, TheCheckRefusesWhatTheDesignForbids) {
    EXPECT_FALSE(may_include("mined/rules/game.h", "FL/Fl.H"));
    EXPECT_FALSE(may_include("mined/rules/game.h", "mined/solver/odds.h"));
    EXPECT_FALSE(may_include("mined/cli/a.cpp", "mined/ui/tile.h"));
    EXPECT_FALSE(may_include("klondike/ui/a.cpp", "mined/rules/game.h"));
    EXPECT_FALSE(may_include("mined/ui/a.cpp", "pm/media/picture.h"));
    EXPECT_FALSE(may_include("desk/command.h", "pm/core/look.h"));
    EXPECT_FALSE(may_include("base/text.h", "desk/command.h"));
    EXPECT_FALSE(may_include("pm/windows/window.cpp", "X11/Xlib.h"));
    EXPECT_FALSE(may_include("mined/ui/tile.cpp", "FL/Fl.H"));
    EXPECT_FALSE(may_include("pm/core/text.cpp", "pm/platform/fltk.h"));
    EXPECT_FALSE(may_include("pm/frame/frame.cpp", "pm/windows/window.h"));
    EXPECT_FALSE(may_include("pm/stray.cpp", "pm/core/look.h"));
    EXPECT_FALSE(may_include("mined/play/play.cpp", "pm/core/program.h"));
    EXPECT_FALSE(may_include("mined/records/history.cpp", "mined/play/play.h"));
}

TEST(Layers, AGameInProgressReachesForNoClockFolderOrSeed) {
    int checked = 0;
    for (const auto& [path, text] : sources()) {
        if (path.find("/play/") == std::string::npos) continue;
        ++checked;
        for (const char* call : {"steady_ms(", "unix_time(", "fresh_seed(", "state_folder(", "data_folder("})
            EXPECT_EQ(text.find(std::string("base::") + call), std::string::npos)
                << path << " calls " << call;
    }
    EXPECT_GT(checked, 0);
}

TEST(Books, EveryTopicThatTheCodeNamesExists) {
    for (const std::string& game : games()) {
        const desk::HelpBook book = book_of(game);
        const auto ids = topics_named_by(game);
        EXPECT_GT(ids.size(), 50U) << game;
        for (const std::string& id : ids)
            EXPECT_NE(book.find(id), nullptr) << game << " lacks the topic " << id;
    }
}

TEST(Books, NoLinkIsDeadAndNoPictureIsMissing) {
    for (const std::string& game : games()) {
        const desk::HelpBook book = book_of(game);
        const auto commands = commands_of(game);
        for (const desk::Topic& topic : book.topics()) {
            SCOPED_TRACE(game + ", topic " + topic.id);
            EXPECT_FALSE(topic.blocks.empty());
            const desk::Topic whole = book.with_footnotes(topic);
            for (const desk::Span* span : desk::spans_of(whole)) {
                EXPECT_TRUE(span->link.empty() || book.find(span->link) != nullptr)
                    << "dead link to " << span->link;
                EXPECT_TRUE(span->command.empty() || commands.contains(span->command))
                    << "no command " << span->command;
                EXPECT_TRUE(span->kind != desk::Span::Kind::picture ||
                            base::exists(test::source_file("bitmaps/" + span->source)))
                    << "no picture " << span->source;
            }
        }
    }
}

TEST(Books, OnlyARowOfTheTableCountsAsACommand) {
    const auto commands = commands_of("mined");
    for (const char* id : {"new", "is-safe", "settings"}) EXPECT_TRUE(commands.contains(id)) << id;
    // A topic, a menu, a setting, and a command of another game.
    for (const char* id : {"new-game", "game", "square-size", "resign"})
        EXPECT_FALSE(commands.contains(id)) << id;
}

TEST(Books, MinedIndexesAdvancedUnderExpert) {
    const auto index = book_of("mined").index();
    EXPECT_TRUE(std::any_of(index.begin(), index.end(), [](const desk::IndexEntry& entry) {
        return entry.term == "Expert" && entry.topic == "level-advanced";
    }));
}

}  // namespace
