#include "desk/play/play.h"

#include <gmock/gmock.h>

#include <algorithm>

#include "base/files.h"
#include "support/errors.h"
#include "support/keeping.h"

namespace desk {
namespace {

std::atomic<int> words_read;

std::string word_in(const base::XmlElement& root) {
    ++words_read;
    return base::required_attribute(root, "word");
}

// A counted game becomes an empty file in the data folder.
RecordFormat word_format(const std::string& folder) {
    return {"word", 1, word_in, [folder](const Record& record, GameRecords&) {
                base::make_folders(folder);
                base::write_atomically(folder + "/" + key_text(record.game), record.read(word_in));
            }};
}

// The smallest game: a move adds a letter to a word, and a full stop ends it. A word of one letter is brief.
class WordGame : public Play {
public:
    explicit WordGame(const Host& host) : Play(host, word_format(host.data_folder)) { resume_last_game(); }

    void add(const std::string& letters) {
        word += letters;
        save();
    }
    void new_game() {
        put_away();
        word.clear();
    }

    std::string word;
    std::vector<bool> pauses;

private:
    void resume(const base::XmlElement& root) override { word = word_in(root); }
    Stage stage() const override {
        if (word.empty()) return Stage::untouched;
        return word.ends_with('.') ? Stage::over : Stage::under_way;
    }
    bool is_brief() const override { return word.size() == 1; }
    base::StoredFile::Writer saved_form() const override {
        return [word = word](tinyxml2::XMLPrinter& xml) { xml.PushAttribute("word", word.c_str()); };
    }
    void follow_pause() override { pauses.push_back(paused()); }
};

// One running copy. Destroying it is a kill.
struct WordCopy {
    explicit WordCopy(const test::TempFolder& home) : WordCopy(home.path(), 1) {}
    WordCopy(const std::string& home, std::uint64_t seed) : run(home, seed), play(run.host()) {}

    std::string listed() {
        std::string text;
        for (const Record& record : test::unfinished(run, play)) text += record.read(word_in) + ";";
        return text;
    }
    RecordId first_listed() { return test::unfinished(run, play).at(0).id; }
    void take_up(RecordId id) {
        play.take_up(id);
        run.settle();
    }
    bool add_from(const std::string& path) {
        const bool shown = play.add_rescued(play.records().read_rescued(path));
        run.settle();
        return shown;
    }
    int recorded() {
        run.settle();
        const std::string& folder = play.host().data_folder;
        return base::is_folder(folder) ? base::count(base::list_folder(folder)) : 0;
    }

    void act(base::Rng& rng) {
        if (play.word.empty()) return play.add(std::to_string(rng.next()) + " ");
        if (!play.word.ends_with('.')) play.add(rng.below(3) == 0 ? "." : "x");
    }
    void replace(base::Rng&) { play.new_game(); }
    test::Shown shown() const {
        return {play.word.substr(0, play.word.find(' ')), play.word, play.word.ends_with('.')};
    }
    int counted() { return recorded() + base::count(test::unfinished(run, play)); }

    test::GameRun run;
    WordGame play;
};

TEST(SharedPlay, ComingBackIntoViewEndsOnlyThePauseThatLeavingBegan) {
    const test::TempFolder home;
    WordCopy copy(home);
    copy.play.set_in_view(false);
    copy.play.set_in_view(true);
    copy.play.set_paused(true);
    copy.play.set_in_view(false);
    copy.play.set_in_view(true);
    EXPECT_EQ(copy.play.pauses, (std::vector{true, false, true}));
}

TEST(SharedPlay, AGameResumesUntilItIsOver) {
    const test::TempFolder home;
    WordCopy(home).play.add("a");
    WordCopy(home).play.add("b");
    EXPECT_EQ(WordCopy(home).play.word, "ab");
    WordCopy(home).play.add(".");
    EXPECT_EQ(WordCopy(home).recorded(), 1);
    EXPECT_THAT(base::list_folder(home / "state/word"), testing::ElementsAre("lock"));
}

TEST(SharedPlay, UndoReturnsToTheGameBeforeAndAfterAMoveItIsListed) {
    const test::TempFolder home;
    WordCopy copy(home);
    copy.play.new_game();
    EXPECT_FALSE(copy.play.can_bring_back());
    copy.play.add("a");
    copy.play.new_game();
    copy.play.new_game();
    EXPECT_EQ(copy.listed(), "a;");
    copy.play.bring_back();
    EXPECT_EQ(copy.play.word + copy.listed(), "a");
    copy.play.new_game();
    copy.play.add("b");
    EXPECT_FALSE(copy.play.can_bring_back());
    copy.take_up(copy.first_listed());
    EXPECT_EQ(copy.play.word + " " + copy.listed(), "a b;");
}

TEST(SharedPlay, UndoReturnsToAFinishedGameWithoutCountingItAgain) {
    const test::TempFolder home;
    WordCopy copy(home);
    copy.play.add("a.");
    copy.play.new_game();
    copy.run.settle();
    copy.play.bring_back();
    copy.play.save();
    EXPECT_EQ(copy.play.word, "a.");
    EXPECT_EQ(copy.recorded(), 1);
}

TEST(SharedPlay, AStartDoesNotResumeAGameThatWasLeftForAnother) {
    const test::TempFolder home;
    {
        WordCopy copy(home);
        copy.play.add("a");
        copy.play.new_game();
        copy.play.add("b.");
    }
    WordCopy next(home);
    EXPECT_EQ(next.play.word + "|" + next.listed(), "|a;");
}

TEST(SharedPlay, AnExitFromANewGameStartsWithANewGameAndListsTheOneBefore) {
    const test::TempFolder home;
    {
        WordCopy copy(home);
        copy.play.add("ab");
        copy.play.leave();
    }
    {
        WordCopy copy(home);
        EXPECT_EQ(copy.play.word, "ab");
        copy.play.new_game();
        copy.play.leave();
    }
    WordCopy next(home);
    EXPECT_EQ(next.play.word + "|" + next.listed(), "|ab;");
    EXPECT_EQ(next.recorded(), 0);
}

TEST(SharedPlay, OnlyBriefGamesBeyondTheLatestTwentyExpireAndTheyAreCounted) {
    const test::TempFolder home;
    WordCopy copy(home);
    copy.play.add("long");
    for (char letter = 'a'; letter <= 'w'; ++letter) {
        copy.play.new_game();
        copy.play.add({letter});
    }
    EXPECT_EQ(copy.recorded(), 2);
    EXPECT_EQ(copy.listed(), "v;u;t;s;r;q;p;o;n;m;l;k;j;i;h;g;f;e;d;c;long;");
}

TEST(SharedPlay, AFinishedGameKeepsItsRecordUntilItIsTaken) {
    const test::TempFolder home;
    const std::string in_the_way = home.write("data", "");
    {
        WordCopy copy(home);
        copy.play.add("a.");
        copy.play.new_game();
        copy.play.add("b");
        EXPECT_EQ(copy.listed(), "a.;");
        EXPECT_THAT(copy.run.told, testing::ElementsAre(testing::HasSubstr("could not be recorded")));
        EXPECT_TRUE(copy.play.records().all_saved());
    }
    std::remove(in_the_way.c_str());
    EXPECT_EQ(WordCopy(home).recorded(), 1);
    EXPECT_EQ(WordCopy(home).listed(), "");
}

TEST(SharedPlay, AKillBeforeAnEndedGameIsRenamedOrRemovedCountsItOnce) {
    const test::TempFolder home;
    home.write("state/word/shown-5.xml", "<word-save version='1' id='7' word='a.'/>");
    EXPECT_EQ(WordCopy(home).recorded(), 1);
    home.write("state/word/ended-6.xml", "<word-save version='1' id='7' word='a.'/>");
    EXPECT_EQ(WordCopy(home).recorded(), 1);
}

TEST(SharedPlay, AGameThatAnotherCopyTookMeanwhileIsRefused) {
    const test::TempFolder home;
    WordCopy copy(home);
    copy.play.add("a");
    copy.run.settle();
    WordCopy(home).play.add("b");
    const RecordId listed = copy.first_listed();
    const WordCopy quicker(home);
    EXPECT_EQ(copy.listed(), "");
    copy.take_up(listed);
    EXPECT_EQ(std::exchange(copy.run.loop.errors, {}).size(), 1U);
    EXPECT_EQ(copy.play.word, "a");
}

TEST(SharedPlay, WithoutLocksTwoCopiesOfOneGameBothKeepTheirMoves) {
    const test::TempFolder home;
    base::make_folders(home / "state/word/lock");  // A folder cannot be opened for locking.
    {
        WordCopy first(home);
        first.play.add("a");
        first.run.settle();
        WordCopy second(home);
        for (int moves = 0; moves < 2; ++moves) {
            first.play.add("1");
            first.run.settle();
            second.play.add("2");
            second.run.settle();
        }
    }
    WordCopy next(home);
    EXPECT_EQ(next.play.word + " " + next.listed(), "a22 a11;");
}

TEST(SharedPlay, ADamagedRecordIsSetAsideAndANewerOneLeftAlone) {
    const test::TempFolder home;
    home.write("state/word/waiting-7.xml", "<word-save version='1'/>");
    const std::string newer = home.write("state/word/ended-8.xml", "<word-save version='2' word='a.'/>");
    WordCopy copy(home);
    EXPECT_EQ(copy.listed(), "");
    EXPECT_EQ(copy.run.told.size(), 2U);
    EXPECT_TRUE(base::exists(home / "state/word/waiting-7.xml.damaged") && base::exists(newer));
}

TEST(SharedPlay, TheGamesOfEarlierReleasesMoveIntoTheFolderAndOtherFilesStay) {
    const test::TempFolder home;
    const std::string totals = home.write("state/word-statistics.xml", "<word-statistics version='1'/>");
    home.write("state/word-1.xml", "<word-save version='1' moved='5' word='old'/>");
    home.write("state/word-2.xml", "<word-save version='1' moved='9' word='new'/>");
    home.write("state/word-3 (copy).xml", "<word-save version='1' moved='7' word='copy'/>");
    WordCopy copy(home);
    EXPECT_EQ(copy.play.word + " " + copy.listed(), "new copy;old;");
    EXPECT_TRUE(base::exists(totals));
    EXPECT_TRUE(copy.run.told.empty());
}

TEST(SharedPlay, GamesThatCannotBeSavedAreKnownAndCanBeRescued) {
    const test::TempFolder home;
    const std::string in_the_way = home.write("state", "");
    {
        WordCopy copy(home);
        int changes = 0;
        copy.play.on_saving_changed = [&] { ++changes; };
        copy.play.add("a<&");
        copy.play.new_game();
        copy.play.add("b");
        EXPECT_EQ(copy.listed(), "a<&;");
        EXPECT_EQ(changes, 1);
        EXPECT_THAT(copy.play.records().failure(), testing::HasSubstr("Not a directory"));
        EXPECT_FALSE(copy.play.records().all_saved());
        copy.play.records().rescue_to(home / "rescue.xml");
    }
    std::remove(in_the_way.c_str());
    WordCopy(home).add_from(home / "rescue.xml");
    EXPECT_EQ(WordCopy(home).listed(), "b;a<&;");
    const std::string other = home.write("other.xml", "<settings/>");
    EXPECT_EQ(test::error_of([&] { WordCopy(home).add_from(other); }),
              other + ": line 1: expected <word-games>");
}

TEST(SharedPlay, AGameThatEndsWhileSavingFailsDoesNotComeBackUnfinished) {
    const test::TempFolder home;
    {
        WordCopy copy(home);
        copy.play.add("a");
        copy.run.settle();
        base::rename_file(home / "state", home / "away");
        const std::string in_the_way = home.write("state", "");
        copy.play.add(".");
        EXPECT_EQ(copy.recorded(), 0) << "The disk still has it as unfinished.";
        std::remove(in_the_way.c_str());
        base::rename_file(home / "away", home / "state");
        copy.play.new_game();
        copy.play.add("b");
        EXPECT_EQ(copy.listed(), "");
    }
    EXPECT_EQ(WordCopy(home).counted(), 1);
}

// The disk has the game as "a", and only the rescue file has the rest.
std::string rescue_after(const test::TempFolder& home, const std::string& letters) {
    WordCopy(home).play.add("a");
    WordCopy copy(home);
    base::rename_file(home / "state", home / "away");
    const std::string in_the_way = home.write("state", "");
    copy.play.add(letters);
    copy.run.settle();
    copy.play.records().rescue_to(home / "rescue.xml");
    return home / "rescue.xml";
}

class Rescue : public testing::Test {
protected:
    WordCopy& restart_after_rescuing(const std::string& letters) {
        path = rescue_after(home, letters);
        std::remove((home / "state").c_str());
        base::rename_file(home / "away", home / "state");
        WordCopy(home).play.save();  // A start and an exit save the older game anew.
        return next.emplace(home);
    }

    const test::TempFolder home;
    std::string path;
    std::optional<WordCopy> next;
};

TEST_F(Rescue, TakesThePlaceOfItsOlderSaveInTheWindow) {
    WordCopy& copy = restart_after_rescuing("b");
    EXPECT_EQ(copy.play.word, "a");
    EXPECT_TRUE(copy.add_from(path));
    EXPECT_EQ(copy.play.word + "|" + copy.listed(), "ab|");
}

TEST_F(Rescue, TakesThePlaceOfItsOlderSaveInTheList) {
    WordCopy& copy = restart_after_rescuing("b");
    copy.play.new_game();
    EXPECT_FALSE(copy.add_from(path));
    EXPECT_EQ(copy.listed(), "ab;");
}

TEST_F(Rescue, OfAFinishedGameLeavesNoUnfinishedOne) {
    WordCopy& copy = restart_after_rescuing(".");
    copy.play.new_game();
    copy.add_from(path);
    copy.add_from(path);
    EXPECT_EQ(copy.listed(), "");
    EXPECT_EQ(copy.recorded(), 1);
}

TEST_F(Rescue, KeepsBothBranchesIfTheOlderSaveWasPlayedOn) {
    WordCopy& copy = restart_after_rescuing("b");
    copy.play.add("c");
    EXPECT_FALSE(copy.add_from(path));
    EXPECT_EQ(copy.play.word + "|" + copy.listed(), "ac|ab;");
    EXPECT_EQ(test::unfinished(copy.run, copy.play).at(0).game, copy.play.game_key());
}

TEST(SharedPlay, ADeletedGameThatCannotBeCountedIsNotSaidToBeListed) {
    const test::TempFolder home;
    const std::string in_the_way = home.write("data", "");
    home.write("state/word/waiting-7.xml", "<word-save version='1' word='a'/>");
    WordCopy copy(home);
    copy.play.discard(7);
    EXPECT_EQ(copy.listed(), "");
    EXPECT_THAT(copy.run.told,
                testing::ElementsAre(testing::StartsWith("A deleted game could not be added")));
    std::remove(in_the_way.c_str());
    EXPECT_EQ(WordCopy(home).recorded(), 1);
}

TEST(SharedPlay, AStartAndAnEndingReadNoGameMoreThanTheyMust) {
    const test::TempFolder home;
    home.write("state/word/brief-1.xml", "<word-save version='1' word='b'/>");
    home.write("state/word/shown-2.xml", "<word-save version='1' word='long'/>");
    words_read = 0;
    WordCopy copy(home);
    copy.run.settle();
    EXPECT_EQ(words_read, 1);
    copy.play.add(".");
    copy.run.settle();
    EXPECT_EQ(words_read, 3) << "It is checked, and then counted.";
}

TEST(SharedPlay, ARescueFileThatIsAddedTwiceGivesItsGamesOnce) {
    const test::TempFolder home;
    WordCopy copy(home);
    const std::string path = home.write("rescue.xml", R"(<word-games version="1">
        <game>&lt;word-save version="1" moved="5" word="kept"/&gt;</game></word-games>)");
    copy.add_from(path);
    copy.run.settle();
    copy.add_from(path);
    EXPECT_EQ(copy.listed(), "kept;");
}

TEST(SharedPlay, TheFrozenSampleOfARescueFileOpens) {
    const test::TempFolder home;
    WordCopy copy(home);
    copy.add_from(home.write("rescue.xml", R"(<word-games version="1">
        <game replaces="3">&lt;word-save version="1" id="1" moved="5" word="kept"/&gt;</game>
        <game ended="yes">&lt;word-save version="1" id="2" moved="6" word="won."/&gt;</game></word-games>)"));
    EXPECT_EQ(copy.listed(), "kept;");
    EXPECT_EQ(test::read(home / "data/2"), "won.");
}

TEST(SharedPlay, NoGameIsLost) {
    test::check_that_no_game_is_lost<WordCopy>();
}

}  // namespace
}  // namespace desk
