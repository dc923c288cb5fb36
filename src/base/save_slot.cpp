#include "base/save_slot.h"

#include <algorithm>
#include <cstdio>
#include <filesystem>
#include <utility>

#include "base/file_lock.h"
#include "base/files.h"
#include "base/rng.h"

namespace base {
namespace {

std::vector<std::string> saves_newest_first(const std::string& prefix) {
    std::vector<std::pair<std::filesystem::file_time_type, std::string>> dated;
    std::error_code ignored;
    for (const auto& entry : std::filesystem::directory_iterator(folder_of(prefix), ignored)) {
        const std::string path = entry.path();
        if (path.starts_with(prefix) && path.ends_with(".xml"))
            dated.emplace_back(entry.last_write_time(ignored), path);
    }
    std::sort(dated.rbegin(), dated.rend());
    std::vector<std::string> paths(dated.size());
    std::transform(dated.begin(), dated.end(), paths.begin(), [](const auto& save) { return save.second; });
    return paths;
}

}  // namespace

// One game's file. Once the slot is made, only the storage thread changes it.
class SaveSlot::File {
public:
    File(std::string prefix, std::string root, int version)
        : prefix_(std::move(prefix)), stored_{"", std::move(root), version} {}

    std::shared_ptr<File> another() const {
        return std::make_shared<File>(prefix_, stored_.root, stored_.version);
    }
    const std::string& prefix() const { return prefix_; }
    const std::string& id() const { return id_; }

    bool resume(Storage& storage, const std::string& path, const StoredFile::Reader& read,
                const IsRecorded& is_recorded) {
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
            if (!recorded) read(root);
        });
        if (recorded) remove();
        return found == StoredFile::Found::read && !recorded;
    }

    void save(const StoredFile::Writer& write) {
        if (stored_.path.empty()) take_empty_slot();
        stored_.save([&](tinyxml2::XMLPrinter& printer) {
            printer.PushAttribute("id", id_.c_str());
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

bool SaveSlot::resume(const StoredFile::Reader& read, const IsRecorded& is_recorded) {
    for (const std::string& path : saves_newest_first(file_->prefix())) {
        if (file_->resume(storage_, path, read, is_recorded)) return true;
        file_ = file_->another();
    }
    return false;
}

void SaveSlot::save(StoredFile::Writer write) {
    storage_.later(file_->id(), [file = file_, write = std::move(write)] { file->save(write); });
}

void SaveSlot::clear() {
    storage_.later(file_->id(), [file = file_] { file->remove(); });
}

void SaveSlot::finish(std::function<void(const Receipt&)> record) {
    const std::string key = file_->id();
    storage_.later(key, [file = std::exchange(file_, file_->another()), record = std::move(record)] {
        file->finish(record);
    });
}

}  // namespace base
