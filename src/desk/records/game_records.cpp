#include "desk/records/game_records.h"

#include <fcntl.h>
#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <cstdio>
#include <system_error>
#include <utility>

#include "base/rng.h"
#include "base/text.h"
#include "base/words.h"

namespace desk {
namespace {

constexpr std::array<std::pair<Shelf, std::string_view>, 5> shelf_names{{{Shelf::shown, "shown-"},
                                                                         {Shelf::waiting, "waiting-"},
                                                                         {Shelf::brief, "brief-"},
                                                                         {Shelf::ended, "ended-"},
                                                                         {Shelf::deleted, "deleted-"}}};

// The numbers of the files that are called PREFIX, a number and ".xml".
std::vector<RecordId> numbered_files(const std::string& folder, std::string_view prefix) {
    std::vector<RecordId> numbers;
    if (!base::is_folder(folder)) return numbers;
    for (const std::string& name : base::list_folder(folder)) {
        if (!name.starts_with(prefix) || !name.ends_with(".xml")) continue;
        if (const auto number = base::parse_number<RecordId>(base::stem_of(name).substr(prefix.size())))
            numbers.push_back(*number);
    }
    return numbers;
}

std::string_view prefix_of(Shelf shelf) {
    return shelf_names[static_cast<std::size_t>(shelf)].second;
}

bool needs_tidying(Shelf shelf) {
    return shelf != Shelf::shown && shelf != Shelf::waiting;
}

base::Milliseconds last_played_in(const base::XmlElement& root) {
    return base::parse_number<base::Milliseconds>(base::attribute(root, "moved")).value_or(0);
}

}  // namespace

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

void GameRecords::store(RecordId id, Shelf shelf, base::Milliseconds last_played,
                        base::StoredFile::Writer write) {
    if (!write) return request(id, {shelf, last_played, nullptr});
    request(id, {shelf, last_played, [file = file_of(id, shelf), last_played, write = std::move(write)] {
                     return file.text([&](tinyxml2::XMLPrinter& printer) {
                         printer.PushAttribute("moved", last_played);
                         write(printer);
                     });
                 }});
}

void GameRecords::request(RecordId id, Change change) {
    const Shelf shelf = change.shelf;
    {
        const std::lock_guard lock(mutex_);
        unsaved_[id] = std::make_shared<const Change>(std::move(change));
    }
    storage_.later(folder_, [self = shared_from_this()] { self->write_changes(); });
    if (needs_tidying(shelf)) tidy();  // Now, so that a question asked next sees the game counted.
}

GameRecords::Changes GameRecords::unsaved() const {
    const std::lock_guard lock(mutex_);
    return unsaved_;
}

// A newer change may have come meanwhile, and that one stays.
void GameRecords::forget(RecordId id, const std::shared_ptr<const Change>& change) {
    const std::lock_guard lock(mutex_);
    if (unsaved_.contains(id) && unsaved_[id] == change) unsaved_.erase(id);
}

std::string GameRecords::failure() const {
    const std::lock_guard lock(mutex_);
    return failure_;
}

bool GameRecords::all_saved() const {
    return std::ranges::none_of(unsaved(), [](const auto& each) { return each.second->xml != nullptr; });
}

void GameRecords::write_changes() {
    std::string failure;
    for (const auto& [id, change] : unsaved()) {
        try {
            write(id, *change);
            forget(id, change);
            if (needs_tidying(change->shelf)) tidy();
        } catch (...) {
            failure = base::present_error_text();
        }
    }
    std::unique_lock lock(mutex_);
    const bool changed = std::exchange(failure_, failure) != failure;
    lock.unlock();
    if (changed) on_failure_changed();
    if (!failure.empty()) throw base::Error(failure);
}

// The new content goes in before the file moves to its new shelf, so a kill never leaves two files of one
// game, or an ended one without its last move.
void GameRecords::write(RecordId id, const Change& change) {
    const std::string path = file_of(id, shelf_of(id).value_or(change.shelf)).path;
    if (change.xml) {
        base::make_folders(folder_);
        lock_command(F_OFD_SETLK, F_WRLCK, id);
        base::write_atomically(path, change.xml());
        if (const std::string next = file_of(id, change.shelf).path; next != path)
            base::rename_file(path, next);
    } else if (std::remove(path.c_str()) != 0 && errno != ENOENT) {
        throw base::FileError(path, std::generic_category().message(errno));
    }
    if (!change.xml || change.shelf != Shelf::shown) lock_command(F_OFD_SETLK, F_UNLCK, id);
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

std::optional<Shelf> GameRecords::shelf_of(RecordId id) const {
    for (const auto& [shelf, name] : shelf_names) {
        if (base::exists(file_of(id, shelf).path)) return shelf;
    }
    return std::nullopt;
}

std::optional<Record> GameRecords::load(RecordId id, Shelf shelf) const {
    Record record{id, shelf};
    const base::StoredFile file = file_of(id, shelf);
    const auto check = [&](const base::XmlElement& root) {
        format_.check(root);
        record.last_played = last_played_in(root);
    };
    if (file.load(storage_, check, &record.xml) != base::StoredFile::Found::read) return std::nullopt;
    if (record.last_played == 0) record.last_played = base::last_written(file.path);
    return record;
}

std::vector<Record> GameRecords::list(std::initializer_list<Shelf> shelves) {
    const Changes changes = unsaved();
    std::vector<Record> records;
    for (const Shelf shelf : shelves) {
        for (const auto& [id, change] : changes) {
            if (change->shelf == shelf && change->xml)
                records.push_back({id, shelf, change->last_played, change->xml()});
        }
        for (const RecordId id : numbered_files(folder_, prefix_of(shelf))) {
            if (changes.contains(id) || lock_command(F_OFD_GETLK, F_WRLCK, id) != F_UNLCK) continue;
            if (auto record = load(id, shelf)) records.push_back(std::move(*record));
        }
    }
    std::ranges::sort(records, std::greater(), &Record::last_played);
    return records;
}

std::optional<Record> GameRecords::take(RecordId id, Shelf shelf) {
    if (Changes changes = unsaved(); changes.contains(id)) {
        const Change& change = *changes[id];
        if (!change.xml) return std::nullopt;
        request(id, {shelf, change.last_played, change.xml});
        return Record{id, shelf, change.last_played, change.xml()};
    }
    const auto from = shelf_of(id);
    if (!from || lock_command(F_OFD_GETLK, F_WRLCK, id) != F_UNLCK) return std::nullopt;
    const RecordId own = new_id();
    if (shelf == Shelf::shown) lock_command(F_OFD_SETLK, F_WRLCK, own);
    if (std::rename(file_of(id, *from).path.c_str(), file_of(own, shelf).path.c_str()) == 0)
        return load(own, shelf);
    // In a read-only folder the game can still be played.
    lock_command(F_OFD_SETLK, F_WRLCK, id);
    return load(id, *from);
}

std::optional<Record> GameRecords::take_last_shown() {
    try {
        adopt_old_files();
        for (const Record& record : list({Shelf::shown})) {
            if (auto taken = take(record.id)) return taken;
        }
    } catch (const base::Error& error) {
        storage_.tell(tr("Your saved games could not be opened. They have been left as they are.\n{cause}",
                         {{"cause", error.what()}}));
    }
    return std::nullopt;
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

void GameRecords::discard(RecordId id) {
    storage_.later("", [self = shared_from_this(), id] {
        const auto taken = self->take(id, Shelf::deleted);
        if (taken && taken->shelf != Shelf::deleted)
            self->storage_.tell(base::FileError(self->folder_, tr("the game cannot be deleted here")).what());
        self->tidy();
    });
}

void GameRecords::tidy() {
    storage_.later(folder_ + " tidy", [self = shared_from_this()] {
        const std::vector<Record> brief = self->list({Shelf::brief});
        for (std::size_t index = most_brief_games; index < brief.size(); ++index)
            self->take(brief[index].id, Shelf::deleted);
        self->count_ended_games();
        base::remove_abandoned_parts(self->folder_);
    });
}

void GameRecords::count_ended_games() {
    std::vector<Record> records = list({Shelf::ended, Shelf::deleted});
    std::ranges::reverse(records);
    for (const Record& record : records) {
        // Its file goes first if it can. Otherwise a kill would leave the game both counted and unfinished.
        if (unsaved().contains(record.id) && failure().empty()) continue;
        try {
            format_.count(record, *this);
        } catch (const base::FileInUse&) {
            throw;  // The storage tries again in a moment.
        } catch (const base::Error& error) {
            storage_.tell_once(tr(
                "A finished game could not be recorded. It is kept under Unfinished games until it can be.\n"
                "{cause}",
                {{"cause", error.what()}}));
            continue;
        }
        // If the folder is failing, an earlier save of the game is still there, and must go when it can.
        request(record.id, {});
    }
}

void GameRecords::rescue_to(const std::string& path) const {
    const Changes changes = unsaved();
    const base::StoredFile file{path, format_.game + "-games"};
    base::write_atomically(path, file.text([&](tinyxml2::XMLPrinter& printer) {
        for (const auto& [id, change] : changes) {
            if (!change->xml || change->shelf == Shelf::deleted) continue;
            printer.OpenElement("game");
            printer.PushText(change->xml().c_str());
            printer.CloseElement();
        }
    }));
}

void GameRecords::add_from(const std::string& path) {
    std::vector<Change> games;
    base::naming_file(path, [&] {
        tinyxml2::XMLDocument document;
        const std::string bytes = base::read_file(path, base::StoredFile::most_bytes);
        for (const auto* game :
             base::children_of(base::parse_xml(document, bytes, format_.game + "-games"), "game")) {
            const Record record{.xml = base::text_of(*game)};
            record.read([&](const base::XmlElement& root) {
                if (base::number_attribute(root, "version", 1, INT32_MAX) > format_.version)
                    throw base::Error(tr("it is from a newer version of the game"));
                format_.check(root);
                games.push_back({Shelf::waiting, last_played_in(root), [xml = record.xml] { return xml; }});
            });
        }
    });
    storage_.later("", [self = shared_from_this(), games] {
        const std::vector<Record> known = self->list();
        for (const Change& game : games) {
            if (std::ranges::find(known, game.xml(), &Record::xml) == known.end())
                self->request(new_id(), game);
        }
    });
}

}  // namespace desk
