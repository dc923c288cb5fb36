#pragma once

#include <functional>
#include <string>

#include "desk/image/image.h"

namespace desk {

// Pictures are read while a window is painted, where an exception would come again with every repaint. So a
// damaged one is reported here instead, on any thread, and the game goes on without it.
inline std::function<void(const std::string& message)> on_damaged_picture = [](const std::string&) {};

// One of our own PNG files. It is empty if the file is damaged.
Image read_shipped_picture(const std::string& path);

}  // namespace desk
