#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "base/clock.h"
#include "base/descriptor.h"

// Paths are plain strings. Every failure is a FileError.
namespace base {

constexpr std::size_t mebibyte = std::size_t{1} << 20;

// The cause with which input past a limit is refused.
std::string larger_than(std::size_t limit);

// Refuses a file longer than `limit` bytes without reading past that.
std::string read_file(const std::string& path, std::size_t limit);
std::string read_standard_input(std::size_t limit);

// Gives a file new content, and leaves the old or the new, never a part. The folder must exist. A link stays
// a link.
class Replacement {
public:
    // Makes an empty part file beside it, which commit() fills and renames.
    explicit Replacement(std::string path);
    Replacement(const Replacement&) = delete;
    Replacement& operator=(const Replacement&) = delete;
    ~Replacement();

    // Call this before reading content that is to be changed. It removes the part files of all others who are
    // replacing the file, so their commit() throws FileInUse, and they must start again. Whoever comes later
    // does the same to us. So no change is ever built on old content, even on a file system without locks,
    // and a copy that is stopped or killed holds nobody up.
    void cancel_others() const;
    void commit(const std::vector<std::string_view>& pieces) const;

private:
    std::string path_;
    std::string target_;  // with links followed
    std::string part_;    // "" for a device or a pipe, which must not be renamed over
    Descriptor file_;
};

// A Replacement in one step.
void write_atomically(const std::string& path, std::string_view bytes);

// Removes what write_atomically() left in one of our own folders when its process was killed, a day
// ago or more.
void remove_abandoned_parts(const std::string& folder);
// Since 1970; 0 if there is no such file.
Milliseconds last_written(const std::string& path);

// Syncs the folder too, so that the new name outlasts a power cut.
void rename_file(const std::string& from, const std::string& to);
// It is no failure if there is none.
void remove_file(const std::string& path);
// NAME.damaged, or NAME.damaged-2 and so on if that is taken.
std::string name_for_damaged(const std::string& path);
// The file that a link names, even if there is none yet. Any other path is given back.
std::string follow_links(const std::string& path);

// By default new folders are for their owner alone, as the XDG rules ask.
void make_folders(const std::string& path, unsigned mode = 0700);
bool exists(const std::string& path);
bool is_folder(const std::string& path);
// The names in a folder, sorted.
std::vector<std::string> list_folder(const std::string& path);

std::string folder_of(const std::string& path);
std::string file_name(const std::string& path);
std::string stem_of(const std::string& path);
// In lower case, with its dot.
std::string ending_of(const std::string& path);

}  // namespace base
