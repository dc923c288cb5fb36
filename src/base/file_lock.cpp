#include "base/file_lock.h"

#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

#include <cerrno>
#include <system_error>

#include "base/error.h"
#include "base/files.h"

namespace base {

FileLock::FileLock(const std::string& path, IfTaken if_taken)
    : descriptor_(::open(path.c_str(), O_RDONLY | O_CLOEXEC | (path.ends_with('/') ? 0 : O_CREAT), 0666)) {
    if (descriptor_ < 0) throw FileError(path, std::generic_category().message(errno));
    const int operation = LOCK_EX | (if_taken == IfTaken::give_up ? LOCK_NB : 0);
    // On a file system without locks, going on unlocked is better than never saving.
    held_ = ::flock(descriptor_, operation) == 0 || errno != EWOULDBLOCK;
}

FileLock::~FileLock() {
    ::close(descriptor_);
}

FileLock lock_folder_of(const std::string& path) {
    return {folder_of(path) + "/", FileLock::IfTaken::wait};
}

}  // namespace base
