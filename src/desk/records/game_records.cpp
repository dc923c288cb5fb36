#include "desk/records/game_records.h"

#include <fcntl.h>
#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <cstdio>
#include <utility>

#include "base/rng.h"
#include "base/text.h"
#include "base/words.h"

namespace desk {
namespace {

using Change = GameRecords::Change;

std::string_view prefix_of(Shelf shelf) {
    constexpr std::array prefixes{"shown-", "waiting-", "brief-", "ended-", "deleted-"};
    return prefixes[static_cast<std::size_t>(shelf)];
}

bool is_removal(const Change& change) {
    return !change.write && change.record.xml.empty();
}

// Release 1.1.0 wrote neither attribute.
void read_date_and_key(Record& record, const base::XmlElement& root) {
    record.last_played = base::number_or_zero(root, "moved");
    record.game = parse_key(base::attribute(root, "id"));
    if (record.game == 0) record.game = static_cast<GameKey>(std::hash<std::string>()(record.xml));
}

}  // namespace

GameKey parse_key(std::string_view text) {
    return static_cast<GameKey>(base::parse_number<std::uint64_t>(text).value_or(0));
}

std::string key_text(GameKey key) {
    return std::to_string(static_cast<std::uint64_t>(key));
}

GameRecords::GameRecords(base::Storage& storage, const std::string& state_folder, RecordFormat format)
    : storage_(storage), folder_(state_folder + "/" + format.game), format_(std::move(format)) {}

// Small enough to be a place in the lock file.
RecordId GameRecords::new_id() {
    return static_cast<RecordId>(base::fresh_seed() >> 2);
}

base::StoredFile GameRecords::file_of(RecordId id, Shelf shelf) const {
    return {fmt::format("{}/{}{}.xml", folder_, prefix_of(shelf), id), format_.game + "-save",
            format_.version};
}

Record GameRecords::with_text(const Change& change) const {
    Record record = change.record;
    if (!change.write) return record;
    record.xml = file_of(record.id, record.shelf).text([&](tinyxml2::XMLPrinter& printer) {
        printer.PushAttribute("id", key_text(record.game).c_str());
        printer.PushAttribute("moved", record.last_played);
        change.write(printer);
    });
    return record;
}

void GameRecords::store(Change change) {
    const RecordId id = change.record.id;
    const std::lock_guard lock(mutex_);
    unsaved_[id] = std::make_shared<const Change>(std::move(change));
    storage_.later(folder_, [self = shared_from_this()] { self->catch_up(); });
}

void GameRecords::tidy() {
    untidy_ = true;
    storage_.later(folder_, [self = shared_from_this()] { self->catch_up(); });
}

GameRecords::Changes GameRecords::unsaved() const {
    const std::lock_guard lock(mutex_);
    return unsaved_;
}

std::string GameRecords::failure() const {
    const std::lock_guard lock(mutex_);
    return failure_;
}

bool GameRecords::all_saved() const {
    return std::ranges::all_of(unsaved(), [](const auto& each) { return is_removal(*each.second); });
}

// It throws while anything is left to do, so that the storage runs it again.
void GameRecords::catch_up() {
    std::string failure;
    for (const auto& [id, change] : unsaved()) {
        try {
            write(*change);
            const std::lock_guard lock(mutex_);
            if (unsaved_[id] == change) unsaved_.erase(id);  // A newer change stays.
            shown_on_disk_[id] = change;
            if (is_removal(*change) || change->record.shelf != Shelf::shown) shown_on_disk_.erase(id);
        } catch (...) {
            failure = base::present_error_text();
        }
    }
    std::unique_lock lock(mutex_);
    const bool changed = std::exchange(failure_, failure) != failure;
    lock.unlock();
    if (changed) on_failure_changed();
    if (!failure.empty()) throw base::Error(failure);
    if (!untidy_.exchange(false)) return;

    if (free_files(Shelf::brief).size() > most_brief_games) {
        const std::vector<Record> brief = list({Shelf::brief});
        for (std::size_t index = most_brief_games; index < brief.size(); ++index)
            take(brief[index].id, Shelf::deleted);
    }
    count_ended_games();
    base::remove_abandoned_parts(folder_);
}

// The new content goes in before the file moves to its new shelf, so a kill never leaves two files of one
// game, or an ended one without its last move.
void GameRecords::write(const Change& change) {
    const RecordId id = change.record.id;
    const Shelf shelf = change.record.shelf;
    const std::string path = file_of(id, shelf_of(id).value_or(shelf)).path;
    if (is_removal(change)) {
        base::remove_file(path);
    } else {
        base::make_folders(folder_);
        lock_command(F_OFD_SETLK, F_WRLCK, id);
        base::write_atomically(path, with_text(change).xml);
        if (const std::string next = file_of(id, shelf).path; next != path) base::rename_file(path, next);
    }
    if (is_removal(change) || shelf != Shelf::shown) lock_command(F_OFD_SETLK, F_UNLCK, id);
    if (shelf != Shelf::shown && shelf != Shelf::waiting) untidy_ = true;
}

void GameRecords::count_ended_games() {
    std::vector<Record> records = list({Shelf::ended, Shelf::deleted});
    std::ranges::reverse(records);
    for (const Record& record : records) {
        if (unsaved().contains(record.id)) continue;  // Its turn comes when it has been written.
        try {
            format_.count(record, *this);
        } catch (const base::FileInUse&) {
            untidy_ = true;
            throw;  // The storage tries again in a moment.
        } catch (const base::Error& error) {
            const base::Filling cause{"cause", error.what()};
            storage_.tell_once(
                record.shelf == Shelf::ended
                    ? tr("A finished game could not be recorded. It is kept under Unfinished games until it "
                         "can be.\n{cause}",
                         {cause})
                    : tr("A deleted game could not be added to the statistics. It will be added "
                         "later.\n{cause}",
                         {cause}));
            continue;
        }
        std::remove(file_of(record.id, record.shelf).path.c_str());
    }
}

// Each id is one byte of a single lock file. With F_OFD_GETLK it returns the kind of another copy's lock.
int GameRecords::lock_command(int command, short type, RecordId id) {
    if (locks_ < 0)
        locks_ = base::Descriptor(::open((folder_ + "/lock").c_str(), O_RDWR | O_CREAT | O_CLOEXEC, 0666));
    struct flock range {};
    range.l_type = type;
    range.l_start = id;
    range.l_len = 1;
    return ::fcntl(locks_, command, &range) == 0 ? range.l_type : F_UNLCK;
}

// Those that no other copy holds.
std::vector<RecordId> GameRecords::free_files(Shelf shelf) {
    std::vector<RecordId> ids;
    if (!base::is_folder(folder_)) return ids;
    for (const std::string& name : base::list_folder(folder_)) {
        if (!name.starts_with(prefix_of(shelf)) || !name.ends_with(".xml")) continue;
        const auto id = base::parse_number<RecordId>(base::stem_of(name).substr(prefix_of(shelf).size()));
        if (id && lock_command(F_OFD_GETLK, F_WRLCK, *id) == F_UNLCK) ids.push_back(*id);
    }
    return ids;
}

std::optional<Shelf> GameRecords::shelf_of(RecordId id) const {
    for (const Shelf shelf : {Shelf::shown, Shelf::waiting, Shelf::brief, Shelf::ended, Shelf::deleted}) {
        if (base::exists(file_of(id, shelf).path)) return shelf;
    }
    return std::nullopt;
}

std::optional<Record> GameRecords::load(RecordId id, Shelf shelf, const Reader& read) const {
    Record record{id, shelf};
    const base::StoredFile file = file_of(id, shelf);
    const auto check = [&](const base::XmlElement& root) {
        read_date_and_key(record, root);
        if (record.last_played == 0) record.last_played = base::last_written(file.path);
        if (read) return read(record, root);
        format_.work_in(root);
    };
    if (file.load(storage_, check, &record.xml) != base::StoredFile::Found::read) return std::nullopt;
    return record;
}

std::vector<Record> GameRecords::list(std::initializer_list<Shelf> shelves) {
    const Changes changes = unsaved();
    std::vector<Record> records;
    for (const Shelf shelf : shelves) {
        for (const auto& [id, change] : changes) {
            if (change->record.shelf == shelf && !is_removal(*change)) records.push_back(with_text(*change));
        }
        for (const RecordId id : free_files(shelf)) {
            if (changes.contains(id)) continue;
            if (auto record = load(id, shelf)) records.push_back(std::move(*record));
        }
    }
    std::ranges::sort(records, std::greater(), &Record::last_played);
    return records;
}

std::optional<Record> GameRecords::take(RecordId id, Shelf shelf, const Reader& read) {
    if (Changes changes = unsaved(); changes.contains(id)) {
        Change change = *changes[id];
        if (is_removal(change)) return std::nullopt;
        change.record.shelf = shelf;
        store(change);
        return with_text(change);
    }
    const auto from = shelf_of(id);
    if (!from || lock_command(F_OFD_GETLK, F_WRLCK, id) != F_UNLCK) return std::nullopt;
    const RecordId own = new_id();
    if (shelf == Shelf::shown) lock_command(F_OFD_SETLK, F_WRLCK, own);
    // In a read-only folder the game can still be played, under its old id.
    const bool moved = std::rename(file_of(id, *from).path.c_str(), file_of(own, shelf).path.c_str()) == 0;
    if (!moved) lock_command(F_OFD_SETLK, F_WRLCK, id);
    auto record = moved ? load(own, shelf, read) : load(id, *from, read);
    const std::lock_guard lock(mutex_);
    if (record && shelf == Shelf::shown)
        shown_on_disk_.emplace(record->id, std::make_shared<const Change>(Change{*record}));
    return record;
}

bool GameRecords::take_last_shown(const Reader& read) {
    try {
        adopt_old_files();
        std::vector<RecordId> ids = free_files(Shelf::shown);
        if (ids.size() > 1) {  // Only the files themselves say which was played last.
            ids.clear();
            for (const Record& record : list({Shelf::shown})) ids.push_back(record.id);
        }
        return std::ranges::any_of(ids,
                                   [&](RecordId id) { return take(id, Shelf::shown, read).has_value(); });
    } catch (const base::Error& error) {
        storage_.tell(tr("Your saved games could not be opened. They have been left as they are.\n{cause}",
                         {{"cause", error.what()}}));
        return false;
    }
}

// Releases up to 1.2.0 kept their games beside this folder, as GAME-N.xml.
void GameRecords::adopt_old_files() const {
    const std::string state = base::folder_of(folder_) + "/";
    if (!base::is_folder(state)) return;
    for (const std::string& name : base::list_folder(state)) {
        // All three XDG folders may be one, and then it also holds files such as GAME-statistics.xml.
        const std::size_t number = format_.game.size() + 1;
        if (!name.starts_with(format_.game + "-") || !name.ends_with(".xml") || name[number] > '9') continue;
        base::make_folders(folder_);
        base::rename_file(state + name, file_of(new_id(), Shelf::shown).path);
        std::remove((state + name + ".lock").c_str());
    }
}

void GameRecords::shelve(RecordId id, Shelf shelf) {
    storage_.later("", [self = shared_from_this(), id, shelf] { self->take(id, shelf); });
}

void GameRecords::discard(RecordId id) {
    storage_.later("", [self = shared_from_this(), id] {
        const auto taken = self->take(id, Shelf::deleted);
        if (taken && taken->shelf != Shelf::deleted)
            self->storage_.tell(base::FileError(self->folder_, tr("the game cannot be deleted here")).what());
        self->tidy();
    });
}

std::size_t GameRecords::hash_of_work(const Record& record) const {
    return std::hash<std::string>()(record.read(format_.work_in));
}

void GameRecords::rescue_to(const std::string& path) const {
    std::unique_lock lock(mutex_);
    const Changes changes = unsaved_;
    Changes on_disk = shown_on_disk_;
    lock.unlock();
    const base::StoredFile file{path, format_.game + "-games"};
    base::write_atomically(path, file.text([&](tinyxml2::XMLPrinter& printer) {
        for (const auto& [id, change] : changes) {
            if (is_removal(*change) || change->record.shelf == Shelf::deleted) continue;
            const std::size_t older = on_disk[id] ? hash_of_work(with_text(*on_disk[id])) : 0;
            base::write_element(printer, "game",
                                {{"ended", change->record.shelf == Shelf::ended}, {"replaces", older}},
                                with_text(*change).xml);
        }
    }));
}

std::vector<RescuedGame> GameRecords::read_rescued(const std::string& path) const {
    return base::naming_file(path, [&] {
        std::vector<RescuedGame> games;
        tinyxml2::XMLDocument document;
        const std::string bytes = base::read_file(path, base::StoredFile::most_bytes);
        for (const auto* game :
             base::children_of(base::parse_xml(document, bytes, format_.game + "-games"), "game")) {
            Record record{.shelf = base::flag_attribute(*game, "ended") ? Shelf::ended : Shelf::waiting,
                          .xml = base::text_of(*game)};
            record.read([&](const base::XmlElement& root) {
                if (base::number_attribute(root, "version", 1, INT32_MAX) > format_.version)
                    throw base::Error(tr("it is from a newer version of the game"));
                format_.work_in(root);
                read_date_and_key(record, root);
            });
            const auto older = base::parse_number<std::size_t>(base::attribute(*game, "replaces"));
            games.push_back({record, older.value_or(0)});
        }
        return games;
    });
}

// If the older save has been played on since the rescue, the game has forked, and both branches stay.
bool GameRecords::replaces(const RescuedGame& rescued, const Record& known) const {
    if (known.game != rescued.record.game) return false;
    const std::size_t work = hash_of_work(known);
    return work == rescued.work_on_disk || work == hash_of_work(rescued.record);
}

void GameRecords::add(RescuedGame rescued) {
    storage_.later("", [self = shared_from_this(), rescued = std::move(rescued)]() mutable {
        std::optional<Record> older;
        for (const Record& known : self->list()) {
            if (!older && self->replaces(rescued, known)) older = self->take(known.id);
        }
        rescued.record.id = older ? older->id : new_id();
        self->store({rescued.record});
    });
}

}  // namespace desk
