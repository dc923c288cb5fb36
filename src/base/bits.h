#pragma once

#include <cstdint>

namespace base {

// The number of bits that are set. The solvers call this in their inner loops, where std::popcount is too
// slow: it is a library call unless the program is built for newer processors than the x86-64 baseline.
constexpr int count_bits(std::uint64_t bits) {
    bits -= bits >> 1 & 0x5555555555555555;
    bits = (bits & 0x3333333333333333) + (bits >> 2 & 0x3333333333333333);
    return static_cast<int>(((bits + (bits >> 4)) & 0x0F0F0F0F0F0F0F0F) * 0x0101010101010101 >> 56);
}

}  // namespace base
