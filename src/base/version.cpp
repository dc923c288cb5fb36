#include "base/version.h"

namespace base {

const char* version() {
    return VERSION;
}

}  // namespace base
