#include <gtest/gtest.h>

#include <atomic>
#include <cstdio>
#include <filesystem>

#include "base/files.h"
#include "base/settings.h"
#include "base/storage.h"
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

    test::TempFolder folder;
    std::string path = folder / "settings.xml";
    std::vector<std::string> told;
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

TEST_F(Stored, EachSpellOfFailuresIsTold) {
    std::atomic<bool> full;
    for (int spell = 1; spell <= 2; ++spell) {
        full = true;
        storage.later("key", [&] {
            if (full) throw Error("full");
        });
        storage.flush();
        storage.flush();
        full = false;
        storage.flush();
        EXPECT_EQ(std::ssize(told), spell);
    }
}

TEST_F(Stored, APartFileIsRemovedOnlyWhenItIsOld) {
    const std::string fresh = folder.write(".part-999999999", "");
    const std::string old = folder.write(".part-1", "");
    std::filesystem::last_write_time(old, std::filesystem::last_write_time(old) - std::chrono::hours(25));
    remove_abandoned_parts(folder.path());
    EXPECT_TRUE(exists(fresh));
    EXPECT_FALSE(exists(old));
}

TEST_F(Stored, AFullDiskIsAnErrorThatNamesTheFile) {
    EXPECT_EQ(test::error_of([] { write_atomically("/dev/full", "x"); }),
              "/dev/full: No space left on device");
}

}  // namespace
}  // namespace base
