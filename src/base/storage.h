#pragma once

#include <condition_variable>
#include <deque>
#include <functional>
#include <mutex>
#include <set>
#include <string>
#include <thread>

namespace base {

// A program's way to the disk. Writes run in order on a thread of their own, so that no click waits
// for them, and each trouble is told to the player once.
class Storage {
public:
    // `tell` may be called on either thread.
    explicit Storage(std::function<void(const std::string&)> tell) : tell_(std::move(tell)) {}
    Storage(const Storage&) = delete;
    Storage& operator=(const Storage&) = delete;
    // Finishes the writes that wait, but gives a file in use only a second.
    ~Storage();

    // A write that still waits under the same key is replaced; an empty key replaces none. One that throws
    // must have changed nothing. It waits on, and is tried again at each later() and flush(). Only the first
    // such failure is told. No write may wait for a lock, because the others stand behind it: it throws
    // FileInUse, and is then tried several times a second.
    void later(const std::string& key, std::function<void()> write);
    // Returns when every write has been tried. Not for the interface thread: see Task::start_after_writes().
    void flush();

    void tell_once(const std::string& message);
    void tell_of_newer_version(const std::string& path);
    // Renames a damaged file to an unused name beside it, tells of that, and returns the new path.
    // A link stays, and the next save makes its file anew.
    std::string set_aside(const std::string& path, const std::string& damage);

private:
    struct Write {
        std::string key;
        std::function<void()> run;
        int times_in_use = 0;  // in a row
    };

    bool is_first(const std::string& trouble);
    bool succeeds(Write& write);
    void work();

    std::function<void(const std::string&)> tell_;
    std::mutex mutex_;
    std::condition_variable changed_;
    std::deque<Write> waiting_;
    std::set<std::string> told_;
    bool due_ = false;  // The waiting writes are to be tried.
    bool writing_ = false;
    bool closing_ = false;
    std::thread thread_;
};

}  // namespace base
