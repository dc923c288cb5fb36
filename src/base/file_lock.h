#pragma once

#include <string>

#include "base/descriptor.h"

namespace base {

// An exclusive lock between processes, which ends with the object or the process. On a file system without
// locks it does nothing, so there a file must be changed through a Replacement.
class FileLock {
public:
    // `path` is a file, which is made if there is none, or a folder with '/' at its end. It waits a moment,
    // as long as another copy needs for a write, and then throws FileInUse.
    explicit FileLock(const std::string& path);

    // It is not, on a file system without locks.
    bool is_held() const { return held_; }

private:
    bool held_ = false;
    Descriptor descriptor_;
};

// For changing a player's own file, beside which no lock file may be left.
FileLock lock_folder_of(const std::string& path);

}  // namespace base
