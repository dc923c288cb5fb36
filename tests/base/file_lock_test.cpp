#include "base/file_lock.h"

#include <fcntl.h>
#include <gtest/gtest.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <unistd.h>

#include <filesystem>
#include <optional>

#include "base/files.h"
#include "support/errors.h"
#include "support/files.h"

namespace {

// The error with which a file system refuses a lock, or 0.
std::function<int(int descriptor)> flock_error;

}  // namespace

// Takes the place of the C library's, for this test program.
extern "C" int stand_in_flock(int descriptor, int operation) __asm__("flock");
extern "C" int stand_in_flock(int descriptor, int operation) {
    errno = flock_error ? flock_error(descriptor) : 0;
    return errno != 0 ? -1 : static_cast<int>(::syscall(SYS_flock, descriptor, operation));
}

namespace base {
namespace {

class Locks : public testing::Test {
protected:
    void SetUp() override {
        if (const char* value = std::getenv("XDG_RUNTIME_DIR")) runtime_before = value;
        ::setenv("XDG_RUNTIME_DIR", runtime.path().c_str(), 1);
    }
    void TearDown() override {
        flock_error = nullptr;
        runtime_before ? ::setenv("XDG_RUNTIME_DIR", runtime_before->c_str(), 1)
                       : ::unsetenv("XDG_RUNTIME_DIR");
    }

    static bool is_free(const std::string& path) { return FileLock(path, FileLock::IfTaken::give_up).held(); }

    static void expect_one_holder(const std::string& path) {
        {
            const FileLock first(path, FileLock::IfTaken::insist);
            EXPECT_TRUE(first.held());
            EXPECT_FALSE(is_free(path));
            EXPECT_THROW(FileLock(path, FileLock::IfTaken::insist), FileInUse);
            EXPECT_TRUE(is_free(path + "other"));
        }
        EXPECT_TRUE(is_free(path));
    }

    test::TempFolder folder;
    test::TempFolder runtime;
    std::optional<std::string> runtime_before;
    std::string lock_file = folder / "a.lock";
};

TEST_F(Locks, WorkWhereOnlyAWriterMayLock) {
    flock_error = [](int descriptor) {
        return (::fcntl(descriptor, F_GETFL) & O_ACCMODE) == O_RDONLY ? EBADF : 0;
    };
    expect_one_holder(lock_file);
    EXPECT_TRUE(list_folder(runtime.path()).empty());
}

TEST_F(Locks, WorkOnAFolderAndOnAReadOnlyFile) {
    ::chmod(folder.write("a.lock", "").c_str(), 0444);
    expect_one_holder(lock_file);
    expect_one_holder(folder / "");
}

TEST_F(Locks, KeepCopiesApartOnAFileSystemWithoutAny) {
    flock_error = [&](int descriptor) {
        const auto path = std::filesystem::read_symlink("/proc/self/fd/" + std::to_string(descriptor));
        return std::filesystem::equivalent(path.parent_path(), runtime.path()) ? 0 : ENOLCK;
    };
    expect_one_holder(lock_file);
    expect_one_holder(folder / "");
}

TEST_F(Locks, OneThatFailsIsAnError) {
    flock_error = [](int) { return ENOLCK; };
    EXPECT_EQ(test::error_of([&] { is_free(lock_file); }), lock_file + ": No locks available");
}

}  // namespace
}  // namespace base
