#include "desk/printer.h"

#include <spawn.h>
#include <sys/mman.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#include <vector>

#include "base/error.h"
#include "base/paths.h"
#include "base/text.h"

namespace desk {
namespace {

// Files in memory stand for the child's streams, so neither side can block the other.
struct MemoryFile {
    MemoryFile() = default;
    MemoryFile(const MemoryFile&) = delete;
    MemoryFile& operator=(const MemoryFile&) = delete;
    ~MemoryFile() { ::close(descriptor); }

    int descriptor = ::memfd_create("print", MFD_CLOEXEC);
};

}  // namespace

void send_to_printer(const std::string& postscript, const std::string& printer, const std::string& title,
                     const std::stop_token& stop) {
    const std::string program = base::find_program("lp");
    if (program.empty()) {
        throw base::Error(
            "Cannot print: the program lp is not installed. Print to a PostScript file instead.");
    }
    std::vector<const char*> arguments{"lp", "-t", title.c_str()};
    if (!printer.empty()) arguments.insert(arguments.end(), {"-d", printer.c_str()});
    arguments.push_back(nullptr);

    const MemoryFile input;
    const MemoryFile output;
    posix_spawn_file_actions_t streams;
    ::posix_spawn_file_actions_init(&streams);
    ::posix_spawn_file_actions_adddup2(&streams, input.descriptor, STDIN_FILENO);
    ::posix_spawn_file_actions_adddup2(&streams, output.descriptor, STDOUT_FILENO);
    ::posix_spawn_file_actions_adddup2(&streams, output.descriptor, STDERR_FILENO);
    pid_t child = 0;
    const bool started =
        ::pwrite(input.descriptor, postscript.data(), postscript.size(), 0) == std::ssize(postscript) &&
        ::posix_spawn(&child, program.c_str(), &streams, nullptr, const_cast<char**>(arguments.data()),
                      environ) == 0;
    ::posix_spawn_file_actions_destroy(&streams);
    if (!started) throw base::Error("Cannot print: " + program + " does not start.");

    int status = 0;
    while (::waitpid(child, &status, WNOHANG) == 0) {
        if (stop.stop_requested()) ::kill(child, SIGKILL);
        ::usleep(20'000);
    }
    if (status == 0) return;
    std::string said(400, '\0');
    said.resize(static_cast<std::size_t>(
        std::max<ssize_t>(0, ::pread(output.descriptor, said.data(), said.size(), 0))));
    throw base::Error("Cannot print: " + (said.empty() ? "lp failed." : std::string(base::trim(said))));
}

}  // namespace desk
