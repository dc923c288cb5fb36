#include "base/words.h"

#include <gtest/gtest.h>

namespace base {
namespace {

TEST(Words, PlacesAreFilledByNameAndAFillingStaysText) {
    EXPECT_EQ(tr("{b} {a} {b}", {{"a", "{b}"}, {"b", 7}}), "7 {b} 7");
    EXPECT_EQ(tr_in("context", "a {comment} {a", {{"a", "x"}}), "a {comment} {a");
}

TEST(Words, ACountChoosesTheForm) {
    EXPECT_EQ(tr_count("{count} move in {file}", "{count} moves in {file}", 1, {{"file", "a"}}),
              "1 move in a");
    EXPECT_EQ(tr_count("{count} move", "{count} moves", 0), "0 moves");
}

}  // namespace
}  // namespace base
