#include <gtest/gtest.h>

#include <atomic>
#include <cstdio>

#include "base/files.h"
#include "base/save_slot.h"
#include "base/settings.h"
#include "support/errors.h"
#include "support/files.h"

namespace base {
namespace {

constexpr FlagSetting sound{"sound", true};
constexpr NumberSetting side{"side", 24, 16, 96};
constexpr TextSetting player{"player"};

class Stored : public testing::Test {
protected:
    // What a new copy of the game would find.
    Settings reopened() {
        storage.flush();
        return {storage, path};
    }

    SaveSlot slot(std::string& resumed) {
        storage.flush();
        SaveSlot made(storage, folder.path(), "game", 1);
        made.resume(
            [&](const XmlElement& root, const SaveLabel&) { resumed = required_attribute(root, "name"); },
            [this](const Receipt& receipt) { return receipts[receipt.slot] == receipt.id; });
        return made;
    }

    static StoredFile::Writer named(const char* name) {
        return [name](tinyxml2::XMLPrinter& printer) { printer.PushAttribute("name", name); };
    }

    test::TempFolder folder;
    std::string path = folder / "settings.xml";
    std::vector<std::string> told;
    std::map<std::string, std::string> receipts;
    Storage storage{[this](const std::string& message) { told.push_back(message); }};
};

TEST_F(Stored, SettingsKeepAnyText) {
    const std::string name = "@a &<b> \"q\" 'r' Жук 地雷";
    Settings settings(storage, path);
    settings.set(player, name);
    settings.set(sound, false);
    EXPECT_EQ(reopened().get(player), name);
    EXPECT_FALSE(reopened().get(sound));
    EXPECT_TRUE(told.empty());
}

TEST_F(Stored, FrozenSettingsOfVersion1Open) {
    folder.write("settings.xml", R"(<?xml version="1.0"?>
<settings version="1">
    <setting key="player" value="Zoë"/>
    <setting key="side" value="32"/>
    <setting key="sound" value="no"/>
</settings>
)");
    EXPECT_EQ(reopened().get(player), "Zoë");
    EXPECT_EQ(reopened().get(side), 32);
    EXPECT_FALSE(reopened().get(sound));
}

TEST_F(Stored, SettingsEditedByHandReadLikeCleanOnes) {
    folder.write("settings.xml",
                 "\xEF\xBB\xBF<Settings Version='1'>\r\n\r\n<SETTING KEY='Player' VALUE='Zo\xEB'/> \r\n"
                 "<setting key='sound' value=' No '/><setting key='side' value='9000'/></Settings>\r\n");
    EXPECT_EQ(reopened().get(player), "Zoë");
    EXPECT_FALSE(reopened().get(sound));
    EXPECT_EQ(reopened().get(side), 24);
}

TEST_F(Stored, TwoCopiesKeepEachOthersSettings) {
    Settings first(storage, path);
    Settings second(storage, path);
    first.set(side, 40);
    second.set(player, "B");
    EXPECT_EQ(reopened().get(side), 40);
    EXPECT_EQ(reopened().get(player), "B");
}

TEST_F(Stored, ADamagedFileIsSetAsideWithOneMessage) {
    folder.write("settings.xml.damaged", "older");
    folder.write("settings.xml", "<settings ver");
    reopened().set(side, 30);
    EXPECT_EQ(reopened().get(side), 30);
    EXPECT_EQ(test::read(path + ".damaged"), "older");
    EXPECT_EQ(test::read(path + ".damaged-2"), "<settings ver");
    ASSERT_EQ(told.size(), 1U);
    EXPECT_TRUE(told[0].starts_with(path + " is damaged (line 1:")) << told[0];
}

TEST_F(Stored, ANewerFileIsLeftAlone) {
    const std::string newer = "<settings version='2'><other/></settings>";
    folder.write("settings.xml", newer);
    reopened().set(side, 30);
    storage.flush();
    EXPECT_EQ(test::read(path), newer);
    EXPECT_EQ(told.size(), 1U);
}

TEST_F(Stored, FailedWritesAreToldOnceAndTheLatestAreMadeLater) {
    const std::string in_the_way = folder.write("file", "");
    path = in_the_way + "/settings.xml";
    Settings settings(storage, path);
    settings.set(side, 30);
    settings.set(player, "A");
    storage.flush();
    settings.set(side, 40);
    storage.flush();
    EXPECT_EQ(settings.get(side), 40);
    std::remove(in_the_way.c_str());
    EXPECT_EQ(reopened().get(side), 40);
    EXPECT_EQ(reopened().get(player), "A");
    EXPECT_EQ(told.size(), 1U);
}

TEST_F(Stored, AWriteThatIsReplacedWhileItFailsIsNotMadeLater) {
    std::string made;
    storage.later("key", [&] {
        made += "old ";
        storage.later("key", [&] { made += "new"; });
        throw Error("full");
    });
    storage.flush();
    EXPECT_EQ(made, "old new");
}

TEST_F(Stored, TwoCopiesNeverResumeTheSameGame) {
    std::string first;
    std::string second;
    slot(first).save({1, ""}, named("one"));
    {
        const SaveSlot holder = slot(first);
        slot(second).save({1, ""}, named("two"));
    }
    EXPECT_EQ(first + "|" + second, "one|");
    const SaveSlot a = slot(first);
    const SaveSlot b = slot(second);
    EXPECT_EQ(std::set({first, second}), std::set<std::string>({"one", "two"}));
}

TEST_F(Stored, AClearedGameIsNotResumed) {
    std::string resumed;
    slot(resumed).save({1, ""}, named("one"));
    slot(resumed).clear();
    resumed.clear();
    slot(resumed);
    EXPECT_EQ(resumed, "");
}

TEST_F(Stored, ARecordedGameIsNotResumedEvenIfItsFileIsLeft) {
    std::string resumed;
    std::string left;
    slot(resumed).save({1, ""}, named("one"));
    slot(resumed).finish([&](const Receipt& receipt) {
        receipts[receipt.slot] = receipt.id;
        left = test::read(folder / receipt.slot);
    });
    storage.flush();
    const std::string file = folder.write("game-1.xml", left);
    resumed.clear();
    slot(resumed);
    EXPECT_EQ(resumed, "");
    EXPECT_FALSE(exists(file));
}

TEST_F(Stored, AnEndedGameStaysSavedUntilItIsRecorded) {
    std::string resumed;
    std::atomic<bool> full = true;
    SaveSlot playing = slot(resumed);
    playing.save({1, ""}, named("one"));
    storage.flush();
    playing.finish([&](const Receipt&) {
        if (full) throw Error("full");
    });
    playing.save({1, ""}, named("two"));
    storage.flush();
    EXPECT_NE(test::read(folder / "game-1.xml").find("one"), std::string::npos);
    full = false;
    storage.flush();
    EXPECT_FALSE(exists(folder / "game-1.xml"));
    EXPECT_NE(test::read(folder / "game-2.xml").find("two"), std::string::npos);
}

TEST_F(Stored, AFullDiskIsAnErrorThatNamesTheFile) {
    EXPECT_EQ(test::error_of([] { write_atomically("/dev/full", "x"); }),
              "/dev/full: No space left on device");
}

}  // namespace
}  // namespace base
