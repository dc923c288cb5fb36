#include "base/storage.h"

#include <algorithm>
#include <utility>

#include "base/error.h"
#include "base/files.h"

namespace base {
namespace {

constexpr std::chrono::milliseconds retry_pause(200);
constexpr int tries_before_telling = 15;
constexpr int tries_at_exit = 4;

}  // namespace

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
    due_ = true;
    if (!thread_.joinable()) thread_ = std::thread([this] { work(); });
    changed_.notify_all();
}

void Storage::flush() {
    std::unique_lock lock(mutex_);
    due_ = thread_.joinable();
    changed_.notify_all();
    changed_.wait(lock, [&] { return !due_ && !writing_; });
}

void Storage::tell_once(const std::string& message) {
    if (is_first(message)) tell_(message);
}

void Storage::tell_of_newer_version(const std::string& path) {
    tell_once(path + " is from a newer version of the game. It is left alone, and not used.");
}

std::string Storage::set_aside(const std::string& path, const std::string& damage) {
    const std::string file = follow_links(path);
    std::string aside = file + ".damaged";
    for (int number = 2; exists(aside); ++number) aside = file + ".damaged-" + std::to_string(number);
    rename_file(file, aside);
    tell_once(path + " is damaged (" + damage + "). It is kept as " +
              (file == path ? file_name(aside) : aside) + ".");
    return aside;
}

bool Storage::is_first(const std::string& trouble) {
    const std::lock_guard lock(mutex_);
    return told_.insert(trouble).second;
}

bool Storage::succeeds(Write& write) {
    const int times_in_use = std::exchange(write.times_in_use, 0);
    try {
        write.run();
        return true;
    } catch (const FileInUse& error) {
        write.times_in_use = times_in_use + 1;
        if (write.times_in_use == tries_before_telling)
            tell_once(std::string(error.what()) + ". Play on: the game saves as soon as the file is free.");
    } catch (...) {
        if (is_first("cannot save"))
            tell_("The game cannot save, but you can play on.\n" + present_error_text());
    }
    return false;
}

void Storage::work() {
    std::unique_lock lock(mutex_);
    for (int tries_left = tries_at_exit;;) {
        if (std::ranges::any_of(waiting_, [](const Write& write) { return write.times_in_use > 0; })) {
            if (closing_ && !due_ && tries_left-- == 0) return;
            changed_.wait_for(lock, retry_pause, [&] { return due_; });
        } else {
            changed_.wait(lock, [&] { return closing_ || due_; });
            if (!due_) return;
        }
        due_ = false;
        std::deque<Write> batch = std::exchange(waiting_, {});
        std::deque<Write> failed;
        writing_ = true;
        lock.unlock();
        for (; !batch.empty(); batch.pop_front()) {
            if (!succeeds(batch.front())) failed.push_back(std::move(batch.front()));
        }
        lock.lock();
        for (const Write& newer : waiting_) {
            if (!newer.key.empty())
                std::erase_if(failed, [&](const Write& old) { return old.key == newer.key; });
        }
        std::move(failed.rbegin(), failed.rend(), std::front_inserter(waiting_));
        writing_ = false;
        changed_.notify_all();
    }
}

}  // namespace base
