#pragma once

#include <functional>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "support/files.h"

namespace test {

// Polls until the condition holds; false if it never does.
bool eventually(const std::function<bool()>& condition, int seconds = 20);
// Waits until the file exists and has that text in it.
bool comes_to_hold(const std::string& path, const std::string& text);

// Changes to the environment. An empty value removes the variable.
using Environment = std::map<std::string, std::string>;

// HOME in that folder, with no XDG variables and no display.
Environment home_in(const std::string& folder);

// A child process, killed with the object.
class Process {
public:
    explicit Process(const std::vector<std::string>& command, const Environment& environment = {},
                     const std::string& input = "", const std::function<void()>& before_exec = {});
    Process(const Process&) = delete;
    Process& operator=(const Process&) = delete;
    ~Process();

    int id() const { return id_; }
    bool running();
    void signal(int number);
    // The exit status, or 128 + the signal. Throws if the process does not end in time.
    int wait(int seconds = 120);

    // What it has printed so far.
    std::string output() const { return read(streams_ / "out"); }
    std::string errors() const { return read(streams_ / "err"); }

private:
    TempFolder streams_;
    int id_ = 0;
    std::optional<int> status_;
};

struct Finished {
    int status = 0;
    std::string output;
    std::string errors;
};

Finished run(const std::vector<std::string>& command, const Environment& environment = {},
             const std::string& input = "");

// One of our programs, with no display and an empty home.
Finished run_program(const std::string& name, std::vector<std::string> arguments,
                     const std::string& input = "");

}  // namespace test
