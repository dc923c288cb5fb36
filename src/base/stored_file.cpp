#include "base/stored_file.h"

#include <climits>

#include "base/file_lock.h"
#include "base/files.h"
#include "base/words.h"

namespace base {

StoredFile::Found StoredFile::load(Storage& storage, const Reader& read, std::string* kept) const {
    if (!exists(path)) return Found::nothing;
    try {
        const std::string bytes = read_file(path, most_bytes);
        try {
            tinyxml2::XMLDocument document;
            const XmlElement& top = parse_xml(document, bytes, root);
            if (number_attribute(top, "version", 1, INT_MAX) > version) {
                storage.tell_of_newer_version(path);
                return Found::untouchable;
            }
            read(top);
            if (kept != nullptr) *kept = bytes;
            return Found::read;
        } catch (const Error& damage) {
            storage.set_aside(path, damage.what());
            return Found::nothing;
        }
    } catch (const Error& error) {
        if (!exists(path)) return Found::nothing;  // Another copy has just moved it.
        storage.tell_once(
            tr("{problem}. The game will not use this file or change it.", {{"problem", error.what()}}));
        return Found::untouchable;
    }
}

std::string StoredFile::text(const Writer& write) const {
    tinyxml2::XMLPrinter printer;
    printer.PushHeader(false, true);
    printer.OpenElement(root.c_str());
    printer.PushAttribute("version", version);
    write(printer);
    printer.CloseElement();
    return printer.CStr();
}

void StoredFile::save(const Writer& write) const {
    make_folders(folder_of(path));
    remove_abandoned_parts(folder_of(path));
    write_atomically(path, text(write));
}

bool StoredFile::update(Storage& storage, const Reader& read, const Writer& write) const {
    make_folders(folder_of(path));
    const FileLock lock(path + ".lock");
    if (load(storage, read) == Found::untouchable) return false;
    save(write);
    return true;
}

}  // namespace base
