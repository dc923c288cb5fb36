#include <fmt/core.h>
#include <unistd.h>

#include <atomic>
#include <cmath>
#include <cstdio>
#include <ctime>
#include <string>
#include <thread>

#include "base/files.h"
#include "base/words.h"
#include "mined/cli/subcommands.h"
#include "mined/formats/board_text.h"
#include "mined/formats/position_text.h"
#include "mined/rules/position.h"
#include "mined/solver/drill.h"
#include "mined/solver/hint.h"
#include "mined/solver/no_guess.h"
#include "mined/solver/player.h"

namespace mined {
namespace {

constexpr std::size_t positions_limit = 64 * base::mebibyte;
constexpr int most_threads = 256;

// What the command line gives. Each subcommand has only some of these.
struct SolverArguments {
    std::string file;
    Size size;
    Square start;
    bool no_guess = false;
    Grade grade = Grade::any;
    Technique kind = Technique::one;
    std::optional<std::uint64_t> seed;
    int count = 1;  // of boards, positions or games
    int threads = static_cast<int>(std::max(1U, std::thread::hardware_concurrency()));
    bool json = false;
};

// A command can take longer than a hint, because nobody is waiting at a window.
base::Budget patient_budget() {
    return {{}, 5 * base::Budget::usual_steps};
}

std::string square_json(Square square) {
    return fmt::format("[{},{}]", square.x, square.y);
}

std::string square_name(Square square) {
    return fmt::format("[{}, {}]", square.x, square.y);
}

void add_to_list(std::string& list, const std::string& item) {
    if (!list.empty()) list += ',';
    list += item;
}

std::string square_face(const Position& position, const Odds& odds, Square square) {
    if (!position.is_covered(square))
        return position.at(square) == 0 ? "." : std::to_string(position.at(square));
    const double risk = odds.risk(square);
    return risk == 0 ? "S" : risk == 1 ? "*" : fmt::format("{}%", risk_percent(risk));
}

// This and solution_text() throw a base::Error for an impossible position.
// It holds only numbers, so it needs no JSON library.
std::string solution_json(const Position& position) {
    const Odds odds = odds_of(position, patient_budget());
    std::string safe;
    std::string mines;
    std::string rows;
    for (int y = 0; y < position.size().height; ++y) {
        std::string row;
        for (int x = 0; x < position.size().width; ++x) {
            const double risk = odds.risk({x, y});
            if (!position.is_covered({x, y})) {
                add_to_list(row, "null");
            } else if (risk == 0 || risk == 1) {
                add_to_list(risk == 0 ? safe : mines, square_json({x, y}));
                add_to_list(row, risk == 0 ? "0.0" : "1.0");
            } else {
                add_to_list(row, fmt::format("{}", risk));
            }
        }
        add_to_list(rows, "[" + row + "]");
    }
    const std::optional<Square> move = next_square(position, patient_budget());
    return fmt::format(R"({{"safe":[{}],"mines":[{}],"p":[{}],"move":{},"exact":{}}})"
                       "\n",
                       safe, mines, rows, move ? square_json(*move) : "null", odds.exact);
}

std::string solution_text(const Position& position) {
    const Odds odds = odds_of(position, patient_budget());
    const Hint hint = next_hint(position, patient_budget());
    const bool has_square = hint.kind != Hint::Kind::nothing;
    std::string text = to_text(position.size()) + "\n   ";
    for (int x = 0; x < position.size().width; ++x) text += fmt::format("{:>4}", x);
    for (int y = 0; y < position.size().height; ++y) {
        std::string row = fmt::format("{:>3}", y);
        std::string closing = " ";
        for (int x = 0; x < position.size().width; ++x) {
            std::string face = square_face(position, odds, {x, y});
            const bool is_proof = std::ranges::find(hint.numbers, Square{x, y}) != hint.numbers.end();
            const bool is_hinted = has_square && hint.square == Square{x, y};
            if (is_proof || is_hinted) face.insert(0, is_proof ? "(" : "[");
            // A closing bracket takes the gap before the next square.
            std::string column = fmt::format("{:>4}", face);
            if (column.front() == ' ') column.replace(0, 1, closing);
            row += column;
            closing = is_proof ? ")" : is_hinted ? "]" : " ";
        }
        text += "\n" + row + (closing == " " ? "" : closing);
    }
    text +=
        "\n" +
        (odds.exact
             ? tr("S safe, * mine, % chance of a mine, [ ] the hint's square, ( ) its highlighted numbers")
             : tr("S safe, * mine, % estimated chance of a mine, [ ] the hint's square, ( ) its highlighted "
                  "numbers")) +
        "\n";
    text += tr(has_square ? tr_later("Hint for {square}: {hint}") : tr_later("Hint: {hint}"),
               {{"square", square_name(hint.square)}, {"hint", hint.text}}) +
            "\n";
    char letter = 'A';
    for (const Square square : hint.lettered)
        text += tr("{letter} is {square}.",
                   {{"letter", std::string(1, letter++)}, {"square", square_name(square)}}) +
                "\n";
    if (const std::optional<Square> move = next_square(position, patient_budget()))
        text += tr("Autoplay would uncover {square}.", {{"square", square_name(*move)}}) + "\n";
    return text;
}

// An impossible position does not keep the others from being solved.
int solve_positions(const SolverArguments& given) {
    const bool piped = given.file == "-";
    const std::string name = piped ? tr("standard input") : given.file;
    const std::vector<PositionInFile> positions = base::naming_file(name, [&] {
        return parse_positions(piped ? base::read_standard_input(positions_limit)
                                     : base::read_file(given.file, positions_limit));
    });
    int status = 0;
    const char* gap = "";
    for (const auto& [position, line] : positions) {
        try {
            fmt::print("{}{}", gap, given.json ? solution_json(position) : solution_text(position));
            if (!given.json) gap = "\n";
        } catch (const base::Error& error) {
            desk::complain(name + ": " + base::error_on_line(line, error.what()).what());
            status = 1;
        }
    }
    return status;
}

Square parse_start(const std::string& text, Size size) {
    const auto parts = base::split(text, ',');
    const auto x = parts.size() == 2 ? base::parse_number<int>(base::trim(parts[0])) : std::nullopt;
    const auto y = parts.size() == 2 ? base::parse_number<int>(base::trim(parts[1])) : std::nullopt;
    if (!x || !y)
        throw base::Error(
            tr("{text} is not a square such as 0,0 (column, row)", {{"text", base::quoted(text)}}));
    // Without a size, that is the error to report.
    if (size != Size() && !size.contains({*x, *y})) {
        throw base::Error(tr("{x},{y} is off the board, which runs from 0,0 to {right},{bottom}",
                             {{"x", *x}, {"y", *y}, {"right", size.width - 1}, {"bottom", size.height - 1}}));
    }
    return {*x, *y};
}

Grade parse_grade(const std::string& text) {
    for (const Grade grade : {Grade::easy, Grade::medium, Grade::hard}) {
        if (base::lower(text) == grade_id(grade)) return grade;
    }
    throw base::Error(
        tr("{text} is not a grade; the grades are easy, medium, hard", {{"text", base::quoted(text)}}));
}

int generate_boards(const SolverArguments& given) {
    base::Rng rng(given.seed ? *given.seed : base::fresh_seed());
    for (int made = 0; made < given.count && std::ferror(stdout) == 0; ++made) {
        const std::optional<Board> board =
            given.no_guess || given.grade != Grade::any
                ? no_guess_board(given.size, given.start, given.grade, rng)
                : random_board(given.size, given.start, FirstSquare::safe, rng);
        if (!board && given.grade != Grade::any) {
            throw base::Error(
                tr("{size} gives no board of the grade {grade} from {x},{y}; try another size or grade",
                   {{"size", to_text(given.size)},
                    {"grade", grade_id(given.grade)},
                    {"x", given.start.x},
                    {"y", given.start.y}}));
        }
        if (!board) {
            throw base::Error(
                tr("{size} is too dense to make a board that needs no guess; use fewer mines, or leave out "
                   "--no-guess",
                   {{"size", to_text(given.size)}}));
        }
        fmt::print("{}{}", made == 0 ? "" : "\n", board_text(*board));
    }
    return 0;
}

Technique parse_kind(const std::string& text) {
    const auto* found = std::ranges::find(technique_ids, base::lower(text));
    if (found == technique_ids.end())
        throw base::Error(
            tr("{text} is not a kind; the kinds are one, two, chain, count", {{"text", base::quoted(text)}}));
    return static_cast<Technique>(found - technique_ids.begin());
}

int print_drills(const SolverArguments& given) {
    base::Rng rng(given.seed ? *given.seed : base::fresh_seed());
    for (int made = 0; made < given.count && std::ferror(stdout) == 0; ++made)
        fmt::print("{}{}", made == 0 ? "" : "\n", position_text(drill_position(given.kind, rng)));
    return 0;
}

// Each game has a generator of its own, so it does not matter which thread plays it.
int count_wins(const SolverArguments& given, std::uint64_t seed) {
    const std::uint64_t series = base::Rng(seed).next();
    std::atomic<std::int64_t> begun = 0;
    std::atomic<int> played = 0;
    std::atomic<int> wins = 0;
    const auto play = [&](bool show_progress) {
        std::time_t shown = 0;
        for (std::int64_t game = begun++; game < given.count; game = begun++) {
            base::Rng rng(base::Rng(series + static_cast<std::uint64_t>(game)).next());
            if (autoplay_wins(random_board(given.size, autoplay_start, FirstSquare::safe, rng))) ++wins;
            ++played;
            if (!show_progress || std::time(nullptr) == shown) continue;
            shown = std::time(nullptr);
            fmt::print(stderr, "\r{}",
                       tr("Games played: {played} of {total}. Won: {won}",
                          {{"played", played.load()}, {"total", given.count}, {"won", wins.load()}}));
        }
        if (show_progress) std::fputs("\r\033[K", stderr);
    };
    {
        std::vector<std::jthread> others;
        for (int thread = 1; thread < std::min(given.threads, given.count); ++thread)
            others.emplace_back(play, false);
        play(::isatty(STDERR_FILENO) != 0);
    }
    return wins;
}

// Wilson's 95% interval, which stays sensible with few games or no wins.
std::pair<double, double> win_interval(double wins, double games) {
    constexpr double z = 1.959964;
    const double centre = (wins + z * z / 2) / (games + z * z);
    const double reach = z * std::sqrt(wins * (games - wins) / games + z * z / 4) / (games + z * z);
    return {std::max(0.0, centre - reach), std::min(1.0, centre + reach)};
}

int autoplay_games(const SolverArguments& given) {
    // A fresh seed stays below 2^53, so that every JSON reader keeps it whole.
    const std::uint64_t seed = given.seed ? *given.seed : base::fresh_seed() >> 11;
    const std::clock_t start = std::clock();
    const int wins = count_wins(given, seed);
    const double seconds = static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC;
    const auto [low, high] = win_interval(wins, given.count);
    if (given.json) {
        fmt::print(R"({{"games":{},"wins":{},"cpu_seconds":{:.6f},"interval":[{:.6f},{:.6f}],"seed":{}}})"
                   "\n",
                   given.count, wins, seconds, low, high, seed);
    } else {
        fmt::print(
            "games        {}\nwins         {} ({:.2f}%)\ninterval     {:.2f}% to {:.2f}% (95%)\ncpu_seconds  "
            "{:.3f}\nseed         {}\n",
            given.count, wins, 100.0 * wins / given.count, 100 * low, 100 * high, seconds, seed);
    }
    return 0;
}

}  // namespace

void add_solver_commands(desk::CommandLine& line) {
    using Count = desk::Options::Count;
    constexpr int most_boards = 1'000'000'000;
    const auto given = std::make_shared<SolverArguments>();
    const auto add = [&](const char* name, const std::string& summary, int (*run)(const SolverArguments&)) {
        return line.subcommand(name, summary, [given, run] { return run(*given); });
    };
    const auto add_size_and_seed = [&](desk::Options& options) {
        const auto take_size = [given](const std::string& text) { given->size = parse_custom_size(text); };
        options.value("--size", tr("WxHxM"), tr("Width, height and mines, such as 30x16x99"), take_size,
                      Count::required);
        options.number<std::uint64_t>("--seed", tr("The same seed gives the same boards"), given->seed, 0,
                                      UINT64_MAX);
    };

    desk::Options options = add("solve", tr("Give the odds and a hint for positions"), solve_positions);
    options.text("FILE", tr("Positions as text; - is standard input"), given->file, Count::required);
    options.flag("--json", tr("Print a line of JSON for each position"), given->json);

    options = add("generate", tr("Print random boards as text"), generate_boards);
    add_size_and_seed(options);
    // Options are taken in the order in which they are declared, so the size is known by now.
    options.value(
        "--start", "X,Y", tr("The first square, counted from 0,0 at the top left"),
        [given](const std::string& text) { given->start = parse_start(text, given->size); }, Count::required);
    options.flag("--no-guess", tr("Make boards that need no guess from that square"), given->no_guess);
    options.value("--grade", "GRADE", tr("The difficulty: easy, medium or hard. Implies --no-guess"),
                  [given](const std::string& text) { given->grade = parse_grade(text); });
    options.number("--count", tr("How many boards (default: 1)"), given->count, 1, most_boards);

    options = add("drill", tr("Print positions to practice on"), print_drills);
    options.value(
        "--kind", "KIND", tr("What it takes to prove a square safe: one, two, chain or count"),
        [given](const std::string& text) { given->kind = parse_kind(text); }, Count::required);
    options.number("--count", tr("How many positions (default: 1)"), given->count, 1, most_boards);
    options.number<std::uint64_t>("--seed", tr("The same seed gives the same positions"), given->seed, 0,
                                  UINT64_MAX);

    options = add("autoplay", tr("Let the solver play random boards, and count its wins"), autoplay_games);
    add_size_and_seed(options);
    options.number("--games", tr("How many games"), given->count, 1, most_boards, Count::required);
    options.number("--threads", tr("How many threads (default: one for each core)"), given->threads, 1,
                   most_threads);
    options.flag("--json", tr("Print one line of JSON"), given->json);
}

}  // namespace mined
