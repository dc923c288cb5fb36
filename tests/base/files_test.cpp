#include "base/files.h"

#include <fcntl.h>
#include <gtest/gtest.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <unistd.h>

#include <filesystem>

#include "base/settings.h"
#include "base/storage.h"
#include "support/errors.h"
#include "support/files.h"

namespace {

std::function<void(const std::string& path)> at_fsync;

std::string path_of_descriptor(int descriptor) {
    return std::filesystem::read_symlink("/proc/self/fd/" + std::to_string(descriptor));
}

}  // namespace

// Takes the place of the C library's, for this test program.
extern "C" int fsync(int fd) {
    if (at_fsync) at_fsync(path_of_descriptor(fd));
    return static_cast<int>(::syscall(SYS_fsync, fd));
}

namespace base {
namespace {

class Files : public testing::Test {
protected:
    void TearDown() override { at_fsync = nullptr; }

    std::string link(const std::string& name, const std::string& target) const {
        std::filesystem::create_symlink(target, folder / name);
        return folder / name;
    }

    void change_a_setting(const std::string& path) {
        Settings(storage, path).set(TextSetting{"player"}, "Tal");
        storage.flush();
    }

    static bool is_link(const std::string& path) { return std::filesystem::is_symlink(path); }
    static unsigned mode_of(const std::string& path) {
        return static_cast<unsigned>(std::filesystem::status(path).permissions());
    }

    test::TempFolder folder;
    std::vector<std::string> told;
    Storage storage{[this](const std::string& message) { told.push_back(message); }};
};

TEST_F(Files, TheFolderIsSyncedOnceTheFileHasItsName) {
    const std::string file = folder.write("elsewhere/file", "old");
    std::vector<std::string> seen;
    at_fsync = [&](const std::string& path) { seen.push_back(file_name(path) + ": " + test::read(file)); };
    write_atomically(link("link", file), "new");
    EXPECT_EQ(seen, std::vector<std::string>{"elsewhere: new"});
}

TEST_F(Files, OurNewFoldersArePrivateAndOldOnesStayAsTheyAre) {
    const mode_t mask = ::umask(022);
    make_folders(folder / "home/", 0777);
    change_a_setting(folder / "home/.config/mined-game/mined.xml");
    ::umask(mask);
    EXPECT_EQ(mode_of(folder / "home"), 0755U);
    EXPECT_EQ(mode_of(folder / "home/.config"), 0700U);
    EXPECT_EQ(mode_of(folder / "home/.config/mined-game"), 0700U);
}

TEST_F(Files, AFileInTheWayOfAFolderIsNamed) {
    const std::string file = folder.write("file", "");
    EXPECT_EQ(test::error_of([&] { make_folders(file + "/a/b"); }), file + ": Not a directory");
}

TEST_F(Files, DanglingLinksStayAndTheirFileIsMade) {
    make_folders(folder / "dotfiles");
    const std::string second = link("dotfiles/second", "real.xml");
    const std::string first = link("settings.xml", "dotfiles/second");
    change_a_setting(first);
    EXPECT_TRUE(is_link(first) && is_link(second));
    EXPECT_NE(test::read(folder / "dotfiles/real.xml").find("Tal"), std::string::npos);
    EXPECT_TRUE(told.empty());
}

TEST_F(Files, ALinkToADamagedFileStays) {
    const std::string real = folder.write("dotfiles/real.xml", "<settings ver");
    const std::string path = link("settings.xml", real);
    change_a_setting(path);
    EXPECT_TRUE(is_link(path));
    EXPECT_NE(test::read(real).find("Tal"), std::string::npos);
    EXPECT_EQ(test::read(real + ".damaged"), "<settings ver");
    ASSERT_EQ(told.size(), 1U);
    EXPECT_TRUE(told[0].ends_with("It has been kept as " + real + ".damaged.")) << told[0];
}

TEST_F(Files, ALinkIntoAnAbsentFolderStaysAndIsUsedWhenThatIsBack) {
    const std::string path = link("settings.xml", "unmounted/real.xml");
    change_a_setting(path);
    ASSERT_EQ(told.size(), 1U);
    EXPECT_TRUE(told[0].ends_with("unmounted/real.xml: No such file or directory")) << told[0];
    make_folders(folder / "unmounted");
    storage.flush();
    EXPECT_TRUE(is_link(path));
    EXPECT_NE(test::read(path).find("Tal"), std::string::npos);
}

TEST_F(Files, ALinkToItselfIsAnError) {
    const std::string path = link("loop", "loop");
    EXPECT_EQ(test::error_of([&] { write_atomically(path, "x"); }),
              path + ": Too many levels of symbolic links");
    EXPECT_TRUE(is_link(path));
}

}  // namespace
}  // namespace base
