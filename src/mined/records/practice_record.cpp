#include "mined/records/practice_record.h"

#include <fmt/core.h>

#include "base/rng.h"

namespace mined {
namespace {

constexpr int untried_weight = 8;
constexpr int missed_weight = 24;

}  // namespace

// Flags are left out, so that a position keeps its key whatever is proved of them.
std::string PracticeRecord::key_of(const Position& mistake) {
    const Size& size = mistake.size();
    std::uint64_t hash = 0;
    const auto mix = [&](int value) { hash = base::Rng(hash + static_cast<std::uint64_t>(value)).next(); };
    mix(size.width);
    mix(size.mines);
    for (const Square square : size.all()) mix(std::min(mistake.at(square), Position::covered));
    return fmt::format("{:016x}", hash);
}

void PracticeRecord::read(const base::XmlElement& root) {
    constexpr std::int64_t most = 1'000'000'000'000;
    PracticeRecord found;
    for (const base::XmlElement* day : base::children_of(root, "day")) {
        const std::int64_t tried = base::number_attribute(*day, "tried", 1, most);
        found.tallies_[{base::required_attribute(*day, "date"), base::required_attribute(*day, "kind")}] = {
            tried, base::number_attribute(*day, "right", 0, tried),
            base::number_attribute(*day, "time-ms", 0, most)};
    }
    for (const base::XmlElement* mistake : base::children_of(root, "mistake")) {
        found.mistake_weights_[base::required_attribute(*mistake, "key")] =
            static_cast<int>(base::number_attribute(*mistake, "weight", 1, 1000));
    }
    *this = std::move(found);
}

void PracticeRecord::write(tinyxml2::XMLPrinter& printer) const {
    for (const auto& [day, tally] : tallies_) {
        base::write_element(printer, "day",
                            {{"date", day.first},
                             {"kind", day.second},
                             {"tried", tally.tried},
                             {"right", tally.right},
                             {"time-ms", tally.time_ms}});
    }
    for (const auto& [key, weight] : mistake_weights_)
        base::write_element(printer, "mistake", {{"key", key}, {"weight", weight}});
}

void PracticeRecord::add(const Result& result) {
    tallies_[{result.date, result.kind}].add({1, result.right ? 1 : 0, result.time_ms});
    if (result.mistake.empty()) return;
    const int weight = result.right ? std::max(1, weight_of_mistake(result.mistake) / 3) : missed_weight;
    mistake_weights_[result.mistake] = weight;
}

std::map<std::string, Tally> PracticeRecord::days(const std::string& kind) const {
    std::map<std::string, Tally> found;
    for (const auto& [day, tally] : tallies_) {
        if (kind.empty() || day.second == kind) found[day.first].add(tally);
    }
    return found;
}

Tally PracticeRecord::total(const std::string& kind) const {
    Tally sum;
    for (const auto& [date, tally] : days(kind)) sum.add(tally);
    return sum;
}

// Each day of practice counts twice as much as the one before it. A kind that is never missed keeps a sixth
// of the weight of one that always is.
int PracticeRecord::weight_of_kind(const std::string& kind) const {
    double tried = 0;
    double missed = 0;
    for (const auto& [date, tally] : days(kind)) {
        tried = tried / 2 + static_cast<double>(tally.tried);
        missed = missed / 2 + static_cast<double>(tally.tried - tally.right);
    }
    return 20 + static_cast<int>(100 * (missed + 1) / (tried + 2));
}

int PracticeRecord::weight_of_mistake(const std::string& key) const {
    const auto found = mistake_weights_.find(key);
    return found == mistake_weights_.end() ? untried_weight : found->second;
}

}  // namespace mined
