#pragma once

#include <functional>
#include <string>

#include "base/files.h"
#include "base/storage.h"
#include "base/xml.h"

namespace base {

// An XML file of our own, whose root carries a version.
struct StoredFile {
    enum class Found {
        nothing,      // absent, or damaged and now set aside
        read,         //
        untouchable,  // newer, or out of reach: do not write over it
    };
    static constexpr std::size_t most_bytes = 64 * mebibyte;
    using Reader = std::function<void(const XmlElement& root)>;
    using Writer = std::function<void(tinyxml2::XMLPrinter& inside_root)>;

    // `read` throws an Error for content that makes no sense. Troubles are told through `storage`.
    // The file's bytes are left in `kept`, if that is given.
    Found load(Storage& storage, const Reader& read, std::string* kept = nullptr) const;
    std::string text(const Writer& write) const;
    // Makes the folder, and replaces the file atomically.
    void save(const Writer& write) const;
    // Loads and saves, so that two copies keep each other's changes. It throws FileInUse if another copy got
    // in between, and returns false if the file is untouchable.
    bool update(Storage& storage, const Reader& read, const Writer& write) const;

    std::string path;
    std::string root;
    int version = 1;
};

}  // namespace base
