// Reading and saving PGN files, each as a ratio to the like work in the same run. The games come from a seed.
// `chess_files FOLDER` keeps the inputs there, for profiling.

#include <fcntl.h>
#include <fmt/core.h>
#include <sys/resource.h>

#include <chrono>
#include <filesystem>
#include <fstream>

#include "base/paths.h"
#include "base/rng.h"
#include "chess/formats/remarks.h"
#include "chess/records/archive.h"
#include "chess/records/saved_game.h"
#include "chess/rules/moves.h"
#include "support/process.h"

namespace chess {
namespace {

enum class Form { plain, annotated };

Move random_move(const Position& position, base::Rng& rng) {
    const MoveList moves = legal_moves(position);
    return moves[rng.below(moves.size())];
}

// About 80 plies. An annotated game has a comment after every eighth move, and a variation at every
// twentieth.
Game seeded_game(int number, Form form) {
    base::Rng rng(static_cast<std::uint64_t>(number));
    Game game;
    game.tags = {{"Event", fmt::format("Open Championship {}", number / 500)},
                 {"Site", "Reykjavik ISL"},
                 {"Date", fmt::format("{}.03.14", 1950 + rng.below(75))},
                 {"Round", std::to_string(number)},
                 {"White", fmt::format("Player {}, A.", rng.below(5000))},
                 {"Black", fmt::format("Player {}, B.", rng.below(5000))},
                 {"WhiteElo", std::to_string(1500 + rng.below(1300))},
                 {"BlackElo", std::to_string(1500 + rng.below(1300))},
                 {"ECO", fmt::format("B{:02}", rng.below(100))}};
    for (int left = 40 + rng.below(80); left > 0 && !game.outcome().over(); --left) {
        Position position = game.position();
        int node = game.shown_node();
        game.play(random_move(position, rng));
        if (form == Form::plain) continue;
        if (rng.below(8) == 0)
            game.edit_remarks(game.shown_node()) = "$1 {[%clk 0:04:31] Müller thought for a long time here.}";
        for (int plies = rng.below(20) == 0 ? 4 : 0; plies > 0 && !legal_moves(position).empty(); --plies) {
            const Move move = random_move(position, rng);
            node = game.add(node, move);
            position = position.after(move);
        }
    }
    if (!game.outcome().over()) game.end({static_cast<Result>(1 + rng.below(3)), Cause::recorded});
    return game;
}

// Annotated games have Windows' line ends. To save time, the games repeat after 12,000.
void write_games(const std::string& path, int count, Form form) {
    std::vector<std::string> games;
    for (int number = 0; number < std::min(count, 12'000); ++number) {
        std::string& text = games.emplace_back();
        for (const char byte : pgn_text(seeded_game(number, form)) + '\n') {
            if (byte == '\n' && form == Form::annotated) text += '\r';
            text += byte;
        }
    }
    std::ofstream file(path);
    for (int number = 0; number < count; ++number) file << games[number % games.size()];
}

struct Seconds {
    double wall = 1e9;
    double processor = 1e9;
};

// With the programs that have been run and waited for.
Seconds time_so_far() {
    Seconds time{std::chrono::duration<double>(std::chrono::steady_clock::now().time_since_epoch()).count(),
                 0};
    for (const auto whose : {RUSAGE_SELF, RUSAGE_CHILDREN}) {
        rusage used{};
        ::getrusage(whose, &used);
        for (const timeval part : {used.ru_utime, used.ru_stime})
            time.processor += static_cast<double>(part.tv_sec) + static_cast<double>(part.tv_usec) / 1e6;
    }
    return time;
}

// The two take turns, and the best of five runs counts for each.
void compare(const std::string& name, const std::function<void()>& work,
             const std::function<void()>& yardstick) {
    Seconds best[2];
    for (int run = 0; run < 10; ++run) {
        const Seconds start = time_so_far();
        (run % 2 == 0 ? work : yardstick)();
        const Seconds end = time_so_far();
        best[run % 2].wall = std::min(best[run % 2].wall, end.wall - start.wall);
        best[run % 2].processor = std::min(best[run % 2].processor, end.processor - start.processor);
    }
    fmt::print("{}\n  wall {:.4f} s / {:.4f} s = {:.2f}, processor {:.4f} s / {:.4f} s = {:.2f}\n", name,
               best[0].wall, best[1].wall, best[0].wall / best[1].wall, best[0].processor, best[1].processor,
               best[0].processor / best[1].processor);
}

void run_quietly(const std::string& command) {
    const test::Finished done = test::run({"sh", "-c", command + " >/dev/null"});
    if (done.status != 0) throw base::Error(command + ": " + done.errors);
}

// Both programs check every move, and print each game in export form.
void time_printing(const std::string& path) {
    const std::string found = base::find_program("pgn-extract");
    const std::string theirs = found.empty() ? "/usr/games/pgn-extract" : found;
    compare(
        "os2chess pgn on 12,000 games / pgn-extract -s",
        [&] { run_quietly(fmt::format("'{}' pgn '{}'", test::built_program("os2chess"), path)); },
        [&] { run_quietly(fmt::format("{} -s '{}'", theirs, path)); });
}

// In bytes, since the last call.
double peak_memory() {
    const std::string status = test::read("/proc/self/status");
    std::ofstream("/proc/self/clear_refs") << "5";
    return 1024 * std::stod(status.substr(status.find("VmHWM:") + 6));
}

// As the window does it: the file is read anew, and the game is found by its fingerprint.
void time_saving(const std::string& path) {
    GameSource source = PgnFile::read(path).source(50'000).value();
    Game game = PgnFile::read(path).game(source.index);
    const auto save = [&] {
        game.set_tag("Annotator", game.tag("Annotator") + "x");
        const PgnFile file = PgnFile::read(path);
        source = file.save(file.find(source).value(), game, base::Replacement(path));
    };
    const auto copy = [&] {
        run_quietly(fmt::format("dd if='{0}' of='{0}.copy' bs=1M conv=fdatasync", path));
    };
    peak_memory();
    compare("Saving one game into a file of 100,000 / copying and syncing the file", save, copy);
    const double peak = peak_memory();
    const auto size = static_cast<double>(std::filesystem::file_size(path));
    fmt::print("  memory {:.0f} MB / {:.0f} MB in the file = {:.2f}\n", peak / 1e6, size / 1e6, peak / size);
    std::filesystem::remove(path + ".copy");
}

void time_archiving(const std::string& folder) {
    SavedGame saved{.game = seeded_game(1, Form::plain), .phase = Phase::finished, .level = 1};
    tinyxml2::XMLPrinter xml;
    xml.OpenElement("chess-save");
    xml.PushAttribute("version", saved_game_version);
    write_saved_game(xml, saved, 0);
    xml.CloseElement();
    desk::Record record{.shelf = desk::Shelf::ended, .xml = xml.CStr()};
    const auto finisher = [&](int count) {
        const std::string path = fmt::format("{}/archive-{}.pgn", folder, count);
        write_games(path, count, Form::plain);
        return [path, &record] {
            for (int games = 0; games < 20; ++games) {
                ++record.id;
                add_to_archive(path, record);
            }
        };
    };
    compare("Finishing 20 games with 20,000 in the archive / with 2,000", finisher(20'000), finisher(2'000));
}

void time_files(const std::string& folder) {
    for (const Form form : {Form::plain, Form::annotated}) {
        const char* name = form == Form::plain ? "plain" : "annotated";
        fmt::print("== Games that are {}\n", name);
        const std::string stem = folder + '/' + name;
        write_games(stem + "-12000.pgn", 12'000, form);
        time_printing(stem + "-12000.pgn");
        write_games(stem + "-100000.pgn", 100'000, form);
        time_saving(stem + "-100000.pgn");
    }
    fmt::print("== The archive\n");
    time_archiving(folder);
}

}  // namespace
}  // namespace chess

int main(int count, char** arguments) try {
    const test::TempFolder folder;
    chess::time_files(count > 1 ? arguments[1] : folder.path());
} catch (const std::exception& error) {
    std::fprintf(stderr, "%s\n", error.what());
    return 1;
}
