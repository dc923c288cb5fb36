#include "klondike/records/statistics.h"

#include <algorithm>
#include <array>

#include "base/text.h"
#include "base/words.h"
#include "klondike/rules/notation.h"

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

Statistics read_statistics(const base::XmlElement& root) {
    constexpr std::int64_t most = 1'000'000'000'000;
    Statistics statistics;
    for (const base::XmlElement* element : base::children_of(root, "tally")) {
        Tally& tally = statistics.for_draw(read_draw(*element));
        for (const auto& [name, value] : tally_fields) {
            tally.*value =
                base::number_attribute(*element, name, value == &Tally::vegas_balance ? -most : 0, most);
        }
        tally.last_win = base::number_or_zero(*element, "last-win");
    }
    statistics.reset_at = base::number_or_zero(root, "reset");
    for (const base::XmlElement* receipt : base::children_of(root, "counted")) {
        statistics.receipts[desk::parse_key(base::attribute(*receipt, "id"))] = {
            base::flag_attribute(*receipt, "won"), base::number_or_zero(*receipt, "dollars")};
    }
    // Those of version 1 do not say how the game ended, so it must never count again.
    for (const base::XmlElement* receipt : base::children_of(root, "receipt"))
        statistics.receipts[desk::parse_key(base::attribute(*receipt, "id"))] = {.won = true};
    return statistics;
}

void write_statistics(tinyxml2::XMLPrinter& xml, Statistics statistics) {
    xml.PushAttribute("reset", statistics.reset_at);
    for (const int draw : {1, 3}) {
        const Tally& tally = statistics.for_draw(draw);
        base::open_element(xml, "tally", {{"draw", draw}, {"last-win", tally.last_win}});
        for (const auto& [name, value] : tally_fields) xml.PushAttribute(name, tally.*value);
        xml.CloseElement();
    }
    for (const auto& [key, receipt] : statistics.receipts) {
        base::write_element(
            xml, "counted",
            {{"id", desk::key_text(key)}, {"won", receipt.won}, {"dollars", receipt.dollars}});
    }
}

std::int64_t dollars_of(const SavedGame& saved) {
    return saved.game.rules().scoring == Scoring::vegas ? saved.game.score(saved.time) : 0;
}

// A game that is counted already counts again only if it was not won then and is now.
void add_game(Statistics& statistics, const desk::Record& record, const SavedGame& saved) {
    if (!saved.at_stake() || record.last_played < statistics.reset_at) return;
    Tally& tally = statistics.for_draw(saved.game.rules().stock.draw);
    const bool won = saved.game.position().won();
    if (const auto earlier = statistics.receipts.find(record.game); earlier != statistics.receipts.end()) {
        if (earlier->second.won || !won) return;
        --tally.played;
        tally.vegas_balance -= earlier->second.dollars;
    }
    tally.add(saved, record.last_played);
    statistics.receipts[record.game] = {won, dollars_of(saved)};
}

void keep_least(std::int64_t& record, std::int64_t value) {
    if (record == 0 || value < record) record = value;
}

}  // namespace

void Tally::add(const SavedGame& saved, base::Milliseconds last_played) {
    const Game& game = saved.game;
    ++played;
    vegas_balance += dollars_of(saved);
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
    for (auto game = unfinished.rbegin(); game != unfinished.rend(); ++game)
        add_game(statistics, *game, game->read(read_saved_game));
    return statistics;
}

void StatisticsFile::add(const desk::Record& game, const std::vector<desk::Record>& unfinished) const {
    const SavedGame saved = game.read(read_saved_game);
    if (!saved.at_stake()) return;
    change([&](Statistics& statistics) {
        const int draw = saved.game.rules().stock.draw;
        // A game that was left since the last win ends the streak, although it is not stored here.
        Statistics with_unfinished = statistics;
        for (const desk::Record& other : unfinished) {
            if (other.game != game.game && other.last_played < game.last_played &&
                other.last_played > statistics.for_draw(draw).last_win)
                add_game(with_unfinished, other, other.read(read_saved_game));
        }
        statistics.for_draw(draw).streak = with_unfinished.for_draw(draw).streak;
        add_game(statistics, game, saved);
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
        statistics.add(
            game, game.shelf == ended ? records.list({shown, waiting, brief}) : std::vector<desk::Record>());
    };
    const auto work_in = [](const base::XmlElement& root) {
        const Game game = read_saved_game(root).game;
        std::string moves;
        for (const TimedMove& made : game.moves()) moves += exact_move_text(made.move) + " ";
        return moves;
    };
    return {"klondike", saved_game_version, work_in, count};
}

}  // namespace klondike
