#include "base/save_slot.h"

#include <algorithm>
#include <cstdio>
#include <filesystem>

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

SaveSlot::SaveSlot(Storage& storage, const std::string& folder, const std::string& game, int version,
                   const StoredFile::Reader& read)
    : storage_(storage), prefix_(folder + "/" + game + "-"), file_{"", game + "-save", version} {
    for (const std::string& path : saves_newest_first(prefix_)) {
        try {
            if (!lock(path)) continue;
        } catch (const Error&) {
            // A read-only folder: the game can still be resumed, and the first save will say why it fails.
        }
        file_.path = path;
        if (file_.load(storage_, read) == StoredFile::Found::read) return;
        lock_.reset();
    }
}

SaveSlot::~SaveSlot() {
    storage_.flush();
}

bool SaveSlot::lock(const std::string& path) {
    lock_ = std::make_unique<FileLock>(path + ".lock", FileLock::IfTaken::give_up);
    if (!lock_->held()) lock_.reset();
    return lock_ != nullptr;
}

void SaveSlot::take_empty_slot() {
    make_folders(folder_of(prefix_));
    for (int number = 1;; ++number) {
        file_.path = prefix_ + std::to_string(number) + ".xml";
        if (!exists(file_.path) && lock(file_.path) && !exists(file_.path)) return;
        lock_.reset();
    }
}

void SaveSlot::save(StoredFile::Writer write) {
    storage_.later(prefix_, [this, write = std::move(write)] {
        if (!lock_) take_empty_slot();
        file_.save(write);
    });
}

void SaveSlot::clear() {
    storage_.later(prefix_, [this] {
        if (lock_) std::remove(file_.path.c_str());
    });
}

}  // namespace base
