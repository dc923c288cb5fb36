#include "base/storage.h"

namespace base {

Storage::~Storage() {
    {
        const std::lock_guard lock(mutex_);
        closing_ = true;
    }
    changed_.notify_all();
    if (thread_.joinable()) thread_.join();
}

void Storage::later(const std::string& key, std::function<void()> write) {
    const std::lock_guard lock(mutex_);
    if (!key.empty()) std::erase_if(waiting_, [&](const Write& other) { return other.key == key; });
    waiting_.push_back({key, std::move(write)});
    if (!thread_.joinable()) thread_ = std::thread([this] { work(); });
    changed_.notify_all();
}

void Storage::flush() {
    std::unique_lock lock(mutex_);
    changed_.wait(lock, [&] { return waiting_.empty() && !writing_; });
}

void Storage::tell_once(const std::string& message) {
    if (is_first(message)) tell_(message);
}

void Storage::cannot_save(const std::string& cause) {
    if (is_first("cannot save")) tell_("The game cannot save, but you can play on.\n" + cause);
}

bool Storage::is_first(const std::string& trouble) {
    const std::lock_guard lock(mutex_);
    return told_.insert(trouble).second;
}

void Storage::work() {
    std::unique_lock lock(mutex_);
    while (true) {
        changed_.wait(lock, [&] { return closing_ || !waiting_.empty(); });
        if (waiting_.empty()) return;
        const Write write = std::move(waiting_.front());
        waiting_.pop_front();
        writing_ = true;
        lock.unlock();
        try {
            write.run();
        } catch (const std::exception& error) {
            cannot_save(error.what());
        }
        lock.lock();
        writing_ = false;
        changed_.notify_all();
    }
}

}  // namespace base
