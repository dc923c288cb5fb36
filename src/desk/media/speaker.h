#pragma once

#include <condition_variable>
#include <cstdint>
#include <deque>
#include <mutex>
#include <set>
#include <string>
#include <thread>

#include "base/clock.h"
#include "desk/media/own_files.h"

struct ca_context;

namespace desk {

// Plays on a thread of its own, because opening a device or reaching a sound server can take seconds.
class Speaker {
public:
    struct Request {
        std::uint32_t voice;  // A sound stops the one before it in the same voice.
        std::string own_file;
        std::string default_file;
    };

    explicit Speaker(const OwnFiles& files);

    void play(Request request);

private:
    void work(const std::stop_token& stop);
    bool is_playable(const std::string& path);
    void start(std::uint32_t voice, const std::string& path);
    bool open();
    void close();

    const OwnFiles& files_;
    std::mutex mutex_;
    std::condition_variable_any changed_;
    std::deque<Request> waiting_;
    // Only the thread uses these three.
    ca_context* context_ = nullptr;
    base::Milliseconds silent_until_ = 0;
    std::set<std::string> checked_;
    std::jthread thread_;
};

}  // namespace desk
