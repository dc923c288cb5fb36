#pragma once

#include <string>

#include "base/descriptor.h"

namespace base {

// Whether other machines may reach this file. Such a file system can grant the same lock on each of them.
bool may_be_on_network(const std::string& path);

// An exclusive lock between processes, which ends with the object or the process.
class FileLock {
public:
    // `path` is a file, which is made if there is none, or a folder with '/' at its end. It waits a moment,
    // as long as another copy needs for a write, and then throws FileInUse.
    explicit FileLock(const std::string& path);

    // False on a file system without locks, or on a network. There a file must be changed through a
    // Replacement.
    bool is_reliable() const { return reliable_; }

private:
    bool reliable_ = false;
    Descriptor descriptor_;
};

// For changing a player's own file, beside which no lock file may be left.
FileLock lock_folder_of(const std::string& path);

}  // namespace base
