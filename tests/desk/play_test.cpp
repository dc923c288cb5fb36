#include "desk/play/play.h"

#include <algorithm>
#include <set>

#include "base/files.h"
#include "base/index.h"
#include "support/files.h"
#include "support/host.h"
#include "support/property.h"

namespace desk {
namespace {

// The smallest game: a move adds a letter to a word, and a full stop ends it.
class WordGame : public Play {
public:
    explicit WordGame(Host host) : Play(std::move(host), "word", 1) { resume_saved_game(); }

    void add(char letter) {
        note_move();
        word += letter;
        save();
    }
    void view(const std::string& other) {
        set_aside();
        word = other;
        save();
    }

    std::string word;
    std::vector<std::string> given_up;
    std::vector<bool> pauses;

private:
    void resume(const base::XmlElement& root) override { word = base::required_attribute(root, "word"); }
    bool under_way() const override { return !word.empty() && !word.ends_with('.'); }
    std::string summary() const override { return "The word " + word; }
    void give_up(const base::XmlElement& root) override { given_up.push_back(base::attribute(root, "word")); }
    base::StoredFile::Writer saved_form() const override {
        if (word.ends_with('.')) return nullptr;
        return [word = word](tinyxml2::XMLPrinter& xml) { xml.PushAttribute("word", word.c_str()); };
    }
    void follow_pause() override { pauses.push_back(paused()); }
};

// One running copy. Destroying it is a kill.
struct WordCopy {
    explicit WordCopy(const test::TempFolder& home) : run(home.path()), game(run.host()) {}

    std::vector<base::SavedFile> unfinished() {
        std::vector<base::SavedFile> found;
        game.list_unfinished([&](std::vector<base::SavedFile> games) { found = std::move(games); });
        run.settle();
        return found;
    }
    std::string listed() {
        std::string text;
        for (const base::SavedFile& file : unfinished()) text += file.label.summary + ";";
        return text;
    }
    void take_up(const base::SavedFile& file) {
        game.take_up(file);
        run.settle();
    }

    test::GameRun run;
    WordGame game;
};

TEST(SharedPlay, ComingBackIntoViewEndsOnlyThePauseThatLeavingBegan) {
    const test::TempFolder home;
    WordCopy copy(home);
    copy.game.set_in_view(false);
    copy.game.set_in_view(true);
    copy.game.set_paused(true);
    copy.game.set_in_view(false);
    copy.game.set_in_view(true);
    EXPECT_EQ(copy.game.pauses, (std::vector{true, false, true}));
}

TEST(SharedPlay, AGameResumesUntilItIsOver) {
    const test::TempFolder home;
    WordCopy(home).game.add('a');
    WordCopy(home).game.add('b');
    EXPECT_EQ(WordCopy(home).game.word, "ab");
    WordCopy(home).game.add('.');
    EXPECT_FALSE(base::exists(home / "state/word-1.xml"));
}

TEST(SharedPlay, AReplacedGameComesBackUntilTheFirstMoveOfTheNext) {
    const test::TempFolder home;
    WordCopy copy(home);
    copy.game.view("x");
    EXPECT_FALSE(copy.game.can_bring_back());
    copy.game.add('a');
    copy.game.view("y");
    copy.game.view("z");
    EXPECT_EQ(copy.listed(), "The word xa;");
    copy.game.bring_back();
    EXPECT_EQ(copy.game.word, "xa");
    EXPECT_FALSE(copy.game.can_bring_back());
    copy.game.view("");
    EXPECT_TRUE(copy.game.given_up.empty());
    copy.game.add('b');
    copy.game.add('c');
    EXPECT_EQ(copy.game.given_up, std::vector<std::string>{"xa"});
    EXPECT_FALSE(copy.game.can_bring_back());
    EXPECT_EQ(copy.listed(), "");
}

TEST(SharedPlay, AStartResumesTheLastPlayedNotTheLastSavedAndViewedGamesDoNotPileUp) {
    const test::TempFolder home;
    {
        WordCopy viewer(home);
        WordCopy early(home);
        WordCopy late(home);
        early.game.add('e');
        late.game.add('l');
        late.run.settle();
        early.game.save();
        viewer.game.view("v");
    }
    WordCopy next(home);
    EXPECT_EQ(next.game.word, "l");
    EXPECT_EQ(next.listed(), "The word e;");
    EXPECT_EQ(std::ranges::count(base::list_folder(home / "state"), ".xml", base::ending_of), 2);
}

TEST(SharedPlay, AGameThatAnotherCopyTookMeanwhileIsRefused) {
    const test::TempFolder home;
    WordCopy copy(home);
    copy.game.add('a');
    WordCopy(home).game.add('b');
    const base::SavedFile listed = copy.unfinished().at(0);
    const WordCopy quicker(home);
    EXPECT_EQ(copy.listed(), "");
    copy.take_up(listed);
    EXPECT_EQ(std::exchange(copy.run.loop.errors, {}).size(), 1U);
    EXPECT_EQ(copy.game.word, "a");
}

TEST(SharedPlay, TakingUpADamagedGameKeepsBothItAndThePresentOne) {
    const test::TempFolder home;
    WordCopy copy(home);
    copy.game.add('a');
    copy.run.settle();
    home.write("state/word-7.xml", "<word-save version='1'/>");
    copy.take_up(copy.unfinished().at(0));
    EXPECT_EQ(copy.game.word, "a");
    EXPECT_EQ(copy.run.told.size(), 1U);
    EXPECT_TRUE(base::exists(home / "state/word-7.xml.damaged"));
    EXPECT_TRUE(base::exists(home / "state/word-1.xml"));
}

TEST(SharedPlay, OnlySavedGamesAreTouchedInAFolderThatHoldsOtherFiles) {
    const test::TempFolder home;
    const std::string totals = home.write("state/word-statistics.xml", "<word-statistics version='1'/>");
    home.write("state/word-1 (copy).xml", "<word-save version='1' word='kept'/>");
    WordCopy first(home);
    WordCopy second(home);
    EXPECT_EQ(first.game.word + second.game.word + second.listed(), "kept");
    EXPECT_TRUE(base::exists(totals));
    EXPECT_TRUE(first.run.told.empty() && second.run.told.empty());
}

// Each game starts with a letter of its own, which names it.
TEST(SharedPlay, WhateverThreeCopiesDoEveryGameNotGivenUpStaysReachable) {
    test::check_property([] {
        const test::TempFolder home;
        base::Rng rng = test::pick_rng();
        std::array<std::optional<WordCopy>, 3> copies;
        std::map<char, std::string> alive;
        char next_name = 'A';
        for (int steps = test::pick(0, 25); steps > 0; --steps) {
            auto& place = base::nth(copies, rng.below(3));
            WordCopy& copy = place ? *place : place.emplace(home);
            WordGame& game = copy.game;
            const int step = rng.below(8);
            if (step < 3) {
                game.add(game.word.empty() ? next_name++ : 'x');
                alive[game.word[0]] = game.word;
                for (const std::string& word : std::exchange(game.given_up, {}))
                    RC_ASSERT(alive.erase(word[0]) == 1U);
            }
            if (step == 3) game.view("");
            if (step == 4) game.bring_back();
            if (const auto games = copy.unfinished(); step < 7 && step > 4 && !games.empty())
                copy.take_up(base::nth(games, rng.below(base::count(games))));
            if (step == 7) place.reset();
        }
        for (auto& place : copies) place.reset();
        WordCopy last(home);
        std::multiset<std::string> found;
        std::multiset<std::string> expected;
        if (!last.game.word.empty()) found.insert("The word " + last.game.word);
        for (const base::SavedFile& file : last.unfinished()) found.insert(file.label.summary);
        for (const auto& [name, word] : alive) expected.insert("The word " + word);
        RC_ASSERT(found == expected);
    });
}

}  // namespace
}  // namespace desk
