#pragma once

#include <memory>
#include <string>

#include "base/files.h"
#include "base/stored_file.h"

namespace base {

// Where one running copy keeps its game in progress: FOLDER/GAME-N.xml, held by a lock so that no
// other copy resumes it or writes over it.
class SaveSlot {
public:
    // Takes the newest saved game that no running copy holds, and hands it to `read`; failing that,
    // an empty slot.
    SaveSlot(Storage& storage, const std::string& folder, const std::string& game, int version,
             const StoredFile::Reader& read);
    SaveSlot(const SaveSlot&) = delete;
    SaveSlot& operator=(const SaveSlot&) = delete;
    ~SaveSlot();

    // `write` runs later on the storage thread, so it must own what it writes.
    void save(StoredFile::Writer write);
    void clear();

private:
    bool lock(const std::string& path);
    void take_empty_slot();

    Storage& storage_;
    std::string prefix_;
    // After construction only the storage thread uses these.
    StoredFile file_;
    std::unique_ptr<FileLock> lock_;
};

}  // namespace base
