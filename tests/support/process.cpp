#include "support/process.h"

#include <fcntl.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#include <cstdlib>

#include "base/clock.h"
#include "base/error.h"
#include "base/files.h"

namespace test {

bool eventually(const std::function<bool()>& condition, int seconds) {
    const base::Milliseconds deadline = base::steady_ms() + seconds * 1000;
    while (!condition()) {
        if (base::steady_ms() > deadline) return false;
        ::usleep(2000);
    }
    return true;
}

bool comes_to_hold(const std::string& path, const std::string& text) {
    return eventually([&] { return base::exists(path) && read(path).find(text) != std::string::npos; });
}

Environment home_in(const std::string& folder) {
    return {{"HOME", folder}, {"XDG_CONFIG_HOME", ""}, {"XDG_DATA_HOME", ""}, {"XDG_STATE_HOME", ""},
            {"DISPLAY", ""},  {"WAYLAND_DISPLAY", ""}, {"LANGUAGE", "en"}};
}

Process::Process(const std::vector<std::string>& command, const Environment& environment,
                 const std::string& input, const std::function<void()>& before_exec) {
    const std::vector<std::string> streams{streams_.write("in", input), streams_.write("out", ""),
                                           streams_.write("err", "")};
    id_ = ::fork();
    if (id_ < 0) throw base::Error("cannot fork");
    if (id_ > 0) return;
    ::prctl(PR_SET_PDEATHSIG, SIGKILL);
    for (std::size_t stream = 0; stream < streams.size(); ++stream) {
        ::dup2(::open(streams[stream].c_str(), O_RDWR | O_CLOEXEC), static_cast<int>(stream));
    }
    for (const auto& [name, value] : environment) {
        value.empty() ? ::unsetenv(name.c_str()) : ::setenv(name.c_str(), value.c_str(), 1);
    }
    std::vector<char*> words(command.size() + 1);
    for (std::size_t word = 0; word < command.size(); ++word)
        words[word] = const_cast<char*>(command[word].c_str());
    if (before_exec) before_exec();
    ::execvp(words[0], words.data());
    ::_exit(127);
}

Process::~Process() {
    if (!running()) return;
    ::kill(id_, SIGTERM);
    if (eventually([&] { return !running(); }, 2)) return;
    ::kill(id_, SIGKILL);
    ::waitpid(id_, nullptr, 0);
}

bool Process::running() {
    if (int status = 0; !status_ && ::waitpid(id_, &status, WNOHANG) == id_) {
        status_ = WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status);
    }
    return !status_;
}

void Process::signal(int number) {
    if (running()) ::kill(id_, number);
}

int Process::wait(int seconds) {
    if (!eventually([&] { return !running(); }, seconds)) throw base::Error("the process did not end");
    return *status_;
}

Finished run(const std::vector<std::string>& command, const Environment& environment,
             const std::string& input) {
    Process process(command, environment, input);
    const int status = process.wait();
    return {status, process.output(), process.errors()};
}

Finished run_program(const std::string& name, std::vector<std::string> arguments, const std::string& input) {
    const TempFolder home;
    arguments.insert(arguments.begin(), built_program(name));
    return run(arguments, home_in(home.path()), input);
}

}  // namespace test
