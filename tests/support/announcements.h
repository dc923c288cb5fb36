#pragma once

#include <string>
#include <utility>
#include <vector>

#include "desk/announce.h"

namespace test {

// Listens as a screen reader does, for as long as it lives.
class Announcements {
public:
    Announcements() {
        desk::on_announcement = [this](const std::string& sentence) { heard_.push_back(sentence); };
    }
    Announcements(const Announcements&) = delete;
    Announcements& operator=(const Announcements&) = delete;
    ~Announcements() { desk::on_announcement = nullptr; }

    // What was said since the last call.
    std::vector<std::string> take() { return std::exchange(heard_, {}); }

private:
    std::vector<std::string> heard_;
};

}  // namespace test
