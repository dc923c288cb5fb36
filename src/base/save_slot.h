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
    using IsRecorded = std::function<bool(const Receipt&)>;

    SaveSlot(Storage& storage, const std::string& folder, const std::string& game, int version);

    // Takes the newest saved game that no running copy holds and that is not recorded, and hands it to
    // `read`. Returns whether there was one.
    bool resume(const StoredFile::Reader& read, const IsRecorded& is_recorded = {});
    SaveSlot(Storage& storage, const std::string& folder, const std::string& game, int version,
             const StoredFile::Reader& read, const IsRecorded& is_recorded = {})
        : SaveSlot(storage, folder, game, version) {
        resume(read, is_recorded);
    }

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
