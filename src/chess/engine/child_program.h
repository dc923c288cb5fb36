#pragma once

#include <optional>
#include <string>
#include <vector>

#include "base/clock.h"

namespace chess {

// A program that we talk to in lines. It is started without a shell, and ends with the object.
// Every Error is the rest of a sentence whose subject is the program: "has stopped".
class ChildProgram {
public:
    explicit ChildProgram(const std::vector<std::string>& command);
    ChildProgram(const ChildProgram&) = delete;
    ChildProgram& operator=(const ChildProgram&) = delete;
    ~ChildProgram();

    int id() const { return id_; }
    void send(const std::string& line);
    // Nothing if no whole line arrives in time.
    std::optional<std::string> receive(base::Milliseconds wait);

private:
    struct Pipe {
        Pipe();
        Pipe(const Pipe&) = delete;
        Pipe& operator=(const Pipe&) = delete;
        ~Pipe();

        int reading = -1;
        int writing = -1;
    };

    // We keep both ends of its input open, so writing to a dead program raises no SIGPIPE.
    Pipe input_;
    Pipe output_;
    int id_ = 0;
    std::string unread_;
};

}  // namespace chess
