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
    // Finishes the writes that wait.
    ~Storage();

    // A write that still waits under the same key is replaced; an empty key replaces none. If the write
    // throws, that is told as "cannot save".
    void later(const std::string& key, std::function<void()> write);
    // Returns when no write is left.
    void flush();

    void tell_once(const std::string& message);
    // Only the first cause is told.
    void cannot_save(const std::string& cause);

private:
    struct Write {
        std::string key;
        std::function<void()> run;
    };

    bool is_first(const std::string& trouble);
    void work();

    std::function<void(const std::string&)> tell_;
    std::mutex mutex_;
    std::condition_variable changed_;
    std::deque<Write> waiting_;
    std::set<std::string> told_;
    bool writing_ = false;
    bool closing_ = false;
    std::thread thread_;
};

}  // namespace base
