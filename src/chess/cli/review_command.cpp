#include <cmath>
#include <cstdio>
#include <nlohmann/json.hpp>

#include "base/words.h"
#include "chess/cli/subcommands.h"
#include "chess/formats/faults.h"
#include "chess/formats/pgn.h"
#include "chess/formats/review_notes.h"
#include "chess/rules/notation.h"

namespace chess {
namespace {

struct ReviewOptions {
    std::string path;
    std::string encoding;
    std::string program;
    double seconds = static_cast<double>(usual_review_time) / 1000;
    bool json = false;
};

void print_json(const Game& game, int number, const std::vector<ReviewedMove>& moves) {
    for (int ply = 0; const ReviewedMove& reviewed : moves) {
        const Position& before = game.position_after(ply);
        nlohmann::ordered_json line{{"game", number},
                                    {"ply", ++ply},
                                    {"move", algebraic(before, reviewed.move)},
                                    {"best", algebraic(before, reviewed.best_line.front())},
                                    {"verdict", name_of(reviewed.verdict)},
                                    {"loss", std::round(reviewed.loss * 1000) / 1000},
                                    {"eval", evaluation_text(reviewed.score)}};
        if (reviewed.fault.type != Fault::Type::none) line["cause"] = english_text(reviewed.fault);
        fmt::print("{}\n", line.dump());
    }
}

int review_file(const ReviewOptions& options) {
    const auto engine = options.program.empty() ? own_engine() : uci_engine(options.program);
    const Milliseconds time = std::lround(options.seconds * 1000);
    const Interruption never;
    return for_each_game(options.path, options.encoding, [&](Game game, int number) {
        const std::vector<ReviewedMove> moves = review(game, analysis_by(*engine, time, never));
        if (options.json) {
            print_json(game, number, moves);
        } else {
            annotate(game, moves);
            fmt::print("{}\n", pgn_text(game));
        }
        std::fflush(stdout);
    });
}

}  // namespace

void add_review_command(desk::CommandLine& line) {
    const auto given = std::make_shared<ReviewOptions>();
    desk::Options options =
        line.subcommand("review", tr("Mark the mistakes in each game, and add better lines"),
                        [given] { return review_file(*given); });
    options.text("FILE", tr("A PGN file, or - for standard input"), given->path,
                 desk::Options::Count::required);
    options.value("--engine", "PATH", tr("A UCI engine to use instead of the built-in one"),
                  [given](const std::string& program) { given->program = program; });
    options.number("--seconds",
                   tr("How long to think about each move (default: {seconds})",
                      {{"seconds", fmt::format("{}", given->seconds)}}),
                   given->seconds, 0.001, 3600);
    options.flag("--json", tr("Print a line of JSON for each move, instead of PGN"), given->json);
    add_encoding_option(options, given->encoding);
}

}  // namespace chess
