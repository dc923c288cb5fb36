#include "base/database.h"

#include <gtest/gtest.h>

#include "support/errors.h"
#include "support/files.h"

namespace base {
namespace {

TEST(Database, FailsInTheWordsOfTheSystem) {
    const test::TempFolder folder;
    EXPECT_EQ(test::error_of([&] { const Database nowhere(folder / "missing/a.db", 0); }),
              "No such file or directory");

    Database database(folder / "a.db", 0);
    const auto make_table = [&] { database.execute("CREATE TABLE games (id)"); };
    database.execute("PRAGMA max_page_count = 1");
    EXPECT_EQ(test::error_of(make_table), "No space left on device");
    database.execute("PRAGMA query_only = 1");
    EXPECT_EQ(test::error_of(make_table), "Permission denied");
}

}  // namespace
}  // namespace base
