#include "chess/engine/child_program.h"

#include <fcntl.h>
#include <poll.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <csignal>
#include <system_error>
#include <utility>

#include "base/error.h"
#include "base/text.h"

namespace chess {
namespace {

[[noreturn]] void cannot_start(int error) {
    throw base::Error("cannot be started (" + std::generic_category().message(error) + ")");
}

bool becomes_ready(int descriptor, short event, base::Milliseconds wait) {
    pollfd watched{descriptor, event, 0};
    return ::poll(&watched, 1, static_cast<int>(wait)) > 0;
}

}  // namespace

ChildProgram::Pipe::Pipe() {
    int ends[2];
    if (::pipe2(ends, O_CLOEXEC) != 0) cannot_start(errno);
    reading = ends[0];
    writing = ends[1];
}

ChildProgram::Pipe::~Pipe() {
    if (reading >= 0) ::close(reading);
    if (writing >= 0) ::close(writing);
}

ChildProgram::ChildProgram(const std::vector<std::string>& command) {
    std::vector<char*> arguments(command.size() + 1);
    for (std::size_t index = 0; index < command.size(); ++index)
        arguments[index] = const_cast<char*>(command[index].c_str());

    posix_spawn_file_actions_t files;
    ::posix_spawn_file_actions_init(&files);
    ::posix_spawn_file_actions_adddup2(&files, input_.reading, STDIN_FILENO);
    ::posix_spawn_file_actions_adddup2(&files, output_.writing, STDOUT_FILENO);
    ::posix_spawn_file_actions_addclosefrom_np(&files, STDERR_FILENO + 1);
    // In a group of its own, so that whatever it starts can be ended with it.
    posix_spawnattr_t attributes;
    ::posix_spawnattr_init(&attributes);
    sigset_t ignored_by_us;
    ::sigemptyset(&ignored_by_us);
    ::sigaddset(&ignored_by_us, SIGPIPE);
    ::posix_spawnattr_setsigdefault(&attributes, &ignored_by_us);
    ::posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP | POSIX_SPAWN_SETSIGDEF);
    const int error = ::posix_spawnp(&id_, arguments[0], &files, &attributes, arguments.data(), environ);
    ::posix_spawnattr_destroy(&attributes);
    ::posix_spawn_file_actions_destroy(&files);
    if (error != 0) cannot_start(error);

    ::close(std::exchange(output_.writing, -1));
    ::fcntl(input_.writing, F_SETFL, O_NONBLOCK);
}

ChildProgram::~ChildProgram() {
    ::close(std::exchange(input_.writing, -1));
    // It gets a moment to leave by itself, which closes its output.
    becomes_ready(output_.reading, 0, 100);
    ::kill(-id_, SIGKILL);
    ::kill(id_, SIGKILL);
    ::waitpid(id_, nullptr, 0);
}

void ChildProgram::send(const std::string& line) {
    const std::string whole = line + '\n';
    for (std::string_view rest = whole; !rest.empty();) {
        if (!becomes_ready(input_.writing, POLLOUT, 2000)) throw base::Error("does not read what it is sent");
        const ssize_t put = ::write(input_.writing, rest.data(), rest.size());
        if (put > 0) rest.remove_prefix(static_cast<std::size_t>(put));
    }
}

std::optional<std::string> ChildProgram::receive(base::Milliseconds wait) {
    const base::Milliseconds deadline = base::steady_ms() + wait;
    std::size_t end = 0;
    while ((end = unread_.find('\n')) == std::string::npos) {
        if (unread_.size() > 1'000'000) throw base::Error("sends a line without an end");
        const base::Milliseconds left = deadline - base::steady_ms();
        if (left < 0 || !becomes_ready(output_.reading, POLLIN, left)) return std::nullopt;
        std::array<char, 4096> buffer;
        const ssize_t got = ::read(output_.reading, buffer.data(), buffer.size());
        if (got == 0 || (got < 0 && errno != EINTR)) throw base::Error("has stopped running");
        if (got > 0) unread_.append(buffer.data(), static_cast<std::size_t>(got));
    }
    std::string line(base::trim(std::string_view(unread_).substr(0, end)));
    unread_.erase(0, end + 1);
    return line;
}

}  // namespace chess
