#include "base/rng.h"

#include <unistd.h>

#include "base/clock.h"

namespace base {

std::uint64_t fresh_seed() {
    std::uint64_t seed = 0;
    if (::getentropy(&seed, sizeof seed) != 0) seed = static_cast<std::uint64_t>(steady_ms());
    return seed;
}

}  // namespace base
