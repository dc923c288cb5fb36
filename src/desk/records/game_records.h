#pragma once

#include <atomic>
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

// Names a file. It changes whenever the game is resumed.
using RecordId = std::int64_t;
// Names a game for life. All its saves and branches have the same, and the statistics count by it.
using GameKey = std::int64_t;

// A key as files have it. It is 0 for any other text.
GameKey parse_key(std::string_view text);
std::string key_text(GameKey key);

// One saved game.
struct Record {
    RecordId id = 0;
    Shelf shelf = Shelf::shown;
    base::Milliseconds last_played = 0;  // since 1970
    GameKey game = 0;
    std::string xml{};

    // Hands the root element to `reader`, and returns what that returns.
    template <typename Reader>
    auto read(const Reader& reader) const {
        tinyxml2::XMLDocument document;
        return reader(base::parse_xml(document, xml, ""));
    }
};

class GameRecords;

// What differs between the three games. The functions may run on any thread.
struct RecordFormat {
    std::string game;  // names the folder and the root element
    int version = 1;
    // The player's work in a saved game, such as its moves, as any text that stays the same while only the
    // clock runs. Throws a base::Error if the saved game makes no sense.
    std::function<std::string(const base::XmlElement& root)> work_in;
    // Adds an ended or deleted game to the statistics or the archive, or throws. It can be called again
    // with the same key, as it is after a kill, and must not count the game twice.
    std::function<void(const Record&, GameRecords&)> count = [](const Record&, GameRecords&) {};
};

// A game from a file that Save as wrote while the folder was failing.
struct RescuedGame {
    Record record;
    std::size_t work_on_disk;  // a hash of the work in its last good save
};

// A program's saved games, one file each: STATE/GAME/SHELF-ID.xml.
//
// No game can be written over another, because a copy of the program writes only under ids that it made up
// itself. To go on with a saved game, it first renames the file to a new id. A lock on that id hides the game
// from other copies. On a file system without locks a second copy can take it too, and then each goes on
// with a branch of its own.
//
// A game that cannot be written stays in memory, where it can still be listed and resumed. It is counted
// only once its file says that it has ended, so it is never both counted and unfinished.
class GameRecords : public std::enable_shared_from_this<GameRecords> {
public:
    static constexpr std::size_t most_brief_games = 20;
    using Reader = std::function<void(const Record&, const base::XmlElement& root)>;

    GameRecords(base::Storage& storage, const std::string& state_folder, RecordFormat format);

    static RecordId new_id();

    // A record whose text is still to be made. `write` must own what it writes.
    struct Change {
        Record record;
        base::StoredFile::Writer write{};
    };
    Record with_text(const Change& change) const;

    // These return at once, and work on the storage thread.
    void store(Change change);
    // Removes the file of a game that this copy holds, and counts nothing.
    void remove(RecordId id) { store({{.id = id}}); }
    // Moves a saved game to another shelf. If that fails, no move is lost, so nothing is said.
    void shelve(RecordId id, Shelf shelf);
    // Deletes a listed game, which then counts as not won.
    void discard(RecordId id);
    // Expires the oldest brief games, and counts and removes those that have ended or were deleted.
    void tidy();

    // These read the disk. The records that no other copy holds, the last played first.
    std::vector<Record> list(std::initializer_list<Shelf> shelves = {Shelf::shown, Shelf::waiting,
                                                                     Shelf::brief, Shelf::ended});
    // The record under a new id, unless another copy has taken it. `read` takes the place of the format's
    // check, and must throw as that does.
    std::optional<Record> take(RecordId id, Shelf shelf = Shelf::shown, const Reader& read = {});
    bool take_last_shown(const Reader& read);

    // Any thread may ask. Why the last write failed, or "" if it did not.
    std::string failure() const;
    bool all_saved() const;
    // Called on the storage thread when failure() has changed. Set it before the first store().
    std::function<void()> on_failure_changed = [] {};

    // The way out when the folder cannot be written: the unsaved games go into one file somewhere else, and
    // are read again from there. Both throw a base::FileError.
    void rescue_to(const std::string& path) const;
    std::vector<RescuedGame> read_rescued(const std::string& path) const;
    // Whether `known` is the same game, and holds no work that the rescued one lacks.
    bool replaces(const RescuedGame& rescued, const Record& known) const;
    // It returns at once. The game takes the place of a listed one that it replaces.
    void add(RescuedGame rescued);

private:
    using Changes = std::map<RecordId, std::shared_ptr<const Change>>;

    base::StoredFile file_of(RecordId id, Shelf shelf) const;
    std::vector<RecordId> free_files(Shelf shelf);
    std::optional<Shelf> shelf_of(RecordId id) const;
    std::optional<Record> load(RecordId id, Shelf shelf, const Reader& read = {}) const;
    std::size_t hash_of_work(const Record& record) const;
    Changes unsaved() const;
    void catch_up();
    void write(const Change& change);
    void count_ended_games();
    void adopt_old_files() const;
    int lock_command(int command, short type, RecordId id);

    base::Storage& storage_;
    std::string folder_;
    RecordFormat format_;
    base::Descriptor locks_;
    std::atomic<bool> untidy_ = false;
    mutable std::mutex mutex_;  // for the rest
    Changes unsaved_;
    Changes shown_on_disk_;  // The disk may not answer when a rescue needs to know.
    std::string failure_;
};

}  // namespace desk
