#include "klondike/records/statistics.h"

#include <algorithm>
#include <array>

namespace klondike {
namespace {

struct TallyField {
    const char* name;
    std::int64_t Tally::*value;
};
constexpr std::array<TallyField, 9> tally_fields{{
    {"played", &Tally::played},
    {"won", &Tally::won},
    {"won-with-help", &Tally::won_with_help},
    {"streak", &Tally::streak},
    {"longest-streak", &Tally::longest_streak},
    {"best-ms", &Tally::best_time},
    {"fewest-moves", &Tally::fewest_moves},
    {"best-score", &Tally::best_score},
    {"vegas-balance", &Tally::vegas_balance},
}};

base::StoredFile statistics_at(const std::string& path) {
    return {path, "klondike-statistics", 1};
}

Statistics read_statistics(const base::XmlElement& root) {
    constexpr std::int64_t most = 1'000'000'000'000;
    Statistics statistics;
    for (const base::XmlElement* element : base::children_of(root, "tally")) {
        Tally& tally = statistics.for_draw(read_draw(*element));
        for (const auto& [name, value] : tally_fields) {
            tally.*value =
                base::number_attribute(*element, name, value == &Tally::vegas_balance ? -most : 0, most);
        }
    }
    for (const base::XmlElement* receipt : base::children_of(root, "receipt"))
        statistics.receipts[base::attribute(*receipt, "slot")] = base::attribute(*receipt, "id");
    return statistics;
}

void write_statistics(tinyxml2::XMLPrinter& xml, Statistics statistics) {
    for (const int draw : {1, 3}) {
        xml.OpenElement("tally");
        xml.PushAttribute("draw", draw);
        for (const auto& [name, value] : tally_fields)
            xml.PushAttribute(name, statistics.for_draw(draw).*value);
        xml.CloseElement();
    }
    for (const auto& [slot, id] : statistics.receipts) {
        xml.OpenElement("receipt");
        xml.PushAttribute("slot", slot.c_str());
        xml.PushAttribute("id", id.c_str());
        xml.CloseElement();
    }
}

void keep_least(std::int64_t& record, std::int64_t value) {
    if (record == 0 || value < record) record = value;
}

}  // namespace

void Tally::add(const SavedGame& ended) {
    const Game& game = ended.game;
    ++played;
    if (game.rules().scoring == Scoring::vegas) vegas_balance += game.score(ended.time);
    if (!game.position().won()) {
        streak = 0;
        return;
    }
    ++won;
    longest_streak = std::max(longest_streak, ++streak);
    if (ended.assisted) {
        ++won_with_help;
        return;
    }
    keep_least(best_time, ended.time);
    keep_least(fewest_moves, game.move_count());
    if (game.rules().scoring == Scoring::standard) {
        best_score = std::max<std::int64_t>(best_score, game.score(ended.time));
    }
}

Statistics StatisticsFile::read() const {
    Statistics statistics;
    statistics_at(path_).load(storage_,
                              [&](const base::XmlElement& root) { statistics = read_statistics(root); });
    return statistics;
}

bool StatisticsFile::has(const base::Receipt& receipt) const {
    return read().receipts[receipt.slot] == receipt.id;
}

void StatisticsFile::add(const SavedGame& ended, const base::Receipt& receipt) const {
    change([&](Statistics& statistics) {
        statistics.for_draw(ended.game.rules().stock.draw).add(ended);
        if (!receipt.slot.empty()) statistics.receipts[receipt.slot] = receipt.id;
    });
}

void StatisticsFile::add_later(base::SaveSlot& slot, const SavedGame& ended) const {
    slot.finish([file = *this, ended](const base::Receipt& receipt) { file.add(ended, receipt); });
}

void StatisticsFile::reset() const {
    storage_.later("", [file = *this] {
        file.change([&](Statistics& statistics) {
            if (statistics.played() > 0)
                statistics_at(file.old_path()).save([&](auto& xml) { write_statistics(xml, statistics); });
            statistics.draw_one = statistics.draw_three = {};
        });
    });
}

void StatisticsFile::change(const std::function<void(Statistics&)>& edit) const {
    Statistics statistics;
    statistics_at(path_).update(
        storage_, [&](const base::XmlElement& root) { statistics = read_statistics(root); },
        [&](tinyxml2::XMLPrinter& xml) {
            edit(statistics);
            write_statistics(xml, statistics);
        });
}

}  // namespace klondike
