#pragma once

#include <cstdint>
#include <stdexcept>
#include <string>

#include "base/words.h"

namespace base {

// Bad input or a failed file operation. Its text is fit to show to a player.
class Error : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

// An Error that names its file already.
class FileError : public Error {
public:
    FileError(const std::string& file, const std::string& cause) : Error(file + ": " + cause) {}
};

// Another program holds the file for now. A write that throws it is tried again by itself.
class FileInUse : public FileError {
public:
    explicit FileInUse(const std::string& file) : FileError(file, tr("another program is using it")) {}
};

// "line 7: cause"
Error error_on_line(std::int64_t line, const std::string& cause);

// Inside a catch block: what to tell the player of whatever was caught.
std::string present_error_text();

// Readers take bytes and know no file name; this adds it to what they throw.
template <typename Work>
auto naming_file(const std::string& file, const Work& work) {
    try {
        return work();
    } catch (const FileError&) {
        throw;
    } catch (const Error& error) {
        throw FileError(file, error.what());
    } catch (const std::bad_alloc&) {
        throw FileError(file, tr("there is not enough memory to read it"));
    }
}

}  // namespace base
