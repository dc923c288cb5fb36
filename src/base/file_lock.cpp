#include "base/file_lock.h"

#include <fcntl.h>
#include <linux/magic.h>
#include <sys/file.h>
#include <sys/vfs.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <cstdint>
#include <system_error>
#include <thread>

#include "base/error.h"
#include "base/files.h"

namespace base {

bool may_be_on_network(const std::string& path) {
    // FUSE is here for sshfs and its like.
    constexpr auto kinds = std::to_array<std::uint32_t>(
        {NFS_SUPER_MAGIC, SMB_SUPER_MAGIC, SMB2_SUPER_MAGIC, CIFS_SUPER_MAGIC, FUSE_SUPER_MAGIC, V9FS_MAGIC,
         AFS_SUPER_MAGIC, AFS_FS_MAGIC, CEPH_SUPER_MAGIC, CODA_SUPER_MAGIC});
    struct statfs status {};
    return ::statfs(path.c_str(), &status) != 0 ||
           std::ranges::count(kinds, static_cast<std::uint32_t>(status.f_type)) > 0;
}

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
    reliable_ = !may_be_on_network(path);
}

FileLock lock_folder_of(const std::string& path) {
    return FileLock(folder_of(path) + "/");
}

}  // namespace base
