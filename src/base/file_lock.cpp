#include "base/file_lock.h"

#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

#include <cerrno>
#include <system_error>
#include <thread>

#include "base/error.h"
#include "base/files.h"

namespace base {

FileLock::FileLock(const std::string& path, IfTaken if_taken)
    : descriptor_(::open(path.c_str(), O_RDONLY | O_CLOEXEC | (path.ends_with('/') ? 0 : O_CREAT), 0666)) {
    if (descriptor_ < 0) throw FileError(path, std::generic_category().message(errno));
    for (int tries_left = 20;; std::this_thread::sleep_for(std::chrono::milliseconds(5))) {
        // On a file system without locks, going on unlocked is better than never saving.
        held_ = ::flock(descriptor_, LOCK_EX | LOCK_NB) == 0 || errno != EWOULDBLOCK;
        if (held_ || if_taken == IfTaken::give_up) return;
        if (--tries_left > 0) continue;
        ::close(descriptor_);
        throw FileInUse(path);
    }
}

FileLock::~FileLock() {
    ::close(descriptor_);
}

FileLock lock_folder_of(const std::string& path) {
    return {folder_of(path) + "/", FileLock::IfTaken::insist};
}

}  // namespace base
