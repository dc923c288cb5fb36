#include <fmt/core.h>
#include <unistd.h>

#include <nlohmann/json.hpp>

#include "base/paths.h"
#include "base/storage.h"
#include "base/words.h"
#include "mined/cli/subcommands.h"
#include "mined/formats/game_file.h"
#include "mined/records/import.h"
#include "mined/records/report.h"

namespace mined {
namespace {

// What the command line gives. Each subcommand has only some of these.
struct FileArguments {
    std::vector<std::string> paths;
    std::string target;
    std::string encoding;
    bool json = false;
    bool csv = false;
    bool all = false;
};

std::string json_of(const ReportField::Value& value) {
    if (const auto* flag = std::get_if<bool>(&value)) return *flag ? "true" : "false";
    if (const auto* number = std::get_if<std::int64_t>(&value)) return std::to_string(*number);
    if (const auto* rate = std::get_if<double>(&value)) return nlohmann::json(*rate).dump();
    const auto* text = std::get_if<std::string>(&value);
    if (text == nullptr) return "null";
    // A file's name need not be UTF-8.
    return nlohmann::json(*text).dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
}

void print_report(const Report& report, bool json) {
    if (!json) return fmt::print("{}\n", report_line(report));
    std::string members;
    for (const auto& [name, value] : report)
        members.append(",\"").append(name).append("\":").append(json_of(value));
    fmt::print("{{{}}}\n", members.substr(1));
}

int print_replays(const FileArguments& given) {
    int status = 0;
    for (const std::string& path : given.paths) {
        try {
            const GameFile file = open_game_file(path, given.encoding);
            const Replay& replay = file.replay;
            if (!file.warning.empty()) desk::complain(path + ": " + file.warning);
            Report report = report_of(figures_of(play(replay)), replay.player);
            report.insert(report.begin(), {"file", path});
            print_report(report, given.json);
        } catch (const base::Error& error) {
            desk::complain(error.what());
            status = 1;
        }
    }
    return status;
}

int convert_file(const FileArguments& given) {
    const std::string& from = given.paths.front();
    const std::string& to = given.target;
    const GameFile file = open_game_file(from, given.encoding);
    save_game_file(to, file);
    if (file.further_boards.empty() && !file.warning.empty()) desk::complain(from + ": " + file.warning);
    if (!file.further_boards.empty() && form_of(to) != FileForm::board_text) {
        desk::complain(tr_count("{from}: only the first of its {count} board fits in {to}",
                                "{from}: only the first of its {count} boards fits in {to}",
                                std::ssize(file.further_boards) + 1, {{"from", from}, {"to", to}}));
    }
    return 0;
}

int import_replays(const FileArguments& given) {
    Import job{given.paths, given.encoding};
    base::Storage storage(desk::complain);
    // On a terminal, one line shows the progress, and makes way for each message.
    const auto show = [](const std::string& text) {
        if (::isatty(STDERR_FILENO) != 0) fmt::print(stderr, "\r{:<40}\r", text);
    };
    job.on_progress = [&](const ImportCounts& counts) {
        show(tr("Files read: {read} of {total}", {{"read", counts.files_read}, {"total", counts.files}}));
    };
    job.on_trouble = [&](const std::string& trouble) {
        show("");
        desk::complain(trouble);
    };
    const ImportCounts counts = job.run(History(storage, base::data_folder()));
    show("");
    print_report({{"imported", counts.imported},
                  {"skipped", counts.skipped},
                  {"failed", counts.failed},
                  {"other_files", counts.other_files}},
                 given.json);
    return counts.failed == 0 ? 0 : 1;
}

int print_history(const FileArguments& given) {
    int status = 0;
    base::Storage storage([&](const std::string& trouble) {
        desk::complain(trouble);
        status = 1;
    });
    const History history(storage, base::data_folder());
    try {
        history.upgrade();
    } catch (const base::FileInUse&) {
        throw;
    } catch (const base::Error& error) {
        desk::complain(error.what());  // It can still be read as it is.
    }
    std::vector<PastGame> games = history.games();
    if (!given.all)
        std::erase_if(games, [](const PastGame& game) { return game.figures.result == Result::unfinished; });
    if (given.csv) {
        fmt::print("{}", history_csv(games));
    } else {
        for (const PastGame& game : games) print_report(report_of(game), given.json);
    }
    return status;
}

}  // namespace

void add_encoding_option(desk::Options& options, std::string& encoding) {
    options.value("--encoding", "NAME", tr("The encoding of players' names, such as gbk or cp1251"),
                  [&encoding](const std::string& name) {
                      base::check_encoding(name);
                      encoding = name;
                  });
}

void add_replay_commands(desk::CommandLine& line) {
    using Count = desk::Options::Count;
    const auto given = std::make_shared<FileArguments>();
    const auto add = [&](const char* name, const std::string& summary, int (*run)(const FileArguments&)) {
        return line.subcommand(name, summary, [given, run] { return run(*given); });
    };
    const auto take_path = [given](const std::string& path) { given->paths.push_back(path); };

    desk::Options options = add("replay", tr("Print a line of game stats for each replay"), print_replays);
    options.value("FILE", "",
                  tr("A replay (AVF, MVF, RMV, EVF, RAWVF) or a board (MBF, .mine, text, link, game ID)"),
                  take_path, Count::one_or_more);
    options.flag("--json", tr("Print one line of JSON for each game"), given->json);
    add_encoding_option(options, given->encoding);

    options = add("convert", tr("Write a replay or a board in another format"), convert_file);
    options.value("IN", "TEXT", tr("A replay or a board"), take_path, Count::required);
    const auto take_target = [given](const std::string& path) {
        form_of(path);
        given->target = path;
    };
    options.value("OUT", "", tr("Ends in .rawvf for a replay; in .mbf, .abf, .mine or .txt for a board"),
                  take_target, Count::required);
    add_encoding_option(options, given->encoding);

    options = add("import", tr("Add other programs' replays to the history"), import_replays);
    options.value("PATH", "", tr("A replay, or a folder to search with its subfolders"), take_path,
                  Count::one_or_more);
    options.flag("--json", tr("Print the counts as a JSON object"), given->json);
    add_encoding_option(options, given->encoding);

    options = add("history", tr("Print every finished game, oldest first"), print_history);
    options.flag("--json", tr("Print one line of JSON for each game"), given->json);
    options.flag("--csv", tr("Print CSV with a header row"), given->csv);
    options.flag("--all", tr("Also print unfinished games that were deleted or have expired"), given->all);
    options.exclusive("--json", "--csv");
}

}  // namespace mined
