#include "klondike/records/statistics.h"

#include <algorithm>
#include <array>

#include "base/text.h"
#include "base/words.h"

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
    return {path, "klondike-statistics", 2};
}

// Version 1 has no dates, and its receipts are of no use any more.
std::int64_t number_or_zero(const base::XmlElement& element, const char* name) {
    return base::parse_number<std::int64_t>(base::attribute(element, name)).value_or(0);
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
        tally.last_win = number_or_zero(*element, "last-win");
    }
    statistics.reset_at = number_or_zero(root, "reset");
    for (const base::XmlElement* receipt : base::children_of(root, "counted"))
        statistics.receipts.push_back(number_or_zero(*receipt, "id"));
    return statistics;
}

void write_statistics(tinyxml2::XMLPrinter& xml, Statistics statistics) {
    xml.PushAttribute("reset", statistics.reset_at);
    for (const int draw : {1, 3}) {
        xml.OpenElement("tally");
        xml.PushAttribute("draw", draw);
        for (const auto& [name, value] : tally_fields)
            xml.PushAttribute(name, statistics.for_draw(draw).*value);
        xml.PushAttribute("last-win", statistics.for_draw(draw).last_win);
        xml.CloseElement();
    }
    for (const desk::RecordId id : statistics.receipts) {
        xml.OpenElement("counted");
        xml.PushAttribute("id", id);
        xml.CloseElement();
    }
}

// Returns whether the game has a place in these statistics.
bool add_game(Statistics& statistics, const desk::Record& record) {
    const SavedGame saved = record.read(read_saved_game);
    if (!saved.at_stake() || record.last_played < statistics.reset_at ||
        std::ranges::count(statistics.receipts, record.id) > 0)
        return false;
    statistics.for_draw(saved.game.rules().stock.draw).add(saved, record.last_played);
    return true;
}

void keep_least(std::int64_t& record, std::int64_t value) {
    if (record == 0 || value < record) record = value;
}

}  // namespace

void Tally::add(const SavedGame& saved, base::Milliseconds last_played) {
    const Game& game = saved.game;
    ++played;
    if (game.rules().scoring == Scoring::vegas) vegas_balance += game.score(saved.time);
    if (!game.position().won()) {
        // An older game has broken the streak of its own day already.
        if (last_played > last_win) streak = 0;
        return;
    }
    last_win = last_played;
    ++won;
    longest_streak = std::max(longest_streak, ++streak);
    if (saved.assisted) {
        ++won_with_help;
        return;
    }
    keep_least(best_time, saved.time);
    keep_least(fewest_moves, game.move_count());
    if (game.rules().scoring == Scoring::standard) {
        best_score = std::max<std::int64_t>(best_score, game.score(saved.time));
    }
}

Statistics StatisticsFile::read(const std::vector<desk::Record>& unfinished) const {
    Statistics statistics;
    statistics_at(path_).load(storage_,
                              [&](const base::XmlElement& root) { statistics = read_statistics(root); });
    for (auto game = unfinished.rbegin(); game != unfinished.rend(); ++game) add_game(statistics, *game);
    return statistics;
}

void StatisticsFile::add(const desk::Record& game, const std::vector<desk::Record>& unfinished) const {
    constexpr std::size_t most_receipts = 100;
    change([&](Statistics& statistics) {
        const int draw = game.read(read_saved_game).game.rules().stock.draw;
        // A game that was left since the last win ends the streak, although it is not stored here.
        Statistics with_unfinished = statistics;
        for (const desk::Record& other : unfinished) {
            if (other.last_played < game.last_played) add_game(with_unfinished, other);
        }
        statistics.for_draw(draw).streak = with_unfinished.for_draw(draw).streak;
        if (add_game(statistics, game)) statistics.receipts.push_back(game.id);
        if (statistics.receipts.size() > most_receipts)
            statistics.receipts.erase(statistics.receipts.begin());
    });
}

void StatisticsFile::reset(base::Milliseconds now) const {
    storage_.later("", [file = *this, now] {
        file.change([&](Statistics& statistics) {
            if (statistics.played() > 0)
                statistics_at(file.old_path()).save([&](auto& xml) { write_statistics(xml, statistics); });
            statistics = {.reset_at = now};
        });
    });
}

void StatisticsFile::change(const std::function<void(Statistics&)>& edit) const {
    Statistics statistics;
    const bool saved = statistics_at(path_).update(
        storage_, [&](const base::XmlElement& root) { statistics = read_statistics(root); },
        [&](tinyxml2::XMLPrinter& xml) {
            edit(statistics);
            write_statistics(xml, statistics);
        });
    if (!saved) throw base::FileError(path_, tr("this version of the game cannot change it"));
}

desk::RecordFormat record_format(const StatisticsFile& statistics) {
    const auto count = [statistics](const desk::Record& game, desk::GameRecords& records) {
        using enum desk::Shelf;
        if (!game.read(read_saved_game).at_stake()) return;
        statistics.add(
            game, game.shelf == ended ? records.list({shown, waiting, brief}) : std::vector<desk::Record>());
    };
    return {"klondike", saved_game_version, read_saved_game, count};
}

}  // namespace klondike
