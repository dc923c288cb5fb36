#pragma once

#include <string>
#include <vector>

namespace base {

// One after another, with a space between them where their language has one. Empty ones are left out.
std::string sentences(const std::vector<std::string>& each);

// An error is worded for a terminal too, where it has no full stop.
std::string with_full_stop(const std::string& text);

}  // namespace base
