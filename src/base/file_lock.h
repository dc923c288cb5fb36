#pragma once

#include <string>

#include "base/descriptor.h"

namespace base {

// An exclusive lock between processes, which ends with the object or the process. On a file system without
// locks, a local file is locked in its place: that keeps apart the copies on this machine, and they can save.
class FileLock {
public:
    // `insist` waits a moment, as long as another copy needs for a write, and then throws FileInUse.
    enum class IfTaken { insist, give_up };

    // `path` is a file, which is made if there is none, or a folder with '/' at its end. Throws a FileError.
    FileLock(const std::string& path, IfTaken if_taken);

    bool held() const { return held_; }

private:
    Descriptor descriptor_;
    bool held_ = false;
};

// For changing a player's own file, beside which no lock file may be left.
FileLock lock_folder_of(const std::string& path);

}  // namespace base
