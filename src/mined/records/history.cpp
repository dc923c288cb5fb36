#include "mined/records/history.h"

#include <fcntl.h>
#include <sys/file.h>

#include <cstdio>
#include <utility>

#include "base/file_lock.h"
#include "base/files.h"
#include "base/storage.h"
#include "mined/formats/reading.h"
#include "mined/records/history_tables.h"
#include "mined/records/replay_bytes.h"

namespace mined {
namespace {

// A hash of the board, the moves, the clicks and the time: of what stays when a replay is renamed or
// converted.
std::int64_t fingerprint_of(const Game& game) {
    std::uint64_t hash = 0;
    const auto add = [&](std::initializer_list<std::int64_t> numbers) {
        for (const std::int64_t number : numbers)
            hash = base::Rng(hash ^ static_cast<std::uint64_t>(number)).next();
    };
    const Size& size = game.field().size();
    add({size.width, size.height, game.time_ms(), game.clicks().total()});
    for (const char byte : layout_bytes(game.field().board())) add({static_cast<std::uint8_t>(byte)});
    for (const Move& move : game.moves()) add({move.marks() ? 1 : 0, move.square.x, move.square.y});
    return static_cast<std::int64_t>(hash);
}

bool beats(const Figures& game, const Figures& score, Ranking ranking) {
    if (ranking == Ranking::speed) return game.bbbv_done * score.time_ms > score.bbbv_done * game.time_ms;
    return game.time_ms < score.time_ms;
}

}  // namespace

PreparedGame::PreparedGame(const FinishedGame& game) : bytes(encode_replay(game.replay)) {
    const Game played = play(game.replay);
    past = {
        0, game.date, game.replay.player, game.replay.mode, game.assisted, figures_of(played), game.imported};
    fingerprint = fingerprint_of(played);
    may_rank =
        past.figures.result == Result::won && !game.assisted && !game.imported && !played.won_by_one_click();
}

template <typename Query>
auto History::read(const Query& query) const {
    std::invoke_result_t<Query, Database&> found{};
    try {
        transact(Access::read, [&](Database& database) { found = query(database); });
    } catch (const base::FileInUse&) {
        throw;
    } catch (const base::Error& error) {
        storage_->tell_once(std::string("The history cannot be read.\n") + error.what());
    }
    return found;
}

GameId History::add(const std::vector<FinishedGame>& games, const base::Receipt& receipt) const {
    GameId last = 0;
    const bool stored = transact(Access::write, [&](Database& database) {
        if (tables::has_receipt(database, receipt)) return;
        for (const FinishedGame& game : games) last = tables::insert_game(database, PreparedGame(game));
        if (!receipt.slot.empty()) tables::keep_receipt(database, receipt);
    });
    return stored ? last : 0;
}

int History::import(const std::vector<PreparedGame>& games) const {
    int added = 0;
    const bool stored = transact(Access::write, [&](Database& database) {
        added = 0;
        for (const PreparedGame& game : games) {
            if (database.number("SELECT 1 FROM details WHERE fingerprint = ?", game.fingerprint) != 0)
                continue;
            tables::insert_game(database, game);
            ++added;
        }
    });
    if (!stored) throw base::FileError(path_, "a history of a newer version takes no games from this one");
    return added;
}

void History::complete(std::vector<PastGame>& games, const std::stop_token& stop) const {
    constexpr std::size_t most_at_once = 200;
    std::vector<PastGame*> few;
    for (PastGame& game : games) {
        if (stop.stop_requested()) return;
        if (!game.figures.zini) few.push_back(&game);
        if (few.size() == most_at_once || (&game == &games.back() && !few.empty()))
            complete_few(std::exchange(few, {}));
    }
}

void History::complete_all(const std::stop_token& stop) const {
    std::vector<PastGame> games = read([](Database& database) {
        Statement rows = tables::select_games(database, "WHERE zini IS NULL");
        return tables::read_games(rows);
    });
    complete(games, stop);
}

// The games are played through between the two transactions, with the file unlocked.
void History::complete_few(const std::vector<PastGame*>& games) const {
    const std::vector<std::string> events = read([&](Database& database) {
        std::vector<std::string> found;
        found.reserve(games.size());
        Statement row = database.prepare("SELECT bytes FROM replays WHERE id = ?");
        for (const PastGame* game : games) found.push_back(row.with(game->id).next() ? row.bytes(0) : "");
        return found;
    });
    std::vector<std::pair<GameId, PreparedGame>> played;
    for (std::size_t index = 0; index < events.size(); ++index) {
        try {
            played.emplace_back(games[index]->id, PreparedGame({decode_replay(events[index])}));
        } catch (const base::Error&) {
            continue;  // Its events are damaged, or it has been deleted.
        }
        const Figures& figures = played.back().second.past.figures;
        games[index]->figures.zini = figures.zini;
        games[index]->figures.effective_clicks = figures.effective_clicks;
    }
    try {
        if (played.empty()) return;
        with_patience(200).transact(Access::write, [&](Database& database) {
            for (const auto& [id, game] : played) tables::store_details(database, id, game);
        });
    } catch (const base::Error&) {
        return;  // They are worked out again next time.
    }
}

void History::name(GameId game, const std::string& player) const {
    transact(Access::write, [&](Database& database) {
        database.prepare("UPDATE games SET player = ? WHERE id = ?").with(player, game).next();
    });
}

void History::remove(const std::vector<GameId>& games) const {
    transact(Access::write, [&](Database& database) {
        for (const char* table : {"games", "replays"}) {
            Statement removal = database.prepare(std::string("DELETE FROM ") + table + " WHERE id = ?");
            for (const GameId game : games) removal.with(game).next();
        }
    });
}

bool History::has(const base::Receipt& receipt) const {
    return read([&](Database& database) { return tables::has_receipt(database, receipt); });
}

std::vector<ScoreTable> History::tables_played() const {
    return read([](Database& database) { return tables::score_tables(database, ""); });
}

std::vector<PastGame> History::games(std::optional<Size> size) const {
    std::vector<PastGame> games = read([&](Database& database) {
        Statement rows = tables::select_games(
            database, size ? "WHERE width = ? AND height = ? AND mines = ? ORDER BY id" : "ORDER BY id");
        if (size) rows.with(size->width, size->height, size->mines);
        return tables::read_games(rows);
    });
    // Our own games are in order as they are, even if the computer's clock was set back.
    if (std::ranges::any_of(games, &PastGame::imported)) std::ranges::stable_sort(games, {}, &PastGame::date);
    return games;
}

Replay History::replay(GameId game) const {
    std::string player;
    const std::string bytes = read([&](Database& database) {
        Statement row =
            database.prepare("SELECT bytes, player FROM games JOIN replays USING (id) WHERE id = ?");
        if (!row.with(game).next()) return std::string();
        player = row.bytes(1);
        return row.bytes(0);
    });
    if (bytes.empty()) throw base::Error("That game is no longer in the history.");
    Replay replay = base::naming_file(path_, [&] { return decode_replay(bytes); });
    replay.player = player;
    return replay;
}

Places History::places_for(const ScoreTable& table, const Figures& figures, GameId game) const {
    Places places;
    for (const Ranking ranking : {Ranking::time, Ranking::speed, Ranking::no_flags}) {
        if (ranking != Ranking::time && figures.time_ms == 0) continue;
        if (ranking == Ranking::no_flags && figures.flags_used) continue;
        int place = 1;
        for (const PastGame& score : high_scores(table, ranking)) {
            if (score.id != game && !beats(figures, score.figures, ranking)) ++place;
        }
        if (place <= high_score_places) places[ranking] = place;
    }
    return places;
}

std::vector<PastGame> History::high_scores(const ScoreTable& table, Ranking ranking) const {
    return read([&](Database& database) { return tables::high_scores(database, table, ranking); });
}

std::vector<ScoreTable> History::score_tables() const {
    return read([](Database& database) {
        return tables::score_tables(database, "INDEXED BY high_scores WHERE high_score");
    });
}

void History::reset_high_scores(std::optional<ScoreTable> table) const {
    transact(Access::write, [&](Database& database) {
        for (const ScoreTable& each : table ? std::vector{*table} : tables::score_tables(database, ""))
            tables::reset_high_scores(database, each);
    });
}

History History::with_patience(int patience_ms) const {
    History other = *this;
    other.patience_ms_ = patience_ms;
    return other;
}

bool History::transact(Access access, const Work& work) const {
    return base::naming_file(path_, [&] {
        try {
            // The file must not be set aside while it is open here: this connection would take the new file's
            // journal for that of a crash, and remove it.
            const base::Descriptor folder(::open(base::folder_of(path_).c_str(), O_RDONLY | O_CLOEXEC));
            ::flock(folder, LOCK_SH);
            return try_once(access, work);
        } catch (const DamagedDatabase&) {
            return try_past_damage(access, work);
        }
    });
}

bool History::try_once(Access access, const Work& work) const {
    if (access == Access::read && !base::exists(path_)) return false;
    if (access == Access::write) base::make_folders(base::folder_of(path_));
    Database database(path_, patience_ms_);
    database.execute(access == Access::read ? "BEGIN" : "BEGIN IMMEDIATE");
    if (database.number("PRAGMA user_version") > tables::history_version) {
        storage_->tell_of_newer_version(path_);
        return false;
    }
    if (!tables::prepare(database, access == Access::write)) return false;
    work(database);
    database.execute("COMMIT");
    return true;
}

bool History::try_past_damage(Access access, const Work& work) const {
    // Another copy may have met the same damage and begun a new file, which must not be set aside.
    const base::FileLock lock = base::lock_folder_of(path_);
    try {
        return try_once(access, work);
    } catch (const DamagedDatabase& damage) {
        const std::string aside = storage_->set_aside(path_, damage.what());
        std::rename((base::follow_links(path_) + "-journal").c_str(), (aside + "-journal").c_str());
    }
    return try_once(access, work);
}

}  // namespace mined
