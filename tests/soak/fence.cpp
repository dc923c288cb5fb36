#include "soak/fence.h"

#include <fcntl.h>
#include <link.h>
#include <linux/landlock.h>
#include <sys/auxv.h>
#include <sys/prctl.h>
#include <sys/syscall.h>
#include <unistd.h>

namespace soak {
namespace {

constexpr unsigned long every_right = 2 * LANDLOCK_ACCESS_FS_MAKE_SYM - 1;
constexpr unsigned long right_to_read = LANDLOCK_ACCESS_FS_READ_FILE | LANDLOCK_ACCESS_FS_READ_DIR;
constexpr unsigned long right_to_run = LANDLOCK_ACCESS_FS_READ_FILE | LANDLOCK_ACCESS_FS_EXECUTE;

int new_rules() {
    landlock_ruleset_attr rights{};
    rights.handled_access_fs = every_right;
    return static_cast<int>(::syscall(SYS_landlock_create_ruleset, &rights, sizeof rights, 0));
}

std::string dynamic_loader() {
    Dl_info loader{};
    ::dladdr(reinterpret_cast<void*>(::getauxval(AT_BASE)), &loader);  // NOLINT(performance-no-int-to-ptr)
    return loader.dli_fname;
}

}  // namespace

Fence::Fence(const std::string& home, const std::string& program, const std::vector<std::string>& readable)
    : home_(home), rules_(new_rules()) {
    allow(home, every_right & ~LANDLOCK_ACCESS_FS_EXECUTE);
    for (const std::string& folder : readable) allow(folder, right_to_read);
    for (const char* folder : {"/usr", "/lib", "/etc", "/var/cache/fontconfig", "/proc"})
        allow(folder, right_to_read);
    for (const std::string& file : {program, dynamic_loader(), std::string(symbolizer)})
        allow(file, right_to_run);
}

Fence::~Fence() {
    ::close(rules_);
}

bool Fence::is_possible() {
    return ::close(new_rules()) == 0;
}

void Fence::allow(const std::string& path, unsigned long rights) const {
    const landlock_path_beneath_attr rule{rights, ::open(path.c_str(), O_PATH | O_CLOEXEC)};
    ::syscall(SYS_landlock_add_rule, rules_, LANDLOCK_RULE_PATH_BENEATH, &rule, 0);
    ::close(rule.parent_fd);
}

void Fence::enter() const {
    if (::chdir(home_.c_str()) != 0 || ::prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0) != 0 ||
        ::syscall(SYS_landlock_restrict_self, rules_, 0) != 0) {
        ::_exit(126);
    }
}

}  // namespace soak
