#include "desk/command_line.h"

#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>
#include <cerrno>
#include <cstdio>

#include "base/version.h"
#include "base/words.h"

namespace desk {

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
    command->callback([this, run = std::move(run)] { chosen_ = run; });
    return Options(*command);
}

int CommandLine::run(int argc, const char* const* argv, const Run& otherwise) {
    try {
        app_->parse(argc, argv);
    } catch (const CLI::ParseError& error) {
        if (error.get_exit_code() == 0) return app_->exit(error);
        complain(tr("{problem}\nTry '{program} --help'.",
                    {{"problem", error.what()}, {"program", app_->get_name()}}));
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
