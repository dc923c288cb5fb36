#include "base/stored_file.h"

#include <climits>

#include "base/file_lock.h"
#include "base/files.h"

namespace base {

StoredFile::Found StoredFile::load(Storage& storage, const Reader& read) const {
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
            return Found::read;
        } catch (const Error& damage) {
            storage.set_aside(path, damage.what());
            return Found::nothing;
        }
    } catch (const Error& error) {
        storage.tell_once(std::string(error.what()) + ". The file is left alone, and not used.");
        return Found::untouchable;
    }
}

void StoredFile::save(const Writer& write) const {
    tinyxml2::XMLPrinter printer;
    printer.PushHeader(false, true);
    printer.OpenElement(root.c_str());
    printer.PushAttribute("version", version);
    write(printer);
    printer.CloseElement();
    make_folders(folder_of(path));
    remove_abandoned_parts(folder_of(path));
    write_atomically(path, printer.CStr());
}

void StoredFile::update(Storage& storage, const Reader& read, const Writer& write) const {
    make_folders(folder_of(path));
    const FileLock lock(path + ".lock", FileLock::IfTaken::insist);
    if (load(storage, read) != Found::untouchable) save(write);
}

}  // namespace base
