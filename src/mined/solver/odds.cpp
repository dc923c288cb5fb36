#include "mined/solver/odds.h"

#include <cmath>

#include "base/words.h"
#include "mined/solver/analysis.h"

namespace mined {

Odds odds_of(const Position& position, base::Budget budget, bool uses_total) {
    const solver::Analysis analysis = solver::analyse(position, budget, uses_total);
    Odds odds{position.size(), {}, analysis.outcome == solver::Outcome::counted};
    odds.risks.reserve(static_cast<std::size_t>(odds.size.squares()));
    for (const Square square : odds.size.all())
        odds.risks.push_back(analysis.risk(analysis.grid.cell(square)));
    return odds;
}

int risk_percent(double risk) {
    const auto percent = static_cast<int>(std::lround(risk * 100));
    return risk > 0 && risk < 1 ? std::clamp(percent, 1, 99) : percent;
}

std::string risk_text(double risk, Precision precision) {
    // Translators: this and the next three fill the places {risk} and {least} of other sentences.
    if (risk > 0 && risk < 0.005) return tr("under 1%");
    if (risk < 1 && risk >= 0.995) return tr("over 99%");
    return tr(precision == Precision::exact ? tr_later("{percent}%") : tr_later("about {percent}%"),
              {{"percent", risk_percent(risk)}});
}

}  // namespace mined
