#include "support/files.h"

#include <cstdlib>
#include <filesystem>

#include "base/error.h"
#include "base/files.h"

namespace test {

std::string source_file(const std::string& name) {
    return SOURCE_FOLDER "/" + name;
}

std::string built_program(const std::string& name) {
    return BUILD_FOLDER "/bin/" + name;
}

std::string shared_file(const std::string& name) {
    return source_file("../shared/" + name);
}

bool has_shared() {
    return base::is_folder(shared_file("samples"));
}

std::string read(const std::string& path) {
    return base::read_file(path, 1024 * base::mebibyte);
}

TempFolder::TempFolder() : path_(std::filesystem::temp_directory_path() / "mined-test-XXXXXX") {
    if (::mkdtemp(path_.data()) == nullptr) throw base::FileError(path_, "cannot make the folder");
}

TempFolder::~TempFolder() {
    std::error_code ignored;
    std::filesystem::remove_all(path_, ignored);
}

std::string TempFolder::write(const std::string& name, std::string_view bytes) const {
    std::string path = *this / name;
    base::make_folders(base::folder_of(path));
    base::write_atomically(path, bytes);
    return path;
}

}  // namespace test
