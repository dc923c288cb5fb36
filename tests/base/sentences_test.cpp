#include "base/sentences.h"

#include <gtest/gtest.h>

namespace {

TEST(Sentences, AMessageEndsWithOneFullStop) {
    EXPECT_EQ(base::with_full_stop("a.pgn: it holds no game"), "a.pgn: it holds no game.");
    for (const char* whole : {"The archive is empty.", "Is it a PGN file?", "You have won!", "你赢了！"})
        EXPECT_EQ(base::with_full_stop(whole), whole);
}

TEST(Sentences, HaveASpaceBetweenThemExceptAfterAChineseMark) {
    EXPECT_EQ(base::sentences({"", "Safe.", "", "Go on!", ""}), "Safe. Go on!");
    EXPECT_EQ(base::sentences({"安全。", "继续吗？", "e4", "好！"}), "安全。继续吗？e4 好！");
}

}  // namespace
