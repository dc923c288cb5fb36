#include "base/file_lock.h"

#include <fcntl.h>
#include <sys/file.h>

#include <cerrno>
#include <system_error>
#include <thread>

#include "base/error.h"
#include "base/files.h"

namespace base {

// NFS locks only what is open for writing. Elsewhere, a folder or a read-only file does as well.
FileLock::FileLock(const std::string& path)
    : descriptor_(::open(path.c_str(), O_RDWR | O_CREAT | O_CLOEXEC, 0666)) {
    const int error = errno;
    if (descriptor_ < 0) descriptor_ = Descriptor(::open(path.c_str(), O_RDONLY | O_CLOEXEC));
    if (descriptor_ < 0)
        throw FileError(path, std::generic_category().message(error == EISDIR ? errno : error));
    for (int tries_left = 20; ::flock(descriptor_, LOCK_EX | LOCK_NB) != 0;) {
        if (errno != EWOULDBLOCK) return;
        if (--tries_left == 0) throw FileInUse(path);
        std::this_thread::sleep_for(std::chrono::milliseconds(5));
    }
    held_ = true;
}

FileLock lock_folder_of(const std::string& path) {
    return FileLock(folder_of(path) + "/");
}

}  // namespace base
