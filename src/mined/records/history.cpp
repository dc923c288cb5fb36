#include "mined/records/history.h"

#include <cstdio>

#include "base/file_lock.h"
#include "base/files.h"
#include "base/storage.h"
#include "mined/records/database.h"
#include "mined/records/replay_bytes.h"

namespace mined {
namespace {

constexpr int history_version = 1;

// The events have a table of their own, so that listing games does not read them. Ids are never used
// again, because another copy may still show a deleted game.
constexpr const char* history_schema = R"(
    CREATE TABLE games (
        id INTEGER PRIMARY KEY AUTOINCREMENT, date INTEGER, player TEXT,
        width INTEGER, height INTEGER, mines INTEGER, first_square INTEGER, win_needs_marks INTEGER,
        assisted INTEGER, won INTEGER, time_ms INTEGER, bbbv INTEGER, bbbv_done INTEGER, openings INTEGER,
        left_clicks INTEGER, right_clicks INTEGER, chord_clicks INTEGER, flags_used INTEGER,
        high_score INTEGER);
    CREATE TABLE replays (id INTEGER PRIMARY KEY, bytes BLOB);
    CREATE INDEX games_by_size ON games (width, height, mines);
    CREATE INDEX high_scores ON games (width, height, mines, first_square, win_needs_marks, time_ms)
        WHERE high_score;
)";

constexpr const char* game_columns =
    "date, player, width, height, mines, first_square, win_needs_marks, assisted, won, time_ms, bbbv, "
    "bbbv_done, openings, left_clicks, right_clicks, chord_clicks, flags_used";

// The column first_square goes on from no-guess boards to their grades, so every release ranks those apart.
int stored_start(const Mode& mode) {
    return static_cast<int>(mode.first_square) + static_cast<int>(mode.grade);
}

// Takes a row's columns from left to right.
class Columns {
public:
    explicit Columns(const Statement& row) : row_(row) {}

    std::int64_t wide() { return row_.number(next_++); }
    int number() { return static_cast<int>(wide()); }
    bool flag() { return wide() != 0; }
    std::string text() { return row_.bytes(next_++); }
    Size size() { return {number(), number(), number()}; }
    Mode mode() {
        const int start = std::clamp(number(), 0, 5);
        const int first = std::min(start, static_cast<int>(FirstSquare::no_guess));
        return {static_cast<FirstSquare>(first), flag(), static_cast<Grade>(start - first)};
    }

private:
    const Statement& row_;
    int next_ = 0;
};

std::string select_games(const std::string& condition) {
    return std::string("SELECT id, ") + game_columns + " FROM games " + condition;
}

std::vector<PastGame> read_games(Statement& rows) {
    std::vector<PastGame> games;
    while (rows.next()) {
        Columns row(rows);
        PastGame& game = games.emplace_back();
        game.id = row.wide();
        game.date = row.wide();
        game.player = row.text();
        game.figures.size = row.size();
        game.mode = row.mode();
        game.assisted = row.flag();
        game.figures.result = row.flag() ? Result::won : Result::lost;
        game.figures.time_ms = std::clamp<std::int64_t>(row.wide(), 0, UINT32_MAX);
        game.figures.bbbv = row.number();
        game.figures.bbbv_done = row.number();
        game.figures.openings = row.number();
        game.figures.clicks = {row.number(), row.number(), row.number()};
        game.figures.flags_used = row.flag();
    }
    return games;
}

// Best first.
std::vector<PastGame> scores_in(Database& database, const ScoreTable& table) {
    Statement rows = database.prepare(
        select_games("INDEXED BY high_scores WHERE high_score AND width = ? AND height = ? AND mines = ? AND "
                     "first_square = ? AND win_needs_marks = ? ORDER BY time_ms, id"));
    rows.with(table.size.width, table.size.height, table.size.mines, stored_start(table.mode),
              table.mode.win_needs_marks);
    return read_games(rows);
}

void unrank(Database& database, const std::vector<PastGame>& scores, std::size_t from) {
    for (std::size_t place = from; place < scores.size(); ++place) {
        database.prepare("UPDATE games SET high_score = 0 WHERE id = ?").with(scores[place].id).next();
    }
}

GameId insert_game(Database& database, const FinishedGame& game) {
    const Game played = play(game.replay);
    const Figures figures = figures_of(played);
    const Size& size = figures.size;
    const Mode& mode = game.replay.mode;
    const bool won = figures.result == Result::won;
    const bool ranks = won && !game.assisted && !played.won_by_one_click();
    database
        .prepare(std::string("INSERT INTO games (") + game_columns +
                 ", high_score) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)")
        .with(game.date, game.replay.player, size.width, size.height, size.mines, stored_start(mode),
              mode.win_needs_marks, game.assisted, won, figures.time_ms, figures.bbbv, figures.bbbv_done,
              figures.openings, figures.clicks.left, figures.clicks.right, figures.clicks.chord,
              figures.flags_used, ranks)
        .next();
    const GameId id = database.last_id();
    database.prepare("INSERT INTO replays VALUES (?, ?)")
        .with(id, Statement::Blob{encode_replay(game.replay)})
        .next();
    if (ranks) unrank(database, scores_in(database, {size, mode}), high_score_places);
    return id;
}

// The table is optional, so that every release reads version 1.
void keep_receipt(Database& database, const base::Receipt& receipt) {
    database.execute("CREATE TABLE IF NOT EXISTS receipts (slot TEXT PRIMARY KEY, id TEXT) WITHOUT ROWID");
    database.prepare("REPLACE INTO receipts VALUES (?, ?)").with(receipt.slot, receipt.id).next();
}

bool has_receipt(Database& database, const base::Receipt& receipt) {
    return database.number("SELECT 1 FROM sqlite_master WHERE name = 'receipts'") != 0 &&
           database.number("SELECT 1 FROM receipts WHERE id = ?", receipt.id) != 0;
}

}  // namespace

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
        if (has_receipt(database, receipt)) return;
        for (const FinishedGame& game : games) last = insert_game(database, game);
        if (!receipt.slot.empty()) keep_receipt(database, receipt);
    });
    return stored ? last : 0;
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
    return read([&](Database& database) { return has_receipt(database, receipt); });
}

std::vector<Size> History::sizes() const {
    return read([](Database& database) {
        std::vector<Size> sizes;
        Statement rows = database.prepare("SELECT DISTINCT width, height, mines FROM games ORDER BY 1, 2, 3");
        while (rows.next()) sizes.push_back(Columns(rows).size());
        return sizes;
    });
}

std::vector<PastGame> History::games(std::optional<Size> size) const {
    return read([&](Database& database) {
        Statement rows = database.prepare(
            select_games(size ? "WHERE width = ? AND height = ? AND mines = ? ORDER BY id" : "ORDER BY id"));
        if (size) rows.with(size->width, size->height, size->mines);
        return read_games(rows);
    });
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

std::optional<int> History::place_for(const ScoreTable& table, base::Milliseconds time, GameId game) const {
    int place = 1;
    for (const PastGame& score : high_scores(table)) {
        if (score.id != game && score.figures.time_ms <= time) ++place;
    }
    return place <= high_score_places ? std::optional(place) : std::nullopt;
}

std::vector<PastGame> History::high_scores(const ScoreTable& table) const {
    return read([&](Database& database) { return scores_in(database, table); });
}

std::vector<ScoreTable> History::score_tables() const {
    return read([](Database& database) {
        std::vector<ScoreTable> tables;
        Statement rows = database.prepare(
            "SELECT DISTINCT width, height, mines, first_square, win_needs_marks FROM games "
            "INDEXED BY high_scores WHERE high_score ORDER BY 1, 2, 3, 4, 5");
        while (rows.next()) {
            Columns row(rows);
            tables.push_back({row.size(), row.mode()});
        }
        return tables;
    });
}

void History::reset_high_scores(std::optional<ScoreTable> table) const {
    transact(Access::write, [&](Database& database) {
        if (table) return unrank(database, scores_in(database, *table), 0);
        database.execute("UPDATE games SET high_score = 0 WHERE high_score");
    });
}

bool History::transact(Access access, const Work& work) const {
    return base::naming_file(path_, [&] {
        try {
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
    const std::int64_t version = database.number("PRAGMA user_version");
    if (version > history_version) {
        storage_->tell_of_newer_version(path_);
        return false;
    }
    // A history that is restored from a dump has its tables, but no version.
    if (version != history_version) {
        const bool is_new = database.number("SELECT count(*) FROM sqlite_master") == 0;
        if (is_new && access == Access::read) return false;
        if (is_new) database.execute(history_schema);
        database.prepare(select_games("JOIN replays USING (id)"));  // It throws for any other database.
        if (access == Access::write)
            database.execute("PRAGMA user_version = " + std::to_string(history_version));
    }
    work(database);
    database.execute("COMMIT");
    return true;
}

bool History::try_past_damage(Access access, const Work& work) const {
    // Another copy may have met the same damage and begun a new file, which must not be set aside.
    const base::FileLock lock(path_ + ".lock", base::FileLock::IfTaken::insist);
    try {
        return try_once(access, work);
    } catch (const DamagedDatabase& damage) {
        const std::string aside = storage_->set_aside(path_, damage.what());
        std::rename((base::follow_links(path_) + "-journal").c_str(), (aside + "-journal").c_str());
    }
    return try_once(access, work);
}

}  // namespace mined
