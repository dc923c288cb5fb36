#include "desk/play/play.h"

#include "base/files.h"
#include "support/files.h"
#include "support/host.h"

namespace desk {
namespace {

// The smallest game: a move adds a letter to a word, and a full stop ends it.
class WordGame : public Play {
public:
    explicit WordGame(Host host) : Play(std::move(host), "word", 1) { resume_saved_game(); }

    void add(char letter) {
        word += letter;
        save();
    }

    std::string word;
    std::vector<bool> pauses;

private:
    void resume(const base::XmlElement& root) override { word = base::attribute(root, "word"); }
    base::StoredFile::Writer saved_form() const override {
        if (word.ends_with('.')) return nullptr;
        return [word = word](tinyxml2::XMLPrinter& xml) { xml.PushAttribute("word", word.c_str()); };
    }
    void follow_pause() override { pauses.push_back(paused()); }
};

// One running copy. Destroying it is a kill.
struct WordCopy {
    explicit WordCopy(const test::TempFolder& home) : run(home.path()), game(run.host()) {}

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

}  // namespace
}  // namespace desk
