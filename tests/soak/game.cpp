#include "soak/game.h"

#include <fmt/core.h>
#include <gtest/gtest.h>

#include <algorithm>
#include <csignal>

#include "base/files.h"
#include "base/xml.h"
#include "support/saved_games.h"
#include "support/sound_capture.h"

namespace soak {
namespace {

void begin_mined(Copy& copy) {
    copy.restart({copy.home.write("board.txt", "*.\n..\n")});
    copy.press("Right space Left");
    copy.wait_for_save("<game ");
}

int games_in_history(const Copy& copy) {
    const test::Finished listing =
        test::run({test::built_program("mined"), "history", "--json"}, copy.environment);
    EXPECT_EQ(listing.errors, "");
    return count_in(listing.output, "\n");
}

// A saved game with its last move undone, so that Redo wins it. The pack is stacked so that the card dealt
// last is always the next to go to a foundation. Only these games draw one card.
void begin_klondike(Copy& copy) {
    const auto card = [](int number) { return std::string{"A23456789TJQK"[number / 4], "CDHS"[number % 4]}; };
    std::vector<int> columns;
    for (const int leftmost : {2, 3, 4, 5, 6, 7, 1}) {
        for (int column = 7; column >= leftmost; --column) columns.push_back(column);
    }
    std::string pack;
    std::string moves;
    for (int number = 0; number < 52; ++number) {
        pack += card(number < 28 ? 27 - number : number) + " ";
        if (number >= 28) moves += "<move ms='0'>D</move>";
        moves += fmt::format("<move ms='0'>{}&gt;F</move>", card(number));
        if (number >= 28) continue;
        const int column = columns.back();
        columns.pop_back();
        if (std::ranges::count(columns, column) > 0) moves += fmt::format("<move ms='0'>T{}</move>", column);
    }
    static int last_deal = 100;
    const int deal = ++last_deal;
    base::write_atomically(
        copy.in_home(fmt::format("{}shown-{}.xml", copy.game.records_folder(), deal)),
        fmt::format("<klondike-save version='2'><rules draw='1' passes='0' scoring='none'/>"
                    "<pack deal='{}'>{}</pack><moves played='{}' ms='1'>{}</moves></klondike-save>",
                    deal, pack, count_in(moves, "<move ") - 1, moves));
    copy.restart();
    copy.wait_for_save(fmt::format("deal=\"{}\"", deal));
}

int games_in_statistics(const Copy& copy) {
    const std::string path = copy.in_home(data_folder + "klondike-statistics.xml");
    if (!base::exists(path)) return 0;
    tinyxml2::XMLDocument document;
    int played = 0;
    for (const auto* tally :
         base::children_of(base::parse_xml(document, test::read(path), "klondike-statistics"), "tally"))
        played += tally->IntAttribute("draw") == 1 ? tally->IntAttribute("played") : 0;
    return played;
}

// The game comes from a PGN file that holds all the earlier ones, and Save puts it back there.
void begin_chess(Copy& copy) {
    const std::string path = copy.in_home(data_folder + "games.pgn");
    std::string earlier = base::exists(path) ? test::read(path) : "";
    while (earlier.size() < 300'000) earlier += "1. e4 *\n";  // So that two copies' saving overlaps.
    base::write_atomically(path, fmt::format("[Event \"{}\"]\n\n1. f3 e5 *\n\n{}", earlier.size(), earlier));
    copy.restart({path}, "Choose a Game");
    copy.desktop.keys("Return");
    copy.desktop.wait_until_active("Chess");
    copy.press("g 4 Return");
    copy.wait_for_save("g4 *");
}

int mates_in_file(const Copy& copy) {
    return count_in(test::read(copy.in_home(data_folder + "games.pgn")), "Qh4# 0-1");
}

}  // namespace

std::vector<Game> games() {
    return {
        {"mined",
         "Mined Game",
         "mined.xml",
         {"question-marks", "alt+o q"},
         {"other-counters", "alt+o t"},
         begin_mined,
         "space",
         "p Left",
         "",
         games_in_history},
        {"klondike",
         "Klondike",
         "klondike.xml",
         {"autoflip", "alt+o a"},
         {"sound", "alt+o o"},
         begin_klondike,
         "ctrl+y",
         "",
         "",
         games_in_statistics},
        {"os2chess",
         "Chess",
         "chess.xml",
         {"flipped", "ctrl+f"},
         {"sound", "alt+o o"},
         begin_chess,
         "shift+q h 4 Return",
         "",
         "ctrl+s",
         mates_in_file},
    };
}

int count_in(const std::string& text, const std::string& part) {
    int count = 0;
    for (auto place = text.find(part); place != std::string::npos; place = text.find(part, place + 1))
        ++count;
    return count;
}

Copy::Copy(const Game& played, test::Desktop& screen)
    : Running(played.program, played.title, {}, screen), game(played) {
    kill();
    environment.merge(test::no_sound_device());
    move_into(home.path());
}

void Copy::move_into(const std::string& folder) {
    environment["HOME"] = folder;
    for (const std::string& name : {config_folder, data_folder, game.records_folder()})
        base::make_folders(in_home(name));
    base::write_atomically(
        in_home(config_folder + game.settings_file),
        fmt::format("<settings version='1'><setting key='end-boxes' value='no'/>"
                    "<setting key='{}' value='no'/><setting key='{}' value='no'/></settings>",
                    game.first.setting, game.second.setting));
}

void Copy::wait_for_save(const std::string& text) const {
    if (!test::eventually(
            [&] { return count_in(test::shown_game(in_home(game.records_folder())), text) > 0; }))
        throw std::runtime_error("no saved game has " + text);
}

void Copy::press(const std::string& keys) const {
    desktop.keys(keys);
    desktop.active_title();  // A question to the server sends them.
}

std::string Copy::exit_after(const std::string& keys) {
    press(keys);
    desktop.wait_until_handled(desktop.active_title());
    process().signal(SIGTERM);  // Unlike F3, it also works under the box that ends a game.
    EXPECT_EQ(process().wait(20), 0);
    return process().errors();
}

SettingValues Copy::settings() const {
    tinyxml2::XMLDocument document;
    const std::string text = test::read(in_home(config_folder + game.settings_file));
    SettingValues values;
    for (const auto* setting : base::children_of(base::parse_xml(document, text, "settings"), "setting"))
        values[base::attribute(*setting, "key")] = base::attribute(*setting, "value");
    for (const char* key : {"window", "has-finished-a-game", "help-opened"}) values.erase(key);
    return values;
}

}  // namespace soak
