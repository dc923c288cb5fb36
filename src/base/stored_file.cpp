#include "base/stored_file.h"

#include <climits>

#include "base/files.h"

namespace base {

StoredFile::Found StoredFile::load(Storage& storage, const Reader& read) const {
    if (!exists(path)) return Found::nothing;
    try {
        const std::string bytes = read_file(path, 64 * mebibyte);
        try {
            tinyxml2::XMLDocument document;
            const XmlElement& top = parse_xml(document, bytes, root);
            if (number_attribute(top, "version", 1, INT_MAX) > version) {
                storage.tell_once(path +
                                  " is from a newer version of the game. It is left alone, and not used.");
                return Found::untouchable;
            }
            read(top);
            return Found::read;
        } catch (const Error& damage) {
            const std::string aside = set_aside(path);
            storage.tell_once(path + " is damaged (" + damage.what() + "). It is kept as " +
                              file_name(aside) + ".");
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
    write_atomically(path, printer.CStr());
    remove_abandoned_parts(folder_of(path));
}

}  // namespace base
