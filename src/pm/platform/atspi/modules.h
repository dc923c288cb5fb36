#pragma once

#include <poll.h>

#include <cstdint>
#include <functional>
#include <string>
#include <vector>

#include "pm/platform/accessible.h"

// What a program and its two modules know of each other. The modules are loaded on demand, because D-Bus,
// GLib and ATK would cost every player time and memory. They link nothing else of ours.
namespace pm::atspi {

struct Toolkit {
    // Its parts are the windows, each with an identity.
    std::function<Accessible()> application;
    // Runs what the reader has asked for, as a click would be run. It throws nothing.
    std::function<void(const std::function<void()>&)> act;
};

// As X gives it.
struct Keystroke {
    bool pressed = false;
    unsigned modifiers = 0;
    unsigned symbol = 0;
    unsigned code = 0;
    std::uint32_t time = 0;
    std::string name;  // the character, or else the symbol's name
};

class Bridge {
public:
    struct Waiting {
        std::vector<pollfd> files;
        int milliseconds = -1;  // -1 is for ever
    };

    virtual ~Bridge() = default;

    virtual void announce(const std::string& sentence) = 0;
    // Tells the reader what has changed since the last call, and then has it say what was announced.
    virtual void publish() = 0;
    // Answers the questions that have come, and says what to wait for.
    virtual Waiting serve() = 0;
    // Returns whether the reader has taken the key as one of its own commands.
    virtual bool offer(const Keystroke& key) = 0;
    virtual bool has_listener() const = 0;
};

extern "C" {
// Blocks until the desktop's accessibility is on. Returns false if the session's bus is not there, or ends.
[[gnu::visibility("default")]] bool wait_for_accessibility(const char* bus_address);
// Null if the accessibility bus cannot be reached. The bridge lasts as long as the process.
[[gnu::visibility("default")]] Bridge* start_bridge(const Toolkit& toolkit);
}

}  // namespace pm::atspi
