// The history's file: its tables, the upgrade from those of older releases, transactions and damage.
#include <fmt/core.h>

#include "base/files.h"
#include "base/storage.h"
#include "base/words.h"
#include "mined/records/history.h"
#include "mined/records/replay_bytes.h"

namespace mined {
namespace {

constexpr int history_version = 2;

// docs/mined-replays.md explains the columns. The events have a table of their own, so that listing games
// does not read them. Ids are never used again, because another copy may still show a deleted game.
constexpr const char* present_tables = R"(
    CREATE TABLE games (
        id INTEGER PRIMARY KEY AUTOINCREMENT, record INTEGER, fingerprint INTEGER,
        date INTEGER, player TEXT, width INTEGER, height INTEGER, mines INTEGER,
        first_square INTEGER, win_needs_marks INTEGER, grade INTEGER, assisted INTEGER, imported INTEGER,
        result TEXT, time_ms INTEGER, bbbv INTEGER, bbbv_done INTEGER, openings INTEGER,
        left_clicks INTEGER, right_clicks INTEGER, chord_clicks INTEGER, flags_used INTEGER,
        zini INTEGER, effective_clicks INTEGER, ranks_by_time INTEGER, ranks_otherwise INTEGER);
    CREATE TABLE IF NOT EXISTS replays (id INTEGER PRIMARY KEY, bytes BLOB);
    CREATE TABLE own_names (name TEXT PRIMARY KEY, ranks INTEGER);
    CREATE TABLE IF NOT EXISTS receipts (slot TEXT PRIMARY KEY, id TEXT) WITHOUT ROWID;
    CREATE INDEX games_by_record ON games (record);
    CREATE INDEX games_by_size ON games (width, height, mines);
    CREATE INDEX games_by_fingerprint ON games (fingerprint);
    CREATE TRIGGER replay_goes_too AFTER DELETE ON games BEGIN DELETE FROM replays WHERE id = old.id; END;
)";

// The rows of version 1 in today's columns. Its first_square went on from no-guess boards (2) to their
// grades. It marked the five best times, and looked up the other rankings among the wins that were not
// retired; a win that beats the best marked time was reset by 1.1.0, which retired none.
constexpr const char* older_rows = R"(
    SELECT id, NULL AS record, fingerprint, date, player, width, height, mines,
        min(first_square, 2) AS first_square, win_needs_marks, max(first_square - 2, 0) AS grade, assisted,
        ifnull(imported, 0) AS imported, iif(won, 'won', 'lost') AS result, time_ms, bbbv, bbbv_done, openings,
        left_clicks, right_clicks, chord_clicks, flags_used, zini, effective_clicks,
        iif(imported, won AND NOT assisted AND time_ms > 0, high_score) AS ranks_by_time,
        won AND NOT assisted AND (ifnull(imported, 0) OR (NOT ifnull(retired, 0) AND ifnull(time_ms >= (
            SELECT min(time_ms) FROM {games} AS best WHERE best.high_score
                AND (best.width, best.height, best.mines, best.first_square, best.win_needs_marks)
                    = (old.width, old.height, old.mines, old.first_square, old.win_needs_marks)
        ), 0))) AS ranks_otherwise
    FROM {games} AS old LEFT JOIN details USING (id)
)";

bool has_column(Database& database, const std::string& table, const std::string& column) {
    return database.number("SELECT 1 FROM pragma_table_info(?) WHERE name = ?", table, column) != 0;
}

// Only 1.2.0 made this table.
void provide_details(Database& database) {
    if (has_column(database, "details", "id")) return;
    database.execute(
        "CREATE TEMP TABLE details (id INTEGER PRIMARY KEY, zini, effective_clicks, fingerprint, imported, "
        "retired)");
}

// 1.1.0 stored neither these figures nor a fingerprint, so its games are played through.
void complete_older_games(Database& database, const std::stop_token& stop) {
    Statement rows =
        database.prepare("SELECT id, bytes FROM games CROSS JOIN replays USING (id) WHERE zini IS NULL");
    Statement update =
        database.prepare("UPDATE games SET zini = ?, effective_clicks = ?, fingerprint = ? WHERE id = ?");
    while (!stop.stop_requested() && rows.next()) {
        std::optional<PreparedGame> game;
        try {
            game.emplace(FinishedGame{decode_replay(rows.bytes(1))});
        } catch (const base::Error&) {
            continue;  // Its events are damaged, but its time and result still count.
        }
        const Figures& figures = game->past.figures;
        update.with(figures.zini, figures.effective_clicks, game->fingerprint, rows.number(0)).next();
    }
}

void upgrade_tables(Database& database, const std::stop_token& stop) {
    provide_details(database);
    database.execute("ALTER TABLE games RENAME TO older_games; DROP INDEX IF EXISTS games_by_size");
    database.execute(present_tables);
    database.execute("UPDATE sqlite_sequence SET name = 'games' WHERE name = 'older_games'");
    database.execute("INSERT INTO games " + fmt::format(older_rows, fmt::arg("games", "older_games")));
    database.execute("DROP TABLE older_games; DROP TABLE details");
    complete_older_games(database, stop);
}

enum class Version : std::uint8_t { empty, older, present, newer };

// It goes by the tables, because a history that is restored from a dump has no version.
Version version_of(Database& database) {
    if (database.number("PRAGMA user_version") > history_version) return Version::newer;
    if (database.number("SELECT count(*) FROM sqlite_master") == 0) return Version::empty;
    return has_column(database, "games", "record") ? Version::present : Version::older;
}

// Changes nothing in the file, which may be read-only. Returns false if there is nothing to read.
bool prepare_to_read(Database& database) {
    const Version version = version_of(database);
    if (version == Version::older) {
        // A temporary view hides the file's table of the same name.
        provide_details(database);
        database.execute("CREATE TEMP VIEW games AS " +
                         fmt::format(older_rows, fmt::arg("games", "main.games")));
        database.execute("CREATE TEMP TABLE own_names (name, ranks)");
    }
    return version != Version::empty;
}

// After a stop the transaction must not be committed.
void prepare_to_write(Database& database, const std::stop_token& stop) {
    const Version version = version_of(database);
    if (version == Version::empty) database.execute(present_tables);
    if (version == Version::older) upgrade_tables(database, stop);
    database.execute(fmt::format("PRAGMA user_version = {}", history_version));
}

bool upgrade_takes_long(Database& database) {
    constexpr int most_games_at_once = 200;
    return version_of(database) == Version::older &&
           database.number("SELECT count(*) FROM games") > most_games_at_once;
}

}  // namespace

History History::with_patience(int patience_ms) const {
    History other = *this;
    other.patience_ms_ = patience_ms;
    return other;
}

void History::with_file(const Work& work) const {
    const auto finds_damage = [&](Database& database) -> std::optional<std::string> {
        try {
            work(database);
            return std::nullopt;
        } catch (const DamagedDatabase& damage) {
            return damage.what();
        }
    };
    base::naming_file(path_, [&] {
        if (Database database(path_, patience_ms_); !finds_damage(database)) return;
        {
            // Look again under the lock: another copy may have met the same damage and begun a new history.
            Database database(path_, patience_ms_);
            database.lock();
            const std::optional<std::string> damage = finds_damage(database);
            if (!damage) return;
            const std::string aside = base::name_for_damaged(path_);
            database.move_content_to(aside);
            storage_->tell_once(
                tr("{file} is damaged ({cause}). It has been kept as {new_name}.",
                   {{"file", path_}, {"cause", *damage}, {"new_name", base::file_name(aside)}}));
        }
        Database emptied(path_, patience_ms_);
        work(emptied);
    });
}

void History::refuse_if_newer(Database& database) const {
    if (version_of(database) == Version::newer)
        throw base::FileError(path_, tr("it is from a newer version of the game, so it is left alone"));
}

void History::try_to_read(const Work& work) const {
    if (!base::exists(path_)) return;
    try {
        with_file([&](Database& database) {
            database.execute("BEGIN");
            refuse_if_newer(database);
            if (prepare_to_read(database)) work(database);
        });
    } catch (const base::FileInUse&) {
        throw;
    } catch (const base::Error& error) {
        storage_->tell_once(tr("The history cannot be read.\n{cause}", {{"cause", error.what()}}));
    }
}

void History::write(const Work& work) const {
    base::make_folders(base::folder_of(path_));
    with_file([&](Database& database) {
        database.begin_writing();
        refuse_if_newer(database);
        // Saved games wait behind this write, so a long upgrade is left to upgrade().
        if (upgrade_takes_long(database)) throw base::FileInUse(path_);
        prepare_to_write(database, {});
        work(database);
        database.commit();
    });
}

void History::upgrade(const std::stop_token& stop) const {
    if (!base::exists(path_)) return;
    with_file([&](Database& database) {
        if (version_of(database) != Version::older) return;
        database.begin_writing();
        refuse_if_newer(database);
        prepare_to_write(database, stop);
        if (!stop.stop_requested()) database.commit();
    });
}

}  // namespace mined
