#pragma once

#include <optional>
#include <stop_token>
#include <string>
#include <vector>

#include "base/clock.h"
#include "base/descriptor.h"

// Other programs, started without a shell. An Error does not name the program: "it has stopped running".
namespace base {

// Hands it the input and waits for its end, or kills it at `stop`. If it fails, the Error has what it said.
void run_program(const std::vector<std::string>& command, std::string_view input,
                 const std::stop_token& stop);

// A program that we talk to in lines. It ends with the object.
class ChildProgram {
public:
    explicit ChildProgram(const std::vector<std::string>& command);
    ChildProgram(const ChildProgram&) = delete;
    ChildProgram& operator=(const ChildProgram&) = delete;
    ~ChildProgram();

    int id() const { return id_; }
    void send(const std::string& line);
    // Nothing if no whole line arrives in time.
    std::optional<std::string> receive(Milliseconds wait);

private:
    struct Pipe {
        Pipe();
        Descriptor reading;
        Descriptor writing;
    };

    // We keep both ends of its input open, so writing to a dead program raises no SIGPIPE.
    Pipe input_;
    Pipe output_;
    int id_ = 0;
    std::string unread_;
};

}  // namespace base
