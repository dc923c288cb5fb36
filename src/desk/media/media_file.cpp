#include "desk/media/media_file.h"

#include <sys/stat.h>

#include "base/error.h"
#include "base/text.h"

namespace desk {

std::string read_media_file(const std::string& path) {
    struct stat status {};
    if (::stat(path.c_str(), &status) == 0 && !S_ISREG(status.st_mode)) {
        throw base::FileError(path,
                              S_ISDIR(status.st_mode) ? "a folder, not a file" : "not an ordinary file");
    }
    return base::read_file(path, max_media_file);
}

std::string name_for_display(std::string_view text) {
    constexpr int longest = 255;
    std::string name;
    text = base::trim(text);
    for (int length = 0; !text.empty() && length < longest; ++length) {
        const char32_t character = base::take_character(text);
        const bool control = character < 0x20 || (character >= 0x7F && character < 0xA0);
        base::append_character(name, control ? U' ' : character);
    }
    return std::string(base::trim(name));
}

}  // namespace desk
