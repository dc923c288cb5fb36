#include "desk/command_line.h"

#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>
#include <algorithm>
#include <cerrno>
#include <cstdio>

#include "base/text.h"
#include "base/version.h"
#include "base/words.h"

namespace desk {
namespace {

// Why CLI11 has refused the line. Its own words are in English only, and some are hard to understand.
std::string problem_text(const CLI::App& app, const CLI::ParseError& error, const std::string& last_word) {
    using enum CLI::ExitCodes;
    const auto kind = static_cast<CLI::ExitCodes>(error.get_exit_code());
    if (const std::vector<std::string> extras = app.remaining(/*recurse=*/true);
        kind == ExtrasError && !extras.empty())
        return tr("{text} was not expected", {{"text", base::quoted(extras.front())}});

    std::vector<const CLI::Option*> options = app.get_options();
    for (const CLI::App* command : app.get_subcommands())
        std::ranges::copy(command->get_options(), std::back_inserter(options));
    for (const CLI::Option* option : options) {
        // Translators: An option such as --size, or an argument such as FILE.
        const base::Filling name{"option", option->get_name()};
        if (kind == RequiredError && option->get_required() && option->empty())
            return tr("you must give {option}", {name});
        if (kind == ArgumentMismatch && option->get_expected_max() == 1 && option->count() > 1)
            return tr("{option} can be given only once", {name});
        for (const CLI::Option* other : option->get_excludes()) {
            if (kind == ExcludesError && !option->empty() && !other->empty())
                return tr("{option} cannot be used with {other}", {name, {"other", other->get_name()}});
        }
    }
    // Any word will do as a value, so only the last option can lack one.
    return kind == ArgumentMismatch ? tr("{option} needs a value", {{"option", last_word}}) : error.what();
}

}  // namespace

void complain(const std::string& message) {
    std::fflush(stdout);
    std::fprintf(stderr, "%s: %s\n", program_invocation_short_name, message.c_str());
}

void Options::flag(const std::string& name, const std::string& help, bool& value) {
    app_->add_flag_callback(
        name, [&value] { value = true; }, help);
}

void Options::refuse(const std::string& cause) {
    throw base::Error(cause);
}

void Options::value(const std::string& name, const std::string& placeholder, const std::string& help,
                    const Take& take, Count count) {
    const auto take_all = [name, take](const CLI::results_t& values) {
        try {
            for (const std::string& each : values) take(each);
        } catch (const base::Error& error) {
            throw CLI::ValidationError(name, error.what());
        }
        return true;
    };
    CLI::Option* option = app_->add_option(name, take_all, help);
    option->type_name(name.starts_with('-') ? placeholder : "")
        ->required(count == Count::required || count == Count::one_or_more);
    if (count == Count::one_or_more || count == Count::any) option->expected(1, -1)->allow_extra_args();
}

void Options::text(const std::string& name, const std::string& help, std::string& target, Count count) {
    value(
        name, "TEXT", help, [&target](const std::string& given) { target = given; }, count);
}

void Options::exclusive(const std::string& first, const std::string& second) {
    app_->get_option(first)->excludes(app_->get_option(second));
}

CommandLine::CommandLine(const std::string& program, const std::string& summary)
    : app_(std::make_unique<CLI::App>(summary, program)) {
    app_->option_defaults()->group(tr_in("--help", "Options"));
    app_->group(tr_in("--help", "Subcommands"));
    app_->set_help_flag("-h,--help", tr("Print this help"));
    app_->set_version_flag("--version", program + " " + base::version(), tr("Print the version"));
    app_->require_subcommand(0, 1);
    app_->get_formatter()->label("Usage", tr_in("--help", "Usage"));
    app_->get_formatter()->label("Positionals", tr_in("--help", "Arguments"));
    app_->get_formatter()->label("REQUIRED", tr_in("--help", "REQUIRED"));
    app_->get_formatter()->label("Excludes", tr_in("--help", "Not with"));
}

CommandLine::~CommandLine() = default;

Options CommandLine::options() {
    return Options(*app_);
}

Options CommandLine::subcommand(const std::string& name, const std::string& summary, Run run) {
    CLI::App* command = app_->add_subcommand(name, summary);
    // CLI11 adds a subcommand's --help before it copies the defaults, so it would stand under an English
    // heading.
    command->get_help_ptr()->group(tr_in("--help", "Options"));
    command->callback([this, run = std::move(run)] { chosen_ = run; });
    return Options(*command);
}

int CommandLine::run(int argc, const char* const* argv, const Run& otherwise) {
    try {
        app_->parse(argc, argv);
    } catch (const CLI::ParseError& error) {
        if (error.get_exit_code() == 0) return app_->exit(error);
        complain(
            tr("{problem}\nTry '{program} --help'.",
               {{"problem", problem_text(*app_, error, argv[argc - 1])}, {"program", app_->get_name()}}));
        return 2;
    }
    int status = 1;
    try {
        status = chosen_ ? chosen_() : otherwise();
    } catch (...) {
        if (std::ferror(stdout) == 0) complain(base::present_error_text());
    }
    if (std::fflush(stdout) == 0 && std::ferror(stdout) == 0) return status;
    complain(tr("cannot write to standard output"));
    return 1;
}

}  // namespace desk
