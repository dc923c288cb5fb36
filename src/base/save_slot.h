#pragma once

#include <memory>
#include <string>
#include <vector>

#include "base/receipt.h"
#include "base/scope.h"
#include "base/stored_file.h"

namespace base {

// What a saved game says of itself, so that it can be ranked and listed without being played through.
struct SaveLabel {
    std::int64_t moved = 0;  // the last move, in milliseconds since 1970; 0 for a game that nobody would miss
    std::string summary;
    int version = 0;  // to save it as, if an older one than the slot's can hold the game
};

struct SavedFile {
    std::string path;
    SaveLabel label;
};

// Where one running copy keeps its game in progress: FOLDER/GAME-N.xml, held by a lock so that no
// other copy resumes it or writes over it. A file that no copy holds is free.
class SaveSlot {
public:
    // It throws an Error, and changes nothing, if the game makes no sense.
    using Reader = std::function<void(const XmlElement& root, const SaveLabel& label)>;
    // It may be called on the storage thread.
    using IsRecorded = std::function<bool(const Receipt&)>;

    SaveSlot(Storage& storage, const std::string& folder, const std::string& game, int version);

    // Takes the free game that was last played and is not recorded, and hands it to `read`. Returns whether
    // there was one. The other free games that nobody would miss are removed.
    bool resume(const Reader& read, IsRecorded is_recorded = {});

    // `write` and `record` run later on the storage thread, so they must own what they use.
    void save(const SaveLabel& label, StoredFile::Writer write);
    void clear();
    // The saved game stays, as a free one, and the next is saved beside it.
    void leave();
    // `record` stores the ended game and the receipt, both or neither. The saved game stays until it has
    // done so, and meanwhile the next game is saved beside it.
    void finish(std::function<void(const Receipt&)> record);

    // The free games that have been played, the last first.
    void list_free(Task& task, std::function<void(std::vector<SavedFile>)> done) const;
    // Hands that free game to `read`, moves to its file and calls `done`. The file before becomes free.
    void move_to(const std::string& path, Task& task, Reader read, std::function<void()> done);

private:
    class File;

    Storage& storage_;
    std::shared_ptr<File> file_;
    IsRecorded is_recorded_;
};

}  // namespace base
