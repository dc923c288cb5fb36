#pragma once

#include <gtest/gtest.h>
#include <rapidcheck.h>

#include <cstdlib>

#include "base/rng.h"

namespace test {

// Checks a RapidCheck property. The seed is fixed, unless RC_PARAMS gives another.
template <typename Property>
void check_property(const Property& property) {
    ::setenv("RC_PARAMS", "seed=1993", 0);
    EXPECT_TRUE(rc::check(property));
}

// Inside a property: any number from `least` to `most`.
inline int pick(int least, int most) {
    return *rc::gen::resize(100, rc::gen::inRange(least, most + 1));
}

inline base::Rng pick_rng() {
    return base::Rng(static_cast<std::uint64_t>(pick(0, 1 << 30)));
}

}  // namespace test
