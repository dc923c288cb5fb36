#include "klondike/cli/subcommands.h"

#include <fmt/core.h>

#include <ctime>
#include <nlohmann/json.hpp>

#include "base/words.h"
#include "klondike/rules/notation.h"
#include "klondike/solver/solver.h"

namespace klondike {
namespace {

using Count = desk::Options::Count;

struct SolveRequest {
    int deal = 1;
    StockRules rules;
    double seconds = 10;
    bool json = false;
};

int one_or_three(const std::string& given) {
    if (given != "1" && given != "3")
        throw base::Error(tr("{text} is not 1 or 3", {{"text", base::quoted(given)}}));
    return given == "1" ? 1 : 3;
}

int print_solution(const SolveRequest& request) {
    const auto out_of_time = [&] {
        return static_cast<double>(std::clock()) >= request.seconds * CLOCKS_PER_SEC;
    };
    const Solution solution =
        solve(lay_out(shuffled_pack(request.deal), request.rules), {.steps = INT64_MAX}, out_of_time);
    std::vector<std::string> moves;
    for (const Move& move : solution.moves) {
        if (move.kind != Move::Kind::flip) moves.push_back(move_text(move));
    }
    if (request.json) {
        const nlohmann::ordered_json answer{{"deal", request.deal},
                                            {"draw", request.rules.draw},
                                            {"result", verdict_text(solution.verdict)},
                                            {"moves", moves}};
        fmt::print("{}\n", answer.dump());
    } else {
        fmt::print("result: {}\nmoves:", verdict_text(solution.verdict));
        for (const std::string& move : moves) fmt::print(" {}", move);
        fmt::print("\n");
    }
    return 0;
}

}  // namespace

void add_subcommands(desk::CommandLine& line) {
    const auto deal = std::make_shared<int>();
    desk::Options options = line.subcommand("deal", tr("Print the layout of a numbered deal"), [deal] {
        fmt::print("{}", layout_text(lay_out(shuffled_pack(*deal), {})));
        return 0;
    });
    options.number("N", tr("The number of the deal"), *deal, 1, max_deal, Count::required);

    const auto request = std::make_shared<SolveRequest>();
    options = line.subcommand("solve", tr("Find out whether a deal can be won, and how"),
                              [request] { return print_solution(*request); });
    options.number("--deal", tr("The number of the deal"), request->deal, 1, max_deal, Count::required);
    options.value("--draw", "1|3", tr("How many cards to draw at a time (3 if not given)"),
                  [request](const std::string& given) { request->rules.draw = one_or_three(given); });
    options.value("--passes", "1|3", tr("How many times to go through the stock (unlimited if not given)"),
                  [request](const std::string& given) { request->rules.passes = one_or_three(given); });
    options.number("--seconds", tr("Give up after this many seconds of CPU time (10 if not given)"),
                   request->seconds, 0.001, 86400);
    options.flag("--json", tr("Print one JSON object"), request->json);
}

}  // namespace klondike
