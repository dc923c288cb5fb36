#pragma once

namespace base {

// The release of all our programs, such as "1.0.0".
const char* version();

}  // namespace base
