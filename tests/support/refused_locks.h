#pragma once

#include <sys/syscall.h>
#include <unistd.h>

#include <cerrno>
#include <functional>

// Only one source file of a test program may include this.

// The error with which a file system refuses a lock, or 0.
inline std::function<int(int descriptor)> flock_error;

// Takes the place of the C library's, for this test program.
extern "C" int stand_in_flock(int descriptor, int operation) __asm__("flock");
extern "C" int stand_in_flock(int descriptor, int operation) {
    errno = flock_error ? flock_error(descriptor) : 0;
    return errno != 0 ? -1 : static_cast<int>(::syscall(SYS_flock, descriptor, operation));
}
