#include "base/files.h"

#include <fcntl.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <cstdio>
#include <filesystem>
#include <memory>

#include "base/error.h"
#include "base/rng.h"
#include "base/text.h"
#include "base/words.h"

namespace base {
namespace {

namespace fs = std::filesystem;

[[noreturn]] void fail(const std::string& path) {
    throw FileError(path, std::generic_category().message(errno));
}

Descriptor open_file(const std::string& path, int flags, const std::string& name) {
    Descriptor file(::open(path.c_str(), flags | O_CLOEXEC, 0666));
    if (file < 0) fail(name);
    return file;
}

// Filling a large buffer takes half the time if the kernel hands it out in large pages. It is free to refuse.
void ask_for_large_pages(std::string& buffer) {
    constexpr std::size_t page = 2 * mebibyte;
    void* start = buffer.data();
    std::size_t size = buffer.capacity();
    if (std::align(page, page, start, size) != nullptr) ::madvise(start, size / page * page, MADV_HUGEPAGE);
}

std::string read_all(int descriptor, const std::string& name, std::size_t limit) {
    const auto check_size = [&](std::size_t size) {
        if (size > limit) throw FileError(name, larger_than(limit));
    };
    std::string bytes;
    struct stat status {};
    if (::fstat(descriptor, &status) == 0 && S_ISREG(status.st_mode)) {
        check_size(static_cast<std::size_t>(status.st_size));
        bytes.reserve(static_cast<std::size_t>(status.st_size));
        ask_for_large_pages(bytes);
    }
    std::array<char, 16384> buffer;
    while (const ssize_t got = ::read(descriptor, buffer.data(), buffer.size())) {
        if (got < 0 && errno == EINTR) continue;
        if (got < 0) fail(name);
        check_size(bytes.size() + static_cast<std::size_t>(got));
        bytes.append(buffer.data(), static_cast<std::size_t>(got));
    }
    return bytes;
}

void write_all(int descriptor, const std::string& name, std::string_view bytes) {
    while (!bytes.empty()) {
        const ssize_t put = ::write(descriptor, bytes.data(), bytes.size());
        if (put < 0 && errno == EINTR) continue;
        if (put < 0) fail(name);
        bytes.remove_prefix(static_cast<std::size_t>(put));
    }
}

// What the names of a file's parts begin with. Its own name may be too long to fit in them.
std::string part_prefix(const std::string& path) {
    return ".part-" + std::to_string(std::hash<std::string>()(file_name(path))) + "-";
}

}  // namespace

std::string larger_than(std::size_t limit) {
    if (limit % mebibyte == 0) return tr("larger than the limit of {size} MiB", {{"size", limit / mebibyte}});
    return tr_count("larger than the limit of {count} byte", "larger than the limit of {count} bytes",
                    static_cast<std::int64_t>(limit));
}

std::string read_file(const std::string& path, std::size_t limit) {
    return read_all(open_file(path, O_RDONLY, path), path, limit);
}

std::string read_standard_input(std::size_t limit) {
    return read_all(STDIN_FILENO, tr("standard input"), limit);
}

Replacement::Replacement(std::string path) : path_(std::move(path)), target_(follow_links(path_)) {
    std::error_code ignored;
    if (exists(path_) && !fs::is_regular_file(path_, ignored)) return;
    part_ = folder_of(target_) + "/" + part_prefix(target_) + std::to_string(fresh_seed());
    file_ = open_file(part_, O_WRONLY | O_CREAT | O_EXCL, target_);
}

Replacement::~Replacement() {
    ::unlink(part_.c_str());
}

void Replacement::cancel_others() const {
    for (const std::string& name : list_folder(folder_of(target_))) {
        if (name.starts_with(part_prefix(target_)) && name != file_name(part_))
            remove_file(folder_of(target_) + "/" + name);
    }
}

void Replacement::commit(const std::vector<std::string_view>& pieces) const {
    if (part_.empty()) {
        const Descriptor device = open_file(path_, O_WRONLY, path_);
        for (const std::string_view piece : pieces) write_all(device, path_, piece);
        return;
    }
    if (struct stat old{}; ::stat(path_.c_str(), &old) == 0) {
        if (::access(path_.c_str(), W_OK) != 0) fail(path_);
        ::fchmod(file_, old.st_mode & 0777);
    }
    try {
        for (const std::string_view piece : pieces) write_all(file_, target_, piece);
        if (::fdatasync(file_) != 0) fail(target_);
        rename_file(part_, target_);
    } catch (const Error&) {
        if (!exists(part_)) throw FileInUse(path_);
        throw;
    }
}

void write_atomically(const std::string& path, std::string_view bytes) {
    Replacement(path).commit({bytes});
}

void rename_file(const std::string& from, const std::string& to) {
    if (std::rename(from.c_str(), to.c_str()) != 0) fail(to);
    // Not every file system can, and the file has its new name either way.
    ::fsync(Descriptor(::open(folder_of(to).c_str(), O_RDONLY | O_CLOEXEC)));
}

void remove_file(const std::string& path) {
    if (std::remove(path.c_str()) != 0 && errno != ENOENT) fail(path);
}

std::string name_for_damaged(const std::string& path) {
    std::string name = path + ".damaged";
    for (int number = 2; exists(name); ++number) name = path + ".damaged-" + std::to_string(number);
    return name;
}

std::string follow_links(const std::string& path) {
    constexpr int most_links = 40;
    fs::path followed = path;
    for (int links = 0; links < most_links; ++links) {
        std::error_code not_a_link;
        const fs::path next = fs::read_symlink(followed, not_a_link);
        if (not_a_link) return followed;
        followed = followed.parent_path() / next;
    }
    throw FileError(path, std::generic_category().message(ELOOP));
}

void remove_abandoned_parts(const std::string& folder) {
    // The writer may be on another machine, so only its age can tell.
    constexpr Milliseconds day = 24 * 60 * 60 * 1000;
    std::error_code ignored;
    for (const fs::directory_entry& entry : fs::directory_iterator(folder, ignored)) {
        if (file_name(entry.path()).starts_with(".part-") && last_written(entry.path()) < unix_ms() - day)
            fs::remove(entry.path(), ignored);
    }
}

Milliseconds last_written(const std::string& path) {
    struct stat status {};
    ::stat(path.c_str(), &status);
    return status.st_mtim.tv_sec * 1000 + status.st_mtim.tv_nsec / 1'000'000;
}

void make_folders(const std::string& path, unsigned mode) {
    if (is_folder(path)) return;
    if (const std::string parent = folder_of(path); parent != path) make_folders(parent, mode);
    // Another copy may be making it too.
    if (::mkdir(path.c_str(), mode) != 0 && errno != EEXIST) fail(path);
    if (!is_folder(path)) throw FileError(path, std::generic_category().message(ENOTDIR));
}

bool exists(const std::string& path) {
    return ::access(path.c_str(), F_OK) == 0;
}

bool is_folder(const std::string& path) {
    std::error_code ignored;
    return fs::is_directory(path, ignored);
}

std::vector<std::string> list_folder(const std::string& path) {
    std::vector<std::string> names;
    std::error_code error;
    for (fs::directory_iterator entry(path, error); !error && entry != fs::directory_iterator();
         entry.increment(error)) {
        names.push_back(entry->path().filename());
    }
    if (error) throw FileError(path, error.message());
    std::sort(names.begin(), names.end());
    return names;
}

std::string folder_of(const std::string& path) {
    const std::string folder = fs::path(path).parent_path();
    return folder.empty() ? "." : folder;
}

std::string file_name(const std::string& path) {
    return fs::path(path).filename();
}

std::string stem_of(const std::string& path) {
    return fs::path(path).stem();
}

std::string ending_of(const std::string& path) {
    return lower(fs::path(path).extension().string());
}

}  // namespace base
