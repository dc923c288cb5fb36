#include "desk/media/unpack.h"

#include <cstdio>
#include <memory>

#include "base/words.h"
#include "desk/media/lx_library.h"
#include "desk/media/picture_file.h"
#include "desk/media/picture_set.h"

namespace desk {
namespace {

std::string unpack_library(const std::string& file, const std::string& folder) {
    PackedSet set = read_packed_set(file, {[](int) { return true; }});
    for (auto& [id, bytes] : set.files) bytes = encode_png(decode_set_picture(id, bytes));
    write_set(folder, set);
    return set.name;
}

std::string unpack_picture(const std::string& file, const std::string& bytes, const std::string& folder) {
    const std::string ending = picture_ending(bytes);
    if (ending.empty() && !bytes.empty())
        throw base::Error(tr("not an OS/2 (LX) library or a BMP, PNG or JPEG picture"));
    const Image image = decode_picture(bytes);
    base::make_folders(folder, 0777);
    // A PNG file is copied as it is: it may be its own target, and hold more than our 8 bits a colour.
    base::write_atomically(folder + "/" + base::stem_of(file) + ".png",
                           ending == ".png" ? bytes : encode_png(image));
    return name_for_display(base::file_name(file));
}

}  // namespace

std::string unpack(const std::string& file, const std::string& folder) {
    return base::naming_file(file, [&] {
        if (const std::string bytes = read_media_file(file); !is_executable(bytes)) {
            return unpack_picture(file, bytes, folder);
        }
        return unpack_library(file, folder);
    });
}

void add_unpack_command(CommandLine& command_line) {
    const auto file = std::make_shared<std::string>();
    const auto folder = std::make_shared<std::string>();
    Options options = command_line.subcommand(
        "unpack", tr("Write the bitmaps of an OS/2 library, or one picture, as PNG files"), [file, folder] {
            std::puts(unpack(*file, *folder).c_str());
            return 0;
        });
    options.text("FILE", tr("An LX file (DLL or EXE), or a BMP, PNG or JPEG picture"), *file,
                 Options::Count::required);
    options.text("DIR", tr("The folder to write into; it is created if necessary"), *folder,
                 Options::Count::required);
}

}  // namespace desk
