#include "base/file_lock.h"

#include <fcntl.h>
#include <fmt/core.h>
#include <sys/file.h>

#include <cerrno>
#include <cstdlib>
#include <filesystem>
#include <thread>

#include "base/error.h"
#include "base/files.h"

namespace base {
namespace {

Descriptor open_lock_file(const std::string& path, int flags) {
    // NFS locks only what is open for writing. Elsewhere, a folder or a read-only file does as well.
    Descriptor file(::open(path.c_str(), O_RDWR | O_CREAT | O_CLOEXEC | flags, 0666));
    const int error = errno;
    if (file < 0) file = Descriptor(::open(path.c_str(), O_RDONLY | O_CLOEXEC | flags));
    if (file < 0) throw FileError(path, std::generic_category().message(error == EISDIR ? errno : error));
    return file;
}

std::string local_stand_in(const std::string& path) {
    const char* runtime = std::getenv("XDG_RUNTIME_DIR");
    std::error_code ignored;
    return fmt::format("{}/mined-game-{}-{:x}.lock",
                       runtime != nullptr && is_folder(runtime) ? runtime : "/tmp", ::getuid(),
                       std::hash<std::string>()(std::filesystem::canonical(path, ignored)));
}

// 0, EWOULDBLOCK if it is taken, or what went wrong.
int try_to_lock(int descriptor) {
    return ::flock(descriptor, LOCK_EX | LOCK_NB) == 0 ? 0 : errno;
}

}  // namespace

FileLock::FileLock(const std::string& path, IfTaken if_taken) : descriptor_(open_lock_file(path, 0)) {
    if (const int error = try_to_lock(descriptor_); error != 0 && error != EWOULDBLOCK)
        descriptor_ = open_lock_file(local_stand_in(path), O_NOFOLLOW | O_NONBLOCK);
    for (int tries_left = 20;; std::this_thread::sleep_for(std::chrono::milliseconds(5))) {
        const int error = try_to_lock(descriptor_);
        held_ = error == 0;
        if (!held_ && error != EWOULDBLOCK) throw FileError(path, std::generic_category().message(error));
        if (held_ || if_taken == IfTaken::give_up) return;
        if (--tries_left == 0) throw FileInUse(path);
    }
}

FileLock lock_folder_of(const std::string& path) {
    return {folder_of(path) + "/", FileLock::IfTaken::insist};
}

}  // namespace base
