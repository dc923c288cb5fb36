#include "base/child_program.h"

#include <fcntl.h>
#include <poll.h>
#include <spawn.h>
#include <sys/mman.h>
#include <sys/wait.h>

#include <array>
#include <cerrno>
#include <csignal>
#include <system_error>

#include "base/error.h"
#include "base/text.h"
#include "base/words.h"

namespace base {
namespace {

[[noreturn]] void cannot_start(int error) {
    throw Error(tr("it cannot be started ({cause})", {{"cause", std::generic_category().message(error)}}));
}

bool becomes_ready(int descriptor, short event, Milliseconds wait) {
    pollfd watched{descriptor, event, 0};
    return ::poll(&watched, 1, static_cast<int>(wait)) > 0;
}

pid_t spawn(const std::vector<std::string>& command, int input, int output, int errors) {
    std::vector<char*> arguments(command.size() + 1);
    for (std::size_t index = 0; index < command.size(); ++index)
        arguments[index] = const_cast<char*>(command[index].c_str());

    posix_spawn_file_actions_t files;
    ::posix_spawn_file_actions_init(&files);
    ::posix_spawn_file_actions_adddup2(&files, input, STDIN_FILENO);
    ::posix_spawn_file_actions_adddup2(&files, output, STDOUT_FILENO);
    if (errors != STDERR_FILENO) ::posix_spawn_file_actions_adddup2(&files, errors, STDERR_FILENO);
    ::posix_spawn_file_actions_addclosefrom_np(&files, STDERR_FILENO + 1);
    // In a group of its own, so that whatever it starts can be ended with it.
    posix_spawnattr_t attributes;
    ::posix_spawnattr_init(&attributes);
    sigset_t ignored_by_us;
    ::sigemptyset(&ignored_by_us);
    ::sigaddset(&ignored_by_us, SIGPIPE);
    ::posix_spawnattr_setsigdefault(&attributes, &ignored_by_us);
    ::posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP | POSIX_SPAWN_SETSIGDEF);
    pid_t id = 0;
    const int error = ::posix_spawnp(&id, arguments[0], &files, &attributes, arguments.data(), environ);
    ::posix_spawnattr_destroy(&attributes);
    ::posix_spawn_file_actions_destroy(&files);
    if (error != 0) cannot_start(error);
    return id;
}

}  // namespace

void run_program(const std::vector<std::string>& command, std::string_view input,
                 const std::stop_token& stop) {
    // Files in memory stand for its streams, so neither side can block the other.
    const Descriptor given(::memfd_create("input", MFD_CLOEXEC));
    const Descriptor output(::memfd_create("output", MFD_CLOEXEC));
    if (output < 0 || ::pwrite(given, input.data(), input.size(), 0) != std::ssize(input))
        cannot_start(errno);
    const pid_t id = spawn(command, given, output, output);
    int status = 0;
    while (::waitpid(id, &status, WNOHANG) == 0) {
        if (stop.stop_requested()) ::kill(-id, SIGKILL);
        ::usleep(20'000);
    }
    if (status == 0) return;
    std::array<char, 400> said{};
    if (::pread(output, said.data(), said.size() - 1, 0) <= 0) throw Error(tr("it gave no reason"));
    throw Error(std::string(trim(said.data())));
}

ChildProgram::Pipe::Pipe() {
    int ends[2];
    if (::pipe2(ends, O_CLOEXEC) != 0) cannot_start(errno);
    reading = Descriptor(ends[0]);
    writing = Descriptor(ends[1]);
}

ChildProgram::ChildProgram(const std::vector<std::string>& command)
    : id_(spawn(command, input_.reading, output_.writing, STDERR_FILENO)) {
    output_.writing = Descriptor();
    ::fcntl(input_.writing, F_SETFL, O_NONBLOCK);
}

ChildProgram::~ChildProgram() {
    input_.writing = Descriptor();
    // It gets a moment to leave by itself, which closes its output.
    becomes_ready(output_.reading, 0, 100);
    ::kill(-id_, SIGKILL);
    ::kill(id_, SIGKILL);
    ::waitpid(id_, nullptr, 0);
}

void ChildProgram::send(const std::string& line) {
    const std::string whole = line + '\n';
    for (std::string_view rest = whole; !rest.empty();) {
        if (!becomes_ready(input_.writing, POLLOUT, 2000)) throw Error(tr("it is not responding"));
        const ssize_t put = ::write(input_.writing, rest.data(), rest.size());
        if (put > 0) rest.remove_prefix(static_cast<std::size_t>(put));
    }
}

std::optional<std::string> ChildProgram::receive(Milliseconds wait) {
    const Milliseconds deadline = steady_ms() + wait;
    std::size_t end = 0;
    while ((end = unread_.find('\n')) == std::string::npos) {
        if (unread_.size() > 1'000'000) throw Error(tr("it sent a line that is too long"));
        const Milliseconds left = deadline - steady_ms();
        if (left < 0 || !becomes_ready(output_.reading, POLLIN, left)) return std::nullopt;
        std::array<char, 4096> buffer;
        const ssize_t got = ::read(output_.reading, buffer.data(), buffer.size());
        if (got == 0 || (got < 0 && errno != EINTR)) throw Error(tr("it has stopped running"));
        if (got > 0) unread_.append(buffer.data(), static_cast<std::size_t>(got));
    }
    std::string line(trim(std::string_view(unread_).substr(0, end)));
    unread_.erase(0, end + 1);
    return line;
}

}  // namespace base
