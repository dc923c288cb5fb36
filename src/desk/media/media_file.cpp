#include "desk/media/media_file.h"

#include <sys/stat.h>

#include "base/error.h"
#include "base/text.h"
#include "base/words.h"

namespace desk {

std::string read_media_file(const std::string& path) {
    struct stat status {};
    if (::stat(path.c_str(), &status) == 0 && !S_ISREG(status.st_mode)) {
        throw base::FileError(
            path, S_ISDIR(status.st_mode) ? tr("a folder, not a file") : tr("not an ordinary file"));
    }
    return base::read_file(path, max_media_file);
}

std::string name_for_display(std::string_view text) {
    constexpr int longest = 255;
    return base::one_line(text, longest);
}

}  // namespace desk
