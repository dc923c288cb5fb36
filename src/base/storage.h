#pragma once

#include <chrono>
#include <condition_variable>
#include <deque>
#include <functional>
#include <mutex>
#include <set>
#include <string>
#include <thread>

namespace base {

// A program's way to the disk. Writes run in order on a thread of their own, so that no click waits
// for them, and troubles are told to the player.
class Storage {
public:
    // `tell` may be called on either thread.
    explicit Storage(std::function<void(const std::string&)> tell) : tell_(std::move(tell)) {}
    Storage(const Storage&) = delete;
    Storage& operator=(const Storage&) = delete;
    // Finishes the writes that wait, but gives a file in use only a second.
    ~Storage();

    // A write that still waits under the same key is replaced; an empty key replaces none. One that throws
    // is tried again until it succeeds, and each spell of such failures is told once. No write may wait for
    // a lock, because the others stand behind it: it throws FileInUse instead.
    void later(const std::string& key, std::function<void()> write);
    // Returns when every write has been tried, or false if the disk has not answered in that time. Not for
    // the interface thread: see Task::start_after_writes().
    bool flush(std::chrono::seconds at_most = std::chrono::hours(1));

    void tell(const std::string& message) const { tell_(message); }
    void tell_once(const std::string& message);

private:
    struct Write {
        std::string key;
        std::function<void()> run;
        int times_in_use = 0;  // in a row
    };

    void run(std::deque<Write>& writes);
    void work();

    std::function<void(const std::string&)> tell_;
    std::mutex mutex_;
    std::condition_variable changed_;
    std::deque<Write> waiting_;
    std::set<std::string> told_;
    bool due_ = false;      // The waiting writes are to be tried.
    bool failing_ = false;  // The last round met a failure, other than a file in use.
    bool writing_ = false;
    bool closing_ = false;
    std::thread thread_;
};

}  // namespace base
