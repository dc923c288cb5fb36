#include "mined/records/chart_words.h"

#include <algorithm>

#include "base/index.h"
#include "base/language.h"
#include "base/sentences.h"
#include "base/words.h"

namespace mined {
namespace {

std::string measure_words(Thousandths value, Measure measure) {
    const base::Filling number{"number", base::shown_decimal(static_cast<double>(value) / 1000, 2)};
    return measure == Measure::time ? tr("{number} seconds", {number}) : tr("{number} 3BV/s", {number});
}

}  // namespace

std::string progress_words(const std::vector<Thousandths>& values, Measure measure) {
    const auto [least, most] = std::ranges::minmax(values);
    std::string best =
        tr_count("{count} win. Best: {best}.", "{count} wins. Best: {best}.", base::count(values),
                 {{"best", measure_words(measure == Measure::time ? least : most, measure)}});
    const std::vector<Thousandths> line = rolling_average(values, rolling_span(base::count(values)));
    if (line.size() < 2) return best;
    const std::string trend =
        tr("The average went from {first} to {last}.",
           {{"first", measure_words(line.front(), measure)}, {"last", measure_words(line.back(), measure)}});
    return base::sentences({best, trend});
}

std::string histogram_words(std::vector<Thousandths> values, Measure measure) {
    std::ranges::sort(values);
    const auto words = [&](std::size_t index) { return measure_words(values[index], measure); };
    const std::size_t last = values.size() - 1;
    if (last == 0) return tr("The only win: {value}.", {{"value", words(0)}});
    std::string range =
        tr("The wins range from {least} to {most}.", {{"least", words(0)}, {"most", words(last)}});
    const std::size_t quarter = values.size() / 4;
    if (quarter == 0) return range;
    return base::sentences({range, tr("Half of them are between {least} and {most}.",
                                      {{"least", words(quarter)}, {"most", words(last - quarter)}})});
}

}  // namespace mined
