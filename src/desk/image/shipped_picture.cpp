#include "desk/image/shipped_picture.h"

#include "base/error.h"
#include "base/files.h"
#include "desk/image/png.h"

namespace desk {

Image read_shipped_picture(const std::string& path) {
    try {
        return base::naming_file(path,
                                 [&] { return decode_png(base::read_file(path, 64 * base::mebibyte)); });
    } catch (const base::Error& error) {
        on_damaged_picture(error.what());
        return {};
    }
}

}  // namespace desk
