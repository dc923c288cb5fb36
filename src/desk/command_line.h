#pragma once

#include <fmt/core.h>

#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <type_traits>

#include "base/error.h"
#include "base/text.h"
#include "base/words.h"

namespace CLI {
class App;
}

namespace desk {

// The options of a program or of one subcommand. This wraps CLI11, which is slow to compile, so that
// one file includes it for all programs. A name such as "--size" is an option; "FILE" is an argument.
class Options {
public:
    // Takes one value. A base::Error from it makes a wrong option: exit status 2.
    using Take = std::function<void(const std::string&)>;
    enum class Count { optional, required, one_or_more, any };

    explicit Options(CLI::App& app) : app_(&app) {}

    void flag(const std::string& name, const std::string& help, bool& value);
    void value(const std::string& name, const std::string& placeholder, const std::string& help,
               const Take& take, Count count = Count::optional);
    void text(const std::string& name, const std::string& help, std::string& target,
              Count count = Count::optional);

    // `target` is a Number or an optional one.
    template <typename Number, typename Target>
    void number(const std::string& name, const std::string& help, Target& target, Number least,
                std::type_identity_t<Number> most, Count count = Count::optional) {
        const auto take = [&target, least, most](const std::string& given) {
            const auto parsed = base::parse_number<Number>(given);
            if (!parsed || !(*parsed >= least && *parsed <= most))
                refuse(
                    tr("{text} is not a number from {least} to {most}", {{"text", base::quoted(given)},
                                                                         {"least", fmt::format("{}", least)},
                                                                         {"most", fmt::format("{}", most)}}));
            target = *parsed;
        };
        value(name, "N", help, take, count);
    }

    // At most one of the two options may be given.
    void exclusive(const std::string& first, const std::string& second);

private:
    [[noreturn]] static void refuse(const std::string& cause);

    CLI::App* app_;
};

// Gives every program the same --help, --version and exit statuses.
class CommandLine {
public:
    // Returns the exit status. An exception from it is printed, and exits 1.
    using Run = std::function<int()>;

    CommandLine(const std::string& program, const std::string& summary);
    CommandLine(const CommandLine&) = delete;
    CommandLine& operator=(const CommandLine&) = delete;
    ~CommandLine();

    Options options();
    Options subcommand(const std::string& name, const std::string& summary, Run run);

    // Runs the chosen subcommand, or else `otherwise`.
    int run(int argc, const char* const* argv, const Run& otherwise);

private:
    std::unique_ptr<CLI::App> app_;
    Run chosen_;
};

// Prints "program: message" on standard error.
void complain(const std::string& message);

}  // namespace desk
