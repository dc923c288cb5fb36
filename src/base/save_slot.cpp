#include "base/save_slot.h"

#include <sys/stat.h>

#include <algorithm>
#include <cstdio>
#include <filesystem>
#include <utility>

#include "base/file_lock.h"
#include "base/files.h"
#include "base/rng.h"
#include "base/text.h"

namespace base {
namespace {

constexpr int longest_summary = 100;

// A file without a label counts as played when it was written.
SaveLabel label_by_date(const std::string& path) {
    struct stat status {};
    ::stat(path.c_str(), &status);
    return {std::max<std::int64_t>(1, status.st_mtim.tv_sec * 1000 + status.st_mtim.tv_nsec / 1'000'000), ""};
}

SaveLabel label_in(const XmlElement& root, const std::string& path) {
    const auto moved = parse_number<std::int64_t>(attribute(root, "moved"));
    return {moved.value_or(label_by_date(path).moved), one_line(attribute(root, "summary"), longest_summary)};
}

}  // namespace

// One game's file. Once it is the slot's, only the storage thread changes it.
class SaveSlot::File {
public:
    File(std::string prefix, std::string root, int version)
        : prefix_(std::move(prefix)), stored_{"", std::move(root), version} {}

    std::shared_ptr<File> another() const {
        return std::make_shared<File>(prefix_, stored_.root, stored_.version);
    }
    const std::string& id() const { return id_; }

    // All the saved games but this one, the last played first. The folder may hold other files of ours.
    std::vector<SavedFile> others() const {
        std::vector<SavedFile> found;
        std::error_code ignored;
        for (const auto& entry : std::filesystem::directory_iterator(folder_of(prefix_), ignored)) {
            const std::string path = entry.path();
            if (!path.starts_with(prefix_) || !path.ends_with(".xml") || path == stored_.path) continue;
            try {
                tinyxml2::XMLDocument document;
                const std::string bytes = read_file(path, StoredFile::most_bytes);
                found.push_back({path, label_in(parse_xml(document, bytes, stored_.root), path)});
            } catch (const Error&) {
                // Under a name that we give, it is a damaged game, and open() will say so.
                if (parse_number<unsigned>(stem_of(path).substr(file_name(prefix_).size())))
                    found.push_back({path, label_by_date(path)});
            }
        }
        std::ranges::sort(found, std::greater(), [](const SavedFile& file) { return file.label.moved; });
        return found;
    }

    // Returns whether the game was free, not recorded, and read.
    bool open(Storage& storage, const std::string& path, const Reader& read, const IsRecorded& is_recorded) {
        try {
            if (!lock(path)) return false;
        } catch (const Error&) {
            // A read-only folder: the game can still be resumed, and the first save will say why it fails.
        }
        stored_.path = path;
        bool recorded = false;
        const auto found = stored_.load(storage, [&](const XmlElement& root) {
            if (const std::string id = attribute(root, "id"); !id.empty()) id_ = id;
            recorded = is_recorded && is_recorded(receipt());
            if (!recorded) read(root, label_in(root, path));
        });
        if (recorded) remove();
        return found == StoredFile::Found::read && !recorded;
    }

    void save(const SaveLabel& label, const StoredFile::Writer& write) {
        if (stored_.path.empty()) take_empty_slot();
        StoredFile file = stored_;
        if (label.version != 0) file.version = label.version;
        file.save([&](tinyxml2::XMLPrinter& printer) {
            printer.PushAttribute("id", id_.c_str());
            printer.PushAttribute("moved", label.moved);
            printer.PushAttribute("summary", one_line(label.summary, longest_summary).c_str());
            write(printer);
        });
    }

    void remove() const { std::remove(stored_.path.c_str()); }

    void finish(const std::function<void(const Receipt&)>& record) {
        if (!exists(stored_.path)) {  // Else each game that a full disk refuses would hold a slot.
            stored_.path.clear();
            lock_.reset();
        }
        record(receipt());
        remove();
    }

private:
    Receipt receipt() const { return {file_name(stored_.path), id_}; }

    bool lock(const std::string& path) {
        lock_ = std::make_unique<FileLock>(path + ".lock", FileLock::IfTaken::give_up);
        return lock_->held();
    }

    void take_empty_slot() {
        make_folders(folder_of(prefix_));
        for (int number = 1; stored_.path.empty(); ++number) {
            const std::string path = prefix_ + std::to_string(number) + ".xml";
            if (!exists(path) && lock(path) && !exists(path)) stored_.path = path;
        }
    }

    std::string prefix_;
    StoredFile stored_;  // without a path until it has a slot
    std::string id_ = std::to_string(fresh_seed());
    std::unique_ptr<FileLock> lock_;
};

SaveSlot::SaveSlot(Storage& storage, const std::string& folder, const std::string& game, int version)
    : storage_(storage), file_(std::make_shared<File>(folder + "/" + game + "-", game + "-save", version)) {}

bool SaveSlot::resume(const Reader& read, IsRecorded is_recorded) {
    is_recorded_ = std::move(is_recorded);
    bool resumed = false;
    for (const auto& [path, label] : file_->others()) {
        const std::shared_ptr<File> file = file_->another();
        if (!resumed) {
            resumed = file->open(storage_, path, read, is_recorded_);
            if (resumed) file_ = file;
        } else if (label.moved == 0) {
            // Its own copy may have played it meanwhile, so look again under the lock.
            const auto drop = [&](const XmlElement&, const SaveLabel& now) {
                if (now.moved == 0) file->remove();
            };
            file->open(storage_, path, drop, {});
        }
    }
    return resumed;
}

void SaveSlot::save(const SaveLabel& label, StoredFile::Writer write) {
    storage_.later(file_->id(),
                   [file = file_, label, write = std::move(write)] { file->save(label, write); });
}

void SaveSlot::clear() {
    storage_.later(file_->id(), [file = file_] { file->remove(); });
}

void SaveSlot::leave() {
    file_ = file_->another();
}

void SaveSlot::finish(std::function<void(const Receipt&)> record) {
    const std::string key = file_->id();
    storage_.later(key, [file = std::exchange(file_, file_->another()), record = std::move(record)] {
        file->finish(record);
    });
}

void SaveSlot::list_free(Task& task, std::function<void(std::vector<SavedFile>)> done) const {
    const auto list = [slot = *this](const std::stop_token&) {
        std::vector<SavedFile> games = slot.file_->others();
        std::erase_if(games, [&](const SavedFile& game) {
            const auto ignore = [](const XmlElement&, const SaveLabel&) {};
            return game.label.moved == 0 ||
                   !slot.file_->another()->open(slot.storage_, game.path, ignore, slot.is_recorded_);
        });
        return games;
    };
    task.start_after_writes(storage_, list, std::move(done));
}

void SaveSlot::move_to(const std::string& path, Task& task, Reader read, std::function<void()> done) {
    const std::shared_ptr<File> file = file_->another();
    const auto document = std::make_shared<tinyxml2::XMLDocument>();
    const auto fetch = [&storage = storage_, is_recorded = is_recorded_, file, path,
                        document](const std::stop_token&) {
        SaveLabel label;
        const auto copy = [&](const XmlElement& root, const SaveLabel& found) {
            root.GetDocument()->DeepCopy(document.get());
            label = found;
        };
        if (!file->open(storage, path, copy, is_recorded))
            throw Error("Another window has taken up that game, or it is gone.");
        return label;
    };
    task.start_after_writes(
        storage_, fetch,
        [this, file, path, document, read = std::move(read), done = std::move(done)](const SaveLabel& label) {
            try {
                read(*document->RootElement(), label);
            } catch (const Error& damage) {
                return storage_.later("",
                                      [&storage = storage_, file, path, cause = std::string(damage.what())] {
                                          storage.set_aside(path, cause);
                                      });
            }
            file_ = file;
            done();
        });
}

}  // namespace base
