#pragma once

#include <string>
#include <string_view>

namespace test {

std::string source_file(const std::string& name);
std::string built_program(const std::string& name);
// A file under ../shared, which may be absent: see SKIP_WITHOUT_SHARED.
std::string shared_file(const std::string& name);
bool has_shared();

std::string read(const std::string& path);

// A new folder that is removed with the object.
class TempFolder {
public:
    TempFolder();
    TempFolder(const TempFolder&) = delete;
    TempFolder& operator=(const TempFolder&) = delete;
    ~TempFolder();

    const std::string& path() const { return path_; }
    std::string operator/(const std::string& name) const { return path_ + "/" + name; }
    // Makes the folders on the way, and returns the file's path.
    std::string write(const std::string& name, std::string_view bytes) const;

private:
    std::string path_;
};

}  // namespace test

#define SKIP_WITHOUT_SHARED() \
    if (!test::has_shared()) GTEST_SKIP() << "needs the samples in ../shared"
