#include "base/paths.h"

#include <pwd.h>
#include <unistd.h>

#include <cstdlib>
#include <filesystem>

#include "base/files.h"
#include "base/text.h"

namespace base {
namespace {

std::string xdg_folder(const char* variable, const char* under_home) {
    const char* value = std::getenv(variable);
    // The XDG rules call a relative path invalid.
    return (value != nullptr && value[0] == '/' ? value : home_folder() + under_home) + "/mined-game";
}

}  // namespace

std::string home_folder() {
    if (const char* home = std::getenv("HOME"); home != nullptr && home[0] != '\0') return home;
    const passwd* user = ::getpwuid(::getuid());
    return user != nullptr ? user->pw_dir : "/";
}

std::string config_folder() {
    return xdg_folder("XDG_CONFIG_HOME", "/.config");
}

std::string data_folder() {
    return xdg_folder("XDG_DATA_HOME", "/.local/share");
}

std::string state_folder() {
    return xdg_folder("XDG_STATE_HOME", "/.local/state");
}

std::string shipped_file(const std::string& name) {
    static const std::string prefix = [] {
        std::error_code ignored;
        return folder_of(folder_of(std::filesystem::read_symlink("/proc/self/exe", ignored)));
    }();
    return prefix + "/share/mined-game/" + name;
}

std::string find_program(const std::string& name) {
    const char* folders = std::getenv("PATH");
    for (const std::string_view folder : split(folders != nullptr ? folders : "/usr/bin:/bin", ':')) {
        std::string path = std::string(folder) + "/" + name;
        if (!folder.empty() && ::access(path.c_str(), X_OK) == 0 && !is_folder(path)) return path;
    }
    return "";
}

}  // namespace base
