#include "soak/game.h"

#include <fmt/core.h>
#include <gtest/gtest.h>

#include <algorithm>

#include "base/files.h"
#include "base/xml.h"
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

// Giving a game up counts it as winning does, and is quicker: it is set aside here, and the next move ends
// it. Only these games draw one card, which tells them from the deals that replace them.
void begin_klondike(Copy& copy) {
    static int last_deal = 100;
    const int deal = ++last_deal;
    std::string pack;
    for (const char rank : std::string("A23456789TJQK")) pack += fmt::format("{0}C {0}D {0}H {0}S ", rank);
    base::write_atomically(
        copy.in_home(fmt::format("{}klondike-{}.xml", state_folder, deal)),
        fmt::format("<klondike-save version='1' id='{0}'><rules draw='1' passes='0' scoring='none'/>"
                    "<pack deal='{0}'>{1}</pack><moves played='1' ms='1'><move ms='0'>D</move></moves>"
                    "</klondike-save>",
                    deal, pack));
    copy.restart({"--deal", "1"});
    copy.wait_for_save(fmt::format("Deal {},", deal));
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
         {"no-guess", "alt+o n"},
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
         "d",
         "ctrl+n",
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
    for (const std::string& name : {config_folder, data_folder, state_folder})
        base::make_folders(in_home(name));
    base::write_atomically(
        in_home(config_folder + game.settings_file),
        fmt::format("<settings version='1'><setting key='end-boxes' value='no'/>"
                    "<setting key='{}' value='no'/><setting key='{}' value='no'/></settings>",
                    game.first.setting, game.second.setting));
}

void Copy::wait_for_save(const std::string& text) const {
    const auto has_text = [&](const std::string& name) {
        return name.ends_with(".xml") && count_in(test::read(in_home(state_folder + name)), text) > 0;
    };
    if (!test::eventually(
            [&] { return std::ranges::any_of(base::list_folder(in_home(state_folder)), has_text); }))
        throw std::runtime_error("no saved game has " + text);
}

void Copy::press(const std::string& keys) const {
    desktop.keys(keys);
    desktop.active_title();  // A question to the server sends them.
}

std::string Copy::exit_after(const std::string& keys) {
    press(keys + " F3");
    EXPECT_EQ(process().wait(20), 0);
    return process().errors();
}

SettingValues Copy::settings() const {
    tinyxml2::XMLDocument document;
    const std::string text = test::read(in_home(config_folder + game.settings_file));
    SettingValues values;
    for (const auto* setting : base::children_of(base::parse_xml(document, text, "settings"), "setting"))
        values[base::attribute(*setting, "key")] = base::attribute(*setting, "value");
    values.erase("window");
    return values;
}

}  // namespace soak
