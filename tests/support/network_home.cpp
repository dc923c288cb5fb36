#include "support/network_home.h"

#include <linux/magic.h>
#include <sys/syscall.h>
#include <sys/vfs.h>
#include <unistd.h>

#include <atomic>

namespace test {
namespace {

std::atomic<bool> is_on_nfs = false;

}  // namespace

NetworkHome::NetworkHome() {
    is_on_nfs = true;
}

NetworkHome::~NetworkHome() {
    is_on_nfs = false;
}

// Takes the place of the C library's.
extern "C" int stand_in_statfs(const char* path, struct statfs* status) __asm__("statfs");
extern "C" int stand_in_statfs(const char* path, struct statfs* status) {
    const auto result = static_cast<int>(::syscall(SYS_statfs, path, status));
    if (is_on_nfs) status->f_type = NFS_SUPER_MAGIC;
    return result;
}

// A program that is built for large files, as ours are on Debian 13, calls statfs by this name.
extern "C" int stand_in_statfs64(const char* path, struct statfs* status) __asm__("statfs64");
extern "C" int stand_in_statfs64(const char* path, struct statfs* status) {
    return stand_in_statfs(path, status);
}

}  // namespace test
