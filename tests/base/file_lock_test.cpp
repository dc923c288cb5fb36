#include "base/file_lock.h"

#include <fcntl.h>
#include <gtest/gtest.h>
#include <sys/stat.h>

#include <functional>

#include "base/stored_file.h"
#include "support/errors.h"
#include "support/files.h"
#include "support/network_home.h"
#include "support/refused_locks.h"

namespace base {
namespace {

class Locks : public testing::Test {
protected:
    void TearDown() override { flock_error = nullptr; }

    static void expect_one_holder(const std::string& path) {
        {
            const FileLock first(path);
            EXPECT_THROW(FileLock{path}, FileInUse);
            EXPECT_NO_THROW(FileLock(path + "other"));
        }
        EXPECT_NO_THROW(FileLock{path});
    }

    test::TempFolder folder;
    std::string lock_file = folder / "a.lock";
};

TEST_F(Locks, WorkWhereOnlyAWriterMayLock) {
    flock_error = [](int descriptor) {
        return (::fcntl(descriptor, F_GETFL) & O_ACCMODE) == O_RDONLY ? EBADF : 0;
    };
    expect_one_holder(lock_file);
}

TEST_F(Locks, WorkOnAFolderAndOnAReadOnlyFile) {
    ::chmod(folder.write("a.lock", "").c_str(), 0444);
    expect_one_holder(lock_file);
    expect_one_holder(folder / "");
}

TEST_F(Locks, AFileSystemWithoutAnyDoesNotStopSaving) {
    flock_error = [](int) { return ENOLCK; };
    EXPECT_FALSE(FileLock(lock_file).is_reliable());
}

TEST_F(Locks, AreReliableOnlyOnThisMachinesDisks) {
    EXPECT_TRUE(FileLock(lock_file).is_reliable());
    const test::NetworkHome network;
    EXPECT_FALSE(FileLock(lock_file).is_reliable());
    expect_one_holder(lock_file);
}

TEST_F(Locks, WithoutAnyAnUpdateThatIsOvertakenMustStartAgain) {
    flock_error = [](int) { return ENOLCK; };
    Storage storage([](const std::string& message) { ADD_FAILURE() << message; });
    const StoredFile file{folder / "letters.xml", "letters"};
    const auto add = [&](const char* letter, const std::function<void()>& meanwhile) {
        std::string letters;
        file.update(
            storage, [&](const XmlElement& root) { letters = text_of(root); },
            [&](tinyxml2::XMLPrinter& xml) {
                meanwhile();
                xml.PushText((letters + letter).c_str());
            });
    };
    add("a", [] {});
    EXPECT_THROW(add("b", [&] { add("c", [] {}); }), FileInUse);
    add("b", [] {});
    EXPECT_NE(test::read(file.path).find(">acb<"), std::string::npos);
    EXPECT_EQ(list_folder(folder.path()), (std::vector<std::string>{"letters.xml", "letters.xml.lock"}));
}

}  // namespace
}  // namespace base
