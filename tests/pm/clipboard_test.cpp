#include "pm/platform/clipboard.h"

#include <gtest/gtest.h>

#include "base/paths.h"

namespace {

TEST(PastedPath, TakesWhatFileManagersAndTerminalsCopy) {
    for (const char* text :
         {"/a/b c.pgn", "/a/b c.pgn\n/a/other\n", "'/a/b c.pgn' ", "file:///a/b%20c.pgn\r\n",
          "file://host/a/b%20c.pgn", "file:/a/b c.pgn", "# a list\nfile:///a/b%20c.pgn\n",
          "x-special/nautilus-clipboard\ncopy\nfile:///a/b%20c.pgn\n"})
        EXPECT_EQ(pm::pasted_path(text), "/a/b c.pgn") << text;
    EXPECT_EQ(pm::pasted_path("/a/100%20.pgn"), "/a/100%20.pgn");
    EXPECT_EQ(pm::pasted_path("~/a.pgn"), base::home_folder() + "/a.pgn");
}

TEST(PastedPath, LeavesOtherTextAlone) {
    for (const char* text :
         {"", "file:", "https://example.org/a.pgn", "8/8/8/8/8/8/8/K6k w - - 0 1", "/a\n1. e4 e5"})
        EXPECT_EQ(pm::pasted_path(text), "") << text;
}

}  // namespace
