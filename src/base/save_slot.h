#pragma once

#include <memory>
#include <string>

#include "base/receipt.h"
#include "base/stored_file.h"

namespace base {

// Where one running copy keeps its game in progress: FOLDER/GAME-N.xml, held by a lock so that no
// other copy resumes it or writes over it.
class SaveSlot {
public:
    // Takes the newest saved game that no running copy holds and that is not recorded, and hands it to
    // `read`; failing that, an empty slot.
    SaveSlot(Storage& storage, const std::string& folder, const std::string& game, int version,
             const StoredFile::Reader& read, const std::function<bool(const Receipt&)>& is_recorded = {});

    // `write` and `record` run later on the storage thread, so they must own what they use.
    void save(StoredFile::Writer write);
    void clear();
    // `record` stores the ended game and the receipt, both or neither. The saved game stays until it has
    // done so, and meanwhile the next game is saved beside it.
    void finish(std::function<void(const Receipt&)> record);

private:
    class File;

    Storage& storage_;
    std::shared_ptr<File> file_;
};

}  // namespace base
