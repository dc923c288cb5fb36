#include "base/storage.h"

#include <algorithm>
#include <utility>

#include "base/error.h"
#include "base/words.h"

namespace base {
namespace {

constexpr std::chrono::milliseconds pause_after_lock(200);
constexpr std::chrono::milliseconds pause_after_failure(1000);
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
    const auto same = key.empty() ? waiting_.end() : std::ranges::find(waiting_, key, &Write::key);
    if (same != waiting_.end()) {
        same->run = std::move(write);
    } else {
        waiting_.push_back({key, std::move(write)});
    }
    due_ = true;
    if (!thread_.joinable()) thread_ = std::thread([this] { work(); });
    changed_.notify_all();
}

bool Storage::flush(std::chrono::seconds at_most) {
    std::unique_lock lock(mutex_);
    due_ = thread_.joinable();
    changed_.notify_all();
    return changed_.wait_for(lock, at_most, [&] { return !due_ && !writing_; });
}

void Storage::tell_once(const std::string& message) {
    std::unique_lock lock(mutex_);
    const bool is_new = told_.insert(message).second;
    lock.unlock();
    if (is_new) tell_(message);
}

// The writes that fail stay in `writes`.
void Storage::run(std::deque<Write>& writes) {
    std::string failure;
    std::deque<Write> failed;
    for (; !writes.empty(); writes.pop_front()) {
        Write& write = writes.front();
        try {
            write.run();
            continue;
        } catch (const FileInUse& error) {
            if (++write.times_in_use == tries_before_telling)
                tell_once(
                    tr("{problem}. You can keep playing. The file will be saved when the other program has "
                       "finished with it.",
                       {{"problem", error.what()}}));
        } catch (...) {
            write.times_in_use = 0;
            failure = present_error_text();
        }
        failed.push_back(std::move(write));
    }
    writes = std::move(failed);
    if (!failure.empty() && !failing_)
        tell_(tr("The game cannot save. You can keep playing, and it will keep trying.\n{cause}",
                 {{"cause", failure}}));
    failing_ = !failure.empty();
}

void Storage::work() {
    std::unique_lock lock(mutex_);
    for (int tries_left = tries_at_exit;;) {
        if (std::ranges::any_of(waiting_, [](const Write& write) { return write.times_in_use > 0; })) {
            if (closing_ && !due_ && tries_left-- == 0) return;
            changed_.wait_for(lock, pause_after_lock, [&] { return due_; });
        } else {
            const auto is_called = [&] { return closing_ || due_; };
            if (waiting_.empty()) {
                changed_.wait(lock, is_called);
            } else {
                changed_.wait_for(lock, pause_after_failure, is_called);
            }
            if (closing_ && !due_) return;
        }
        due_ = false;
        std::deque<Write> writes = std::exchange(waiting_, {});
        writing_ = true;
        lock.unlock();
        run(writes);
        lock.lock();
        for (const Write& newer : waiting_) {
            if (!newer.key.empty())
                std::erase_if(writes, [&](const Write& old) { return old.key == newer.key; });
        }
        std::move(writes.rbegin(), writes.rend(), std::front_inserter(waiting_));
        writing_ = false;
        changed_.notify_all();
    }
}

}  // namespace base
