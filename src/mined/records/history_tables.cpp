#include "mined/records/history_tables.h"

namespace mined::tables {
namespace {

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

// What 1.1.0 does not know stands apart, so that it goes on using the file and keeps this too. A game that it
// stored has no ZiNi here until History::complete() comes to it. A retired win ranks by neither speed nor
// flags.
constexpr const char* details_table = R"( details (
    id INTEGER PRIMARY KEY, zini INTEGER, effective_clicks INTEGER, fingerprint INTEGER,
    imported INTEGER NOT NULL DEFAULT 0, retired INTEGER NOT NULL DEFAULT 0);
)";
constexpr const char* details_upkeep = R"(
    CREATE INDEX details_by_fingerprint ON details (fingerprint);
    CREATE TRIGGER details_go_too AFTER DELETE ON games BEGIN DELETE FROM details WHERE id = old.id; END;
)";

constexpr const char* game_columns =
    "date, player, width, height, mines, first_square, win_needs_marks, assisted, won, time_ms, bbbv, "
    "bbbv_done, openings, left_clicks, right_clicks, chord_clicks, flags_used";

constexpr const char* in_table =
    "width = ?1 AND height = ?2 AND mines = ?3 AND first_square = ?4 AND win_needs_marks = ?5";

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
    std::optional<int> number_if_any() {
        const int found = number();
        return found < 0 ? std::nullopt : std::optional(found);
    }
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

Statement& for_table(Statement&& statement, const ScoreTable& table) {
    return statement.with(table.size.width, table.size.height, table.size.mines, stored_start(table.mode),
                          table.mode.win_needs_marks);
}

bool has_table(Database& database, const std::string& name) {
    return database.number("SELECT 1 FROM sqlite_master WHERE name = ?", name) != 0;
}

void unrank(Database& database, const ScoreTable& table, std::size_t from) {
    const std::vector<PastGame> scores = high_scores(database, table, Ranking::time);
    for (std::size_t place = from; place < scores.size(); ++place)
        database.prepare("UPDATE games SET high_score = 0 WHERE id = ?").with(scores[place].id).next();
}

}  // namespace

bool prepare(Database& database, bool writing) {
    // A history that is restored from a dump has its tables, but no version.
    if (database.number("PRAGMA user_version") != history_version) {
        const bool is_new = database.number("SELECT count(*) FROM sqlite_master") == 0;
        if (is_new && !writing) return false;
        if (is_new) database.execute(history_schema);
        database.prepare(std::string("SELECT bytes, ") + game_columns +
                         " FROM games JOIN replays USING (id)");
        if (writing) database.execute("PRAGMA user_version = " + std::to_string(history_version));
    }
    if (!has_table(database, "details")) {
        database.execute(writing ? std::string("CREATE TABLE") + details_table + details_upkeep
                                 : std::string("CREATE TEMP TABLE") + details_table);
    }
    return true;
}

Statement select_games(Database& database, const std::string& rest) {
    return database.prepare(std::string("SELECT id, ") + game_columns +
                            ", ifnull(zini, -1), ifnull(effective_clicks, -1), imported "
                            "FROM games LEFT JOIN details USING (id) " +
                            rest);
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
        game.figures.zini = row.number_if_any();
        game.figures.effective_clicks = row.number_if_any();
        game.imported = row.flag();
    }
    return games;
}

std::vector<ScoreTable> score_tables(Database& database, const std::string& rest) {
    std::vector<ScoreTable> found;
    Statement rows =
        database.prepare("SELECT DISTINCT width, height, mines, first_square, win_needs_marks FROM games " +
                         rest + " ORDER BY 1, 2, 3, 4, 5");
    while (rows.next()) {
        Columns row(rows);
        found.push_back({row.size(), row.mode()});
    }
    return found;
}

GameId insert_game(Database& database, const PreparedGame& game) {
    const PastGame& past = game.past;
    const Figures& figures = past.figures;
    const Size& size = figures.size;
    database
        .prepare(std::string("INSERT INTO games (") + game_columns +
                 ", high_score) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)")
        .with(past.date, past.player, size.width, size.height, size.mines, stored_start(past.mode),
              past.mode.win_needs_marks, past.assisted, figures.result == Result::won, figures.time_ms,
              figures.bbbv, figures.bbbv_done, figures.openings, figures.clicks.left, figures.clicks.right,
              figures.clicks.chord, figures.flags_used, game.may_rank)
        .next();
    const GameId id = database.last_id();
    database.prepare("INSERT INTO replays VALUES (?, ?)").with(id, Statement::Blob{game.bytes}).next();
    store_details(database, id, game);
    if (game.may_rank) unrank(database, {size, past.mode}, high_score_places);
    return id;
}

void store_details(Database& database, GameId id, const PreparedGame& game) {
    const Figures& figures = game.past.figures;
    database
        .prepare(
            "INSERT INTO details SELECT id, ?2, ?3, ?4, ?5, 0 FROM games WHERE id = ?1 "
            "ON CONFLICT DO UPDATE SET zini = ?2, effective_clicks = ?3, fingerprint = ?4")
        .with(id, figures.zini.value_or(0), figures.effective_clicks.value_or(0), game.fingerprint,
              game.past.imported)
        .next();
}

// The best times are marked rows. The other rankings are looked up, so they hold the wins of 1.1.0 too; but
// not one that beats the best time, since that was reset there.
std::vector<PastGame> high_scores(Database& database, const ScoreTable& table, Ranking ranking) {
    const std::string marked =
        std::string("FROM games INDEXED BY high_scores WHERE high_score AND ") + in_table;
    const std::string wins =
        std::string("WHERE ") + in_table +
        " AND won AND NOT assisted AND NOT ifnull(imported OR retired, 0) AND time_ms > 0"
        " AND time_ms >= (SELECT min(time_ms) " +
        marked + ")";
    const std::string first = ", id LIMIT " + std::to_string(high_score_places);
    const std::string rest =
        ranking == Ranking::time    ? "WHERE id IN (SELECT id " + marked + ") ORDER BY time_ms, id"
        : ranking == Ranking::speed ? wins + " ORDER BY 1.0 * bbbv_done / time_ms DESC" + first
                                    : wins + " AND NOT flags_used ORDER BY time_ms" + first;
    return read_games(for_table(select_games(database, rest), table));
}

void reset_high_scores(Database& database, const ScoreTable& table) {
    unrank(database, table, 0);
    for_table(database.prepare(
                  std::string("INSERT INTO details (id, retired) SELECT id, 1 FROM games WHERE won AND ") +
                  in_table + " ON CONFLICT DO UPDATE SET retired = 1"),
              table)
        .next();
}

// The table is optional, so that every release reads version 1.
void keep_receipt(Database& database, const base::Receipt& receipt) {
    database.execute("CREATE TABLE IF NOT EXISTS receipts (slot TEXT PRIMARY KEY, id TEXT) WITHOUT ROWID");
    database.prepare("REPLACE INTO receipts VALUES (?, ?)").with(receipt.slot, receipt.id).next();
}

bool has_receipt(Database& database, const base::Receipt& receipt) {
    return has_table(database, "receipts") &&
           database.number("SELECT 1 FROM receipts WHERE id = ?", receipt.id) != 0;
}

}  // namespace mined::tables
