#include "base/child_program.h"

#include <gtest/gtest.h>

#include "support/errors.h"
#include "support/files.h"

namespace base {
namespace {

std::string error_of_running(const std::vector<std::string>& command, const std::stop_token& stop = {}) {
    return test::error_of([&] { run_program(command, std::string(1'000'000, 'x'), stop); });
}

TEST(Programs, GetAllTheirInputAndTheirArgumentsAsTheyAre) {
    const test::TempFolder folder;
    const std::string copy = folder / "a $b; *";
    EXPECT_EQ(error_of_running({"tee", copy}), "no error");
    EXPECT_EQ(test::read(copy).size(), 1'000'000U);
}

TEST(Programs, OneThatFailsUnreadIsQuoted) {
    EXPECT_EQ(error_of_running({"sh", "-c", "echo No default printer. >&2; exit 1"}), "No default printer.");
    EXPECT_EQ(error_of_running({"false"}), "it gave no reason");
    EXPECT_EQ(error_of_running({"/no/such/program"}), "it cannot be started (No such file or directory)");
}

TEST(Programs, OneThatHangsCanBeStopped) {
    std::stop_source source;
    source.request_stop();
    EXPECT_EQ(error_of_running({"sleep", "600"}, source.get_token()), "it gave no reason");
}

TEST(Programs, TalkInLines) {
    ChildProgram echo({"head", "-n1"});
    EXPECT_EQ(echo.receive(0), std::nullopt);
    echo.send("hello\r");
    EXPECT_EQ(echo.receive(60'000), "hello");
    EXPECT_EQ(test::error_of([&] { echo.receive(60'000); }), "it has stopped running");
}

}  // namespace
}  // namespace base
