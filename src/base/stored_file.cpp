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
        if (kept != nullptr) *kept = bytes;
        try {
            tinyxml2::XMLDocument document;
            const XmlElement& top = parse_xml(document, bytes, root);
            if (number_attribute(top, "version", 1, INT_MAX) > version) {
                storage.tell_once(
                    tr("{file} is from a newer version of the game, so this version will not use it or "
                       "change it.",
                       {{"file", path}}));
                return Found::untouchable;
            }
            read(top);
            return Found::read;
        } catch (const Error& damage) {
            // A link stays, and the next save makes its file anew.
            const std::string file = follow_links(path);
            const std::string aside = name_for_damaged(file);
            rename_file(file, aside);
            storage.tell_once(tr("{file} is damaged ({cause}). It has been kept as {new_name}.",
                                 {{"file", path},
                                  {"cause", damage.what()},
                                  {"new_name", file == path ? file_name(aside) : aside}}));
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
    write_atomically(path, text(write));
}

bool StoredFile::update(Storage& storage, const Reader& read, const Writer& write) const {
    make_folders(folder_of(path));
    const FileLock lock(path + ".lock");  // Older releases know only this, and it saves us starting again.
    const Replacement replacement(path);
    replacement.cancel_others();
    if (load(storage, read) == Found::untouchable) return false;
    replacement.commit({text(write)});
    remove_abandoned_parts(folder_of(path));
    return true;
}

}  // namespace base
