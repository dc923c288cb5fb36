#pragma once

#include <gtest/gtest.h>

#include "pm/platform/geometry.h"

namespace test {

// A dialog's area at scale 1, against the size that pm::scale_fits counts on.
inline testing::AssertionResult fits_every_scale(const pm::Rect& dialog) {
    if (dialog.w <= 500 && dialog.h <= 360) return testing::AssertionSuccess();
    return testing::AssertionFailure() << "it is " << dialog.w << 'x' << dialog.h;
}

}  // namespace test
