// klondike_solver DRAW [PASSES [SECONDS [DEALS [FIRST]]]]: how many deals the solver decides, each
// within that much CPU time. Every win is replayed, and every verdict held against the samples.
#include <fmt/core.h>

#include <ctime>

#include "base/text.h"
#include "klondike/solver/solver.h"
#include "support/files.h"

namespace {

using namespace klondike;

double cpu_seconds() {
    return static_cast<double>(std::clock()) / CLOCKS_PER_SEC;
}

bool replays_to_a_win(Position position, const std::vector<Move>& moves) {
    for (const Move& move : moves) {
        if (!position.allows(move)) return false;
        position.apply(move);
    }
    return position.won();
}

}  // namespace

int main(int argc, char** argv) {
    const auto argument = [&](int index, double otherwise) {
        return index < argc ? base::parse_number<double>(argv[index]).value_or(otherwise) : otherwise;
    };
    const StockRules rules{argument(1, 3) == 1 ? 1 : 3, static_cast<int>(argument(2, unlimited_passes))};
    const double limit = argument(3, 1);
    const int deals = static_cast<int>(argument(4, 1000));
    const int first = static_cast<int>(argument(5, 1));
    const bool compare = test::has_shared() && rules.passes == unlimited_passes;
    const std::string table = compare ? test::read(test::shared_file("samples/klondike.tsv")) : "";
    const std::vector<std::string_view> rows = base::split(base::trim(table), '\n');

    std::array<int, 3> verdicts{};
    int quick = 0;
    int wrong = 0;
    for (int deal = first; deal - first < deals; ++deal) {
        const Position position = lay_out(shuffled_pack(deal), rules);
        const double start = cpu_seconds();
        const Solution solution =
            solve(position, {.steps = INT64_MAX}, [&] { return cpu_seconds() - start >= limit; });
        const double spent = cpu_seconds() - start;
        const Verdict verdict = spent > limit ? Verdict::undecided : solution.verdict;
        ++verdicts[static_cast<std::size_t>(verdict)];
        if (verdict == Verdict::undecided) continue;
        if (spent <= 0.01) ++quick;
        const std::string_view expected =
            deal < base::count(rows) ? base::split(base::nth(rows, deal), '\t').at(rules.draw == 3 ? 1 : 2)
                                     : "undecided";
        if ((expected != "undecided" && expected != verdict_text(verdict)) ||
            (verdict == Verdict::winnable && !replays_to_a_win(position, solution.moves))) {
            fmt::print("deal {} is wrong\n", deal);
            ++wrong;
        }
    }
    fmt::print(
        "{} winnable, {} unwinnable, {} undecided; {} decided within 10 ms; {} wrong{}; {:.0f} CPU-seconds\n",
        verdicts[0], verdicts[1], verdicts[2], quick, wrong, compare ? "" : " (no samples to compare)",
        cpu_seconds());
    return wrong == 0 ? 0 : 1;
}
