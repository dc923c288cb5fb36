#pragma once

#include <cstdint>
#include <utility>

namespace base {

// SplitMix64. Our own generator, so that a seed means the same thing with every standard library.
class Rng {
public:
    explicit constexpr Rng(std::uint64_t seed) : state_(seed) {}

    constexpr std::uint64_t next() {
        std::uint64_t mixed = state_ += 0x9E3779B97F4A7C15;
        mixed = (mixed ^ (mixed >> 30)) * 0xBF58476D1CE4E5B9;
        mixed = (mixed ^ (mixed >> 27)) * 0x94D049BB133111EB;
        return mixed ^ (mixed >> 31);
    }

    // Uniform from 0 to limit - 1.
    constexpr int below(int limit) {
        const auto range = static_cast<std::uint64_t>(limit);
        const std::uint64_t uneven = -range % range;
        std::uint64_t value = next();
        while (value < uneven) value = next();
        return static_cast<int>(value % range);
    }

    template <typename Container>
    constexpr void shuffle(Container& items) {
        for (auto left = items.size(); left > 1; --left) {
            std::swap(items[left - 1], items[static_cast<decltype(left)>(below(static_cast<int>(left)))]);
        }
    }

private:
    std::uint64_t state_;
};

// A seed that nobody can foresee.
std::uint64_t fresh_seed();

}  // namespace base
