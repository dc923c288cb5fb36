#include "pm/dialogs/full_stop.h"

#include <gtest/gtest.h>

namespace pm_test {
namespace {

TEST(Messages, EndWithOneFullStop) {
    EXPECT_EQ(pm::with_full_stop("a.pgn: it holds no game"), "a.pgn: it holds no game.");
    for (const char* whole : {"The archive is empty.", "Is it a PGN file?", "You have won!"})
        EXPECT_EQ(pm::with_full_stop(whole), whole);
}

}  // namespace
}  // namespace pm_test
