#include "base/files.h"
#include "base/stored_file.h"
#include "klondike/core/helpers.h"
#include "klondike/records/statistics.h"
#include "support/errors.h"
#include "support/files.h"
#include "support/property.h"

namespace klondike {
namespace {

// Version 1, frozen.
const std::string frozen_save = R"(<klondike-save version="1">
<rules draw="3" passes="3" scoring="vegas" timed="yes"/>
<pack deal="1">JD 2D 9H JC 5D 7H 7C 5H KD KC 9S 5S AD QC KH 3H 2S KS 9D QD JS AS AH 3C 4C 5C TS QH
4H AC 4D 7S 3S TD 4S TH 8H 2C JH 7D 6D 8S 8D QS 6C 3D 8C TC 6S 9C 2H 6H</pack>
<moves played="3" ms="9000" assisted="yes">
<move ms="0">AH&gt;F2</move><move ms="0" automatic="yes">T6</move>
<move ms="2500">D</move><move ms="4000">4D&gt;3</move>
</moves></klondike-save>)";

SavedGame parse_save(const std::string& text) {
    tinyxml2::XMLDocument document;
    return read_saved_game(base::parse_xml(document, text, "klondike-save"));
}

std::string frozen_save_with(const std::string& from, const std::string& to) {
    return std::string(frozen_save).replace(frozen_save.find(from), from.size(), to);
}

TEST(SavedGame, ReadsVersion1) {
    SavedGame saved = parse_save(frozen_save);
    EXPECT_EQ(saved.game.pack(), shuffled_pack(1));
    EXPECT_EQ(saved.game.rules(), (Rules{{3, 3}, Scoring::vegas, true}));
    EXPECT_EQ(saved.time, 9000);
    EXPECT_TRUE(saved.assisted);
    EXPECT_EQ(saved.game.position()[first_foundation + 1].top(), card("AH"));
    EXPECT_EQ(saved.game.position()[waste].top(), card("4D"));
    saved.game.redo();
    EXPECT_EQ(saved.game.position()[waste].top(), card("AC"));
}

TEST(SavedGame, TheFrozenSampleOfVersion2Opens) {
    const SavedGame saved = parse_save(R"(<klondike-save version="2" id="7" moved="1798940000000">
<rules draw="1" passes="0" scoring="standard" timed="yes"/>
<pack deal="1">JD 2D 9H JC 5D 7H 7C 5H KD KC 9S 5S AD QC KH 3H 2S KS 9D QD JS AS AH 3C 4C 5C TS QH
4H AC 4D 7S 3S TD 4S TH 8H 2C JH 7D 6D 8S 8D QS 6C 3D 8C TC 6S 9C 2H 6H</pack>
<moves played="3" ms="9000" counted="yes">
<move ms="0">AH&gt;F2</move><move ms="0" automatic="yes">T6</move><move ms="2500">D</move>
</moves></klondike-save>)");
    EXPECT_EQ(saved.game.rules(), (Rules{{1, 0}, Scoring::standard, true}));
    EXPECT_EQ(saved.game.position()[waste].top(), card("4H"));
    EXPECT_TRUE(saved.counted && !saved.assisted);
}

TEST(SavedGame, ReadsAsPeopleSaveIt) {
    std::string text = "\xEF\xBB\xBF";
    for (const char letter : base::lower(frozen_save))
        text += letter == '\n' ? "\r\n\r\n" : std::string(1, letter);
    EXPECT_EQ(parse_save(text).game.moves(), parse_save(frozen_save).game.moves());
}

TEST(SavedGame, NamesWhatIsWrong) {
    const auto error = [](const std::string& from, const std::string& to) {
        return test::error_of([&] { parse_save(frozen_save_with(from, to)); });
    };
    EXPECT_EQ(error("JD 2D", "JD JD"), "line 3: the card JD is in the deck twice");
    EXPECT_EQ(error("JD 2D", "JD"), "line 3: a card is missing from the deck");
    EXPECT_EQ(error("draw=\"3", "draw=\"2"), "line 2: draw must be 1 or 3");
    EXPECT_TRUE(error("4D&gt;3", "4D&gt;2").ends_with("is not a legal move"));
    EXPECT_TRUE(error("played=\"3", "played=\"5").starts_with("line 5: "));
}

TEST(SavedGame, AnyGameComesBackTheSame) {
    test::check_property([] {
        base::Rng rng = test::pick_rng();
        SavedGame saved{
            Game(test::pick(1, 1 << 30), {any_stock_rules(rng), static_cast<Scoring>(rng.below(3))}),
            test::pick(0, 1 << 30), rng.below(2) == 0, rng.below(2) == 0};
        play_at_random(saved.game, test::pick(0, 60), rng);
        saved.game.undo();
        tinyxml2::XMLPrinter xml;
        xml.OpenElement("klondike-save");
        write_saved_game(xml, saved);
        xml.CloseElement();
        const SavedGame loaded = parse_save(xml.CStr());
        RC_ASSERT(loaded.game.moves() == saved.game.moves());
        RC_ASSERT(loaded.game.position() == saved.game.position());
        RC_ASSERT(loaded.game.rules() == saved.game.rules());
        RC_ASSERT(loaded.time == saved.time && loaded.assisted == saved.assisted &&
                  loaded.counted == saved.counted);
    });
}

TEST(Statistics, AWinWithHelpSetsNoRecord) {
    const Game won = won_game(1, {});
    Tally tally;
    tally.add({won, 200000}, 1);
    tally.add({won, 50000, true}, 2);
    tally.add({Game(2, {{}, Scoring::vegas}), 1000}, 3);
    tally.add({won, 300000}, 4);
    EXPECT_EQ(tally, (Tally{4, 3, 1, 1, 2, 200000, won.move_count(), won.score(200000), -52, 4}));
}

TEST(Statistics, TwoCopiesCountEachGameOnce) {
    const test::TempFolder folder;
    base::Storage first([](const std::string& message) { ADD_FAILURE() << message; });
    base::Storage second([](const std::string& message) { ADD_FAILURE() << message; });
    StatisticsFile one(first, folder / "new/statistics.xml");
    StatisticsFile other(second, folder / "new/statistics.xml");
    for (int game = 0; game < 10; ++game) {
        first.later("", [&, game] { one.add({0, desk::Shelf::deleted, 1, game, frozen_save}); });
        second.later("", [&, game] { other.add({0, desk::Shelf::deleted, 1, game + 5, frozen_save}); });
    }
    // Each may meet the other's lock, and then has its turn once the other is done.
    for (base::Storage* storage : {&first, &second, &first}) storage->flush();
    EXPECT_EQ(one.read().draw_three.played, 15);
    one.reset(2);
    first.flush();
    EXPECT_EQ(one.read().draw_three, Tally{});
}

desk::Record record_of(desk::GameKey key, const Game& game) {
    const auto write = [&](tinyxml2::XMLPrinter& xml) { write_saved_game(xml, {game, 90'000}); };
    return {0, desk::Shelf::ended, 1, key, base::StoredFile{"", "klondike-save"}.text(write)};
}

TEST(Statistics, TheBranchesOfAGameCountOnceAndByTheirWin) {
    const test::TempFolder folder;
    base::Storage storage([](const std::string& message) { ADD_FAILURE() << message; });
    const StatisticsFile file(storage, folder / "statistics.xml");
    const Game won = won_game(1, {{}, Scoring::vegas});
    Game left = won;
    left.go_to(5);
    EXPECT_EQ(file.read({record_of(7, left), record_of(7, left)}).played(), 1);
    file.add(record_of(7, left));
    file.add(record_of(7, won));
    file.add(record_of(7, won));
    const Tally tally = file.read({record_of(7, left)}).draw_three;
    EXPECT_EQ(std::tie(tally.played, tally.won, tally.streak, tally.vegas_balance), std::tuple(1, 1, 1, 208));
}

TEST(Statistics, AGameWithAReceiptOfVersion1IsNotCountedAgain) {
    const test::TempFolder folder;
    base::Storage storage([](const std::string& message) { ADD_FAILURE() << message; });
    const StatisticsFile file(storage, folder.write("1.xml", R"(<klondike-statistics version="1">
        <receipt slot="klondike-1.xml" id="17125795419303780847"/></klondike-statistics>)"));
    const Game won = won_game(1, {});
    file.add(record_of(1, won));
    file.add(record_of(desk::parse_key("17125795419303780847"), won));
    EXPECT_EQ(file.read().played(), 1);
}

TEST(Statistics, ReadsVersion1AndLeavesANewerFileAlone) {
    const test::TempFolder folder;
    const std::string tally =
        R"(<tally draw="1" played="9" won="8" won-with-help="1" streak="2" longest-streak="5"
        best-ms="61000" fewest-moves="99" best-score="7000" vegas-balance="-37"/></klondike-statistics>)";
    std::string told;
    base::Storage storage([&](const std::string& message) { told = message; });
    const StatisticsFile old(storage, folder.write("1.xml", "<klondike-statistics version='1'>" + tally));
    EXPECT_EQ(old.read().draw_one, (Tally{9, 8, 1, 2, 5, 61000, 99, 7000, -37}));

    const std::string edited =
        "\xEF\xBB\xBF<klondike-statistics version='1'>  \r\n\r\n<TALLY DRAW" + tally.substr(11);
    EXPECT_EQ(StatisticsFile(storage, folder.write("edited.xml", edited)).read(), old.read());

    const std::string draw_two = "<klondike-statistics version='1'><tally draw='2'" + tally.substr(15);
    EXPECT_EQ(StatisticsFile(storage, folder.write("odd.xml", draw_two)).read(), Statistics{});
    EXPECT_NE(told.find("draw must be 1 or 3"), std::string::npos);

    const std::string future = "<klondike-statistics version='3'>" + tally;
    const StatisticsFile newer(storage, folder.write("2.xml", future));
    EXPECT_THROW(newer.add({1, desk::Shelf::deleted, 1, 1, frozen_save}), base::Error);
    EXPECT_EQ(test::read(folder / "2.xml"), future);
    EXPECT_NE(told.find("newer version"), std::string::npos);
}

TEST(Statistics, ReadsVersion2) {
    const test::TempFolder folder;
    base::Storage storage([](const std::string& message) { ADD_FAILURE() << message; });
    const std::string path = folder.write("2.xml", R"(<klondike-statistics version="2" reset="5">
        <tally draw="3" played="9" won="8" won-with-help="1" streak="2" longest-streak="5" best-ms="61000"
            fewest-moves="99" best-score="7000" vegas-balance="-37" last-win="77"/><counted id="42" won="yes" dollars="208"/>
        </klondike-statistics>)");
    EXPECT_EQ(StatisticsFile(storage, path).read(),
              (Statistics{{}, {9, 8, 1, 2, 5, 61000, 99, 7000, -37, 77}, 5, {{42, {true, 208}}}}));
}

}  // namespace
}  // namespace klondike
