#pragma once

#include <cstddef>
#include <string>
#include <string_view>

#include "base/files.h"

// What a picture, a set and a sound have in common as files that a player chooses.
namespace desk {

constexpr std::size_t max_media_file = 64 * base::mebibyte;

// Refuses a pipe or a device, for which a window would wait for ever.
std::string read_media_file(const std::string& path);

// A name from a file as one line of UTF-8, of a length that a window and an XML file can hold.
std::string name_for_display(std::string_view text);

}  // namespace desk
