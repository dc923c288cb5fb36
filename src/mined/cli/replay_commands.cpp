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

std::string json_of(const ReportField::Value& value) {
    const auto convert = []<typename Type>(const Type& held) {
        if constexpr (std::is_same_v<Type, std::monostate>) {
            return nlohmann::json();
        } else {
            return nlohmann::json(held);
        }
    };
    // A file's name need not be UTF-8.
    return std::visit(convert, value).dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
}

void print_report(const Report& report, bool json) {
    if (!json) return fmt::print("{}\n", report_line(report));
    std::string members;
    for (const auto& [name, value] : report) members += fmt::format(",\"{}\":{}", name, json_of(value));
    fmt::print("{{{}}}\n", members.substr(1));
}

struct ReplayCommand {
    int run() const {
        int status = 0;
        for (const std::string& path : paths) {
            try {
                const GameFile file = open_game_file(path, encoding);
                const Replay& replay = file.replay;
                if (!file.warning.empty()) desk::complain(path + ": " + file.warning);
                Report report = report_of(figures_of(play(replay)), replay.player);
                report.insert(report.begin(), {"file", path});
                print_report(report, json);
            } catch (const base::Error& error) {
                desk::complain(error.what());
                status = 1;
            }
        }
        return status;
    }

    std::vector<std::string> paths;
    std::string encoding;
    bool json = false;
};

struct ConvertCommand {
    int run() const {
        const GameFile file = open_game_file(from, encoding);
        save_game_file(to, file);
        if (file.further_boards.empty() && !file.warning.empty()) desk::complain(from + ": " + file.warning);
        if (!file.further_boards.empty() && form_of(to) != FileForm::board_text) {
            desk::complain(tr_count("{from}: only the first of its {count} board fits in {to}",
                                    "{from}: only the first of its {count} boards fits in {to}",
                                    std::ssize(file.further_boards) + 1, {{"from", from}, {"to", to}}));
        }
        return 0;
    }

    std::string from;
    std::string to;
    std::string encoding;
};

struct ImportCommand {
    int run() {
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
                     json);
        return counts.failed == 0 ? 0 : 1;
    }

    Import job;
    bool json = false;
};

struct HistoryCommand {
    int run() const {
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
        if (!all)
            std::erase_if(games,
                          [](const PastGame& game) { return game.figures.result == Result::unfinished; });
        if (csv) {
            fmt::print("{}", history_csv(games));
        } else {
            for (const PastGame& game : games) print_report(report_of(game), json);
        }
        return status;
    }

    bool json = false;
    bool csv = false;
    bool all = false;
};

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

    const auto replay = std::make_shared<ReplayCommand>();
    desk::Options options = line.subcommand("replay", tr("Print a line of game stats for each replay"),
                                            [replay] { return replay->run(); });
    options.value(
        "FILE", "", tr("A replay (AVF, MVF, RMV, EVF, RAWVF) or a board (MBF, .mine, text, link, game ID)"),
        [replay](const std::string& path) { replay->paths.push_back(path); }, Count::one_or_more);
    options.flag("--json", tr("Print one line of JSON for each game"), replay->json);
    add_encoding_option(options, replay->encoding);

    const auto convert = std::make_shared<ConvertCommand>();
    options = line.subcommand("convert", tr("Write a replay or a board in another format"),
                              [convert] { return convert->run(); });
    options.text("IN", tr("A replay or a board"), convert->from, Count::required);
    const auto take_target = [convert](const std::string& path) {
        form_of(path);
        convert->to = path;
    };
    options.value("OUT", "", tr("Ends in .rawvf for a replay; in .mbf, .abf, .mine or .txt for a board"),
                  take_target, Count::required);
    add_encoding_option(options, convert->encoding);

    const auto importing = std::make_shared<ImportCommand>();
    options = line.subcommand("import", tr("Add other programs' replays to the history"),
                              [importing] { return importing->run(); });
    options.value(
        "PATH", "", tr("A replay, or a folder to search with its subfolders"),
        [importing](const std::string& path) { importing->job.paths.push_back(path); }, Count::one_or_more);
    options.flag("--json", tr("Print the counts as a JSON object"), importing->json);
    add_encoding_option(options, importing->job.encoding);

    const auto history = std::make_shared<HistoryCommand>();
    options = line.subcommand("history", tr("Print every finished game, oldest first"),
                              [history] { return history->run(); });
    options.flag("--json", tr("Print one line of JSON for each game"), history->json);
    options.flag("--csv", tr("Print CSV with a header row"), history->csv);
    options.flag("--all", tr("Also print unfinished games that were deleted or have expired"), history->all);
    options.exclusive("--json", "--csv");
}

}  // namespace mined
