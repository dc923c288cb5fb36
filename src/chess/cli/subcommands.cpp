#include "chess/cli/subcommands.h"

#include <fmt/core.h>

#include "base/language.h"
#include "base/words.h"
#include "chess/formats/pgn_file.h"
#include "chess/rules/fen.h"
#include "chess/rules/moves.h"
#include "chess/rules/notation.h"
#include "desk/media/unpack.h"

namespace chess {
namespace {

using Count = desk::Options::Count;

int print_perft(const Position& position, int depth) {
    std::uint64_t total = depth == 0 ? 1 : 0;
    for (const Move move : depth == 0 ? MoveList() : legal_moves(position)) {
        const std::uint64_t nodes = perft(position.after(move), depth - 1);
        fmt::print("{}: {}\n", coordinates(move), nodes);
        total += nodes;
    }
    fmt::print("{}\n", total);
    return 0;
}

void add_perft(desk::CommandLine& line) {
    const auto given = std::make_shared<std::string>();
    const auto depth = std::make_shared<int>();
    desk::Options options = line.subcommand(
        "perft", tr("Count the ways to play DEPTH half-moves from a position"), [given, depth] {
            const std::string fen = base::decode_text(*given);
            return print_perft(base::trim(fen) == "startpos" ? Position() : parse_fen(fen), *depth);
        });
    options.text("FEN", tr("The position in quotes, or startpos"), *given, Count::required);
    options.number("DEPTH", tr("From 0 to 12"), *depth, 0, 12, Count::required);
}

void add_game_printer(desk::CommandLine& line, const std::string& name, const std::string& summary,
                      std::string (*text_of)(const Game&)) {
    const auto path = std::make_shared<std::string>();
    const auto encoding = std::make_shared<std::string>();
    desk::Options options = line.subcommand(name, summary, [=] {
        return for_each_game(*path, *encoding,
                             [=](const Game& game, int) { fmt::print("{}\n", text_of(game)); });
    });
    options.text("FILE", tr("A PGN file, or - for standard input"), *path, Count::required);
    add_encoding_option(options, *encoding);
}

}  // namespace

int for_each_game(const std::string& path, const std::string& encoding,
                  const std::function<void(const Game&, int number)>& use) {
    const PgnFile file =
        path == "-" ? PgnFile(tr("standard input"), base::read_standard_input(max_pgn_size), encoding)
                    : PgnFile::read(path, encoding);
    file.require_games();
    if (!file.stray_text().empty())
        desk::complain(
            tr("{file}: warning: {warning}", {{"file", file.path()}, {"warning", file.stray_text()}}));
    int status = 0;
    for (int index = 0; index < file.size(); ++index) {
        try {
            Warnings warnings;
            use(file.game(index, &warnings), index + 1);
            for (const std::string& warning : warnings)
                desk::complain(tr("{file}: game {number}: warning: {warning}",
                                  {{"file", file.path()}, {"number", index + 1}, {"warning", warning}}));
        } catch (const base::FileError& error) {
            desk::complain(error.what());
            status = 1;
        }
    }
    return status;
}

void add_encoding_option(desk::Options& options, std::string& encoding) {
    options.value("--encoding", "NAME", tr("The text encoding of FILE, such as cp1251"),
                  [&encoding](const std::string& name) {
                      base::check_encoding(name);
                      encoding = name;
                  });
}

void add_subcommands(desk::CommandLine& line) {
    add_perft(line);
    add_game_printer(line, "fen", tr("Print the last position of each game"),
                     [](const Game& game) { return fen_text(game.position()); });
    add_game_printer(line, "pgn", tr("Print each game as the window would save it"), pgn_text);
    add_review_command(line);
    desk::add_unpack_command(line);
    line.subcommand("uci", tr("Run as a UCI engine for another chess program"), [] {
        base::use_language("en");  // Only programs read what an engine says.
        serve_uci();
        return 0;
    });
}

}  // namespace chess
