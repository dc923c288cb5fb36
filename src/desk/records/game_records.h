#pragma once

#include <map>
#include <memory>
#include <mutex>
#include <optional>
#include <vector>

#include "base/clock.h"
#include "base/descriptor.h"
#include "base/stored_file.h"

namespace desk {

// Where a game's record stands. This is the first part of its file's name, so a change is one rename.
enum class Shelf : std::uint8_t {
    shown,    // in a window, or it was when that window closed
    waiting,  // among the unfinished games
    brief,    // the same, but it expires when there are too many like it
    ended,    // finished, and not yet taken by the statistics or the archive
    deleted,  // deleted or expired, and not yet counted
};

using RecordId = std::int64_t;

// One saved game.
struct Record {
    RecordId id = 0;
    Shelf shelf = Shelf::shown;
    base::Milliseconds last_played = 0;  // since 1970
    std::string xml{};

    // Hands the root element to `reader`, and returns what that returns.
    template <typename Reader>
    auto read(const Reader& reader) const {
        tinyxml2::XMLDocument document;
        return reader(base::parse_xml(document, xml, ""));
    }
};

class GameRecords;

// What differs between the three games. Both functions may run on the storage thread.
struct RecordFormat {
    std::string game;  // names the folder and the root element
    int version = 1;
    // Throws a base::Error if the saved game makes no sense.
    base::StoredFile::Reader check;
    // Adds an ended or deleted game to the statistics or the archive, or throws. After a kill it is called
    // again with the same id, and must not add the game twice.
    std::function<void(const Record&, GameRecords&)> count;
};

// A program's saved games, one file each: STATE/GAME/SHELF-ID.xml.
//
// No game can be written over another, because a copy of the program writes only under ids that it made up
// itself. To go on with a saved game, it first renames the file to a new id. A lock on that id hides the game
// from other copies. On a file system without locks a second copy can take it too, and then each goes on
// with a game of its own.
//
// A game that cannot be written stays in memory, where it can still be listed, resumed and counted.
class GameRecords : public std::enable_shared_from_this<GameRecords> {
public:
    static constexpr std::size_t most_brief_games = 20;

    GameRecords(base::Storage& storage, const std::string& state_folder, RecordFormat format);

    static RecordId new_id();
    base::StoredFile file_of(RecordId id, Shelf shelf) const;

    // These return at once, and work on the storage thread. `write` must own what it writes. With none, the
    // game's file is removed.
    void store(RecordId id, Shelf shelf, base::Milliseconds last_played, base::StoredFile::Writer write);
    void discard(RecordId id);
    // Expires the oldest brief games, and counts and removes those that have ended or were deleted.
    void tidy();

    // These read the disk. The records that no other copy holds, the last played first.
    std::vector<Record> list(std::initializer_list<Shelf> shelves = {Shelf::shown, Shelf::waiting,
                                                                     Shelf::brief, Shelf::ended});
    // The record under a new id, unless another copy has taken it.
    std::optional<Record> take(RecordId id, Shelf shelf = Shelf::shown);
    std::optional<Record> take_last_shown();

    // Any thread may ask. Why the last write failed, or "" if it did not.
    std::string failure() const;
    bool all_saved() const;
    // Called on the storage thread when failure() has changed. Set it before the first store().
    std::function<void()> on_failure_changed = [] {};

    // The way out when the folder cannot be written: the unsaved games go into one file somewhere else, and
    // are added again from there. Both throw a base::FileError.
    void rescue_to(const std::string& path) const;
    void add_from(const std::string& path);

private:
    struct Change {
        Shelf shelf;
        base::Milliseconds last_played;
        std::function<std::string()> xml;  // null to remove the file
    };
    using Changes = std::map<RecordId, std::shared_ptr<const Change>>;

    void request(RecordId id, Change change);
    Changes unsaved() const;
    void forget(RecordId id, const std::shared_ptr<const Change>& change);
    void write_changes();
    void write(RecordId id, const Change& change);
    void count_ended_games();
    std::optional<Shelf> shelf_of(RecordId id) const;
    std::optional<Record> load(RecordId id, Shelf shelf) const;
    void adopt_old_files() const;
    int lock_command(int command, short type, RecordId id);

    base::Storage& storage_;
    std::string folder_;
    RecordFormat format_;
    base::Descriptor locks_;
    mutable std::mutex mutex_;  // for the two below
    Changes unsaved_;
    std::string failure_;
};

}  // namespace desk
