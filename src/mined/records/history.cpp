#include "mined/records/history.h"

#include <fmt/core.h>

#include <algorithm>

#include "base/rng.h"
#include "base/words.h"
#include "desk/records/game_records.h"
#include "mined/formats/reading.h"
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

constexpr const char* game_columns =
    "date, player, width, height, mines, first_square, win_needs_marks, grade, assisted, imported, result, "
    "time_ms, bbbv, bbbv_done, openings, left_clicks, right_clicks, chord_clicks, flags_used, zini, "
    "effective_clicks";

constexpr const char* in_table =
    "(width, height, mines, first_square, win_needs_marks, grade) = (?, ?, ?, ?, ?, ?)";
constexpr const char* player_ranks = "(NOT imported OR player IN (SELECT name FROM own_names WHERE ranks))";

// Takes a row's columns from left to right.
class Columns {
public:
    explicit Columns(const Statement& row) : row_(row) {}

    std::int64_t wide() { return row_.number(next_++); }
    int number() { return static_cast<int>(wide()); }
    bool flag() { return wide() != 0; }
    std::optional<int> number_if_any() {
        const bool is_null = row_.is_null(next_);
        const int found = number();
        return is_null ? std::nullopt : std::optional(found);
    }
    std::string text() { return row_.bytes(next_++); }
    Size size() { return {number(), number(), number()}; }
    Mode mode() { return {up_to(FirstSquare::no_guess), flag(), up_to(Grade::hard)}; }
    Result result() {
        const std::string word = text();
        if (word == "won") return Result::won;
        return word == "lost" ? Result::lost : Result::unfinished;
    }

private:
    template <typename Enum>
    Enum up_to(Enum last) {
        return static_cast<Enum>(std::clamp(number(), 0, static_cast<int>(last)));
    }

    const Statement& row_;
    int next_ = 0;
};

Statement& for_table(Statement&& statement, const ScoreTable& table) {
    const auto& [size, mode] = table;
    return statement.with(size.width, size.height, size.mines, static_cast<int>(mode.first_square),
                          mode.win_needs_marks, static_cast<int>(mode.grade));
}

Statement select_games(Database& database, const std::string& rest) {
    return database.prepare(
        fmt::format("SELECT id, {}, NOT imported OR player IN (SELECT name FROM own_names) FROM games {}",
                    game_columns, rest));
}

std::vector<PastGame> read_games(Statement& rows) {
    std::vector<PastGame> found;
    while (rows.next()) {
        Columns row(rows);
        PastGame& game = found.emplace_back();
        game.id = row.wide();
        game.date = row.wide();
        game.player = row.text();
        game.figures.size = row.size();
        game.mode = row.mode();
        game.assisted = row.flag();
        game.imported = row.flag();
        game.figures.result = row.result();
        game.figures.time_ms = std::clamp<std::int64_t>(row.wide(), 0, UINT32_MAX);
        game.figures.bbbv = row.number();
        game.figures.bbbv_done = row.number();
        game.figures.openings = row.number();
        game.figures.clicks = {row.number(), row.number(), row.number()};
        game.figures.flags_used = row.flag();
        game.figures.zini = row.number_if_any();
        game.figures.effective_clicks = row.number_if_any();
        game.is_own = row.flag();
    }
    return found;
}

std::vector<ScoreTable> tables_where(Database& database, const std::string& condition) {
    std::vector<ScoreTable> found;
    Statement rows = database.prepare(
        fmt::format("SELECT DISTINCT width, height, mines, first_square, win_needs_marks, grade FROM games "
                    "WHERE {} ORDER BY 1, 2, 3, 4, 6, 5",
                    condition));
    while (rows.next()) {
        Columns row(rows);
        found.push_back({row.size(), row.mode()});
    }
    return found;
}

GameId insert_game(Database& database, const PreparedGame& game, std::optional<std::int64_t> record) {
    const PastGame& past = game.past;
    const Figures& figures = past.figures;
    const Size& size = figures.size;
    database.change(
        fmt::format("INSERT INTO games ({}, record, fingerprint, ranks_by_time, ranks_otherwise) "
                    "VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
                    game_columns),
        past.date, past.player, size.width, size.height, size.mines, static_cast<int>(past.mode.first_square),
        past.mode.win_needs_marks, static_cast<int>(past.mode.grade), past.assisted, past.imported,
        to_text(figures.result), figures.time_ms, figures.bbbv, figures.bbbv_done, figures.openings,
        figures.clicks.left, figures.clicks.right, figures.clicks.chord, figures.flags_used, figures.zini,
        figures.effective_clicks, record, game.fingerprint, game.may_rank, game.may_rank);
    const GameId id = database.last_id();
    database.change("REPLACE INTO replays VALUES (?, ?)", id, Statement::Blob{game.bytes});
    return id;
}

// A copy in another format may say less than the original, so nothing is taken back.
void correct_imported_game(Database& database, GameId id, const PastGame& game, History::KnownGames known) {
    const auto set = [&](const char* columns, const auto& value) {
        database.change(fmt::format("UPDATE games SET {} WHERE id = ? AND imported", columns), value, id);
    };
    if (game.assisted) set("assisted = ?, ranks_by_time = 0, ranks_otherwise = 0", game.assisted);
    if (game.mode.first_square == FirstSquare::no_guess)
        set("first_square = ?", static_cast<int>(FirstSquare::no_guess));
    if (known == History::KnownGames::take_new_names && !game.player.empty()) set("player = ?", game.player);
}

GameId id_of_record(Database& database, std::int64_t record) {
    return database.number("SELECT id FROM games WHERE record = ?", record);
}

// Release 1.2.0 noted the last game that it stored from each file, but not which row that became.
bool has_receipt(Database& database, std::int64_t record) {
    return database.number("SELECT 1 FROM sqlite_master WHERE name = 'receipts'") != 0 &&
           database.number("SELECT 1 FROM receipts WHERE id = ?", desk::key_text(record)) != 0;
}

}  // namespace

PreparedGame::PreparedGame(const FinishedGame& game) : bytes(encode_replay(game.replay)) {
    const Game played = play(game.replay);
    past = {
        0, game.date, game.replay.player, game.replay.mode, game.assisted, figures_of(played), game.imported};
    fingerprint = fingerprint_of(played);
    may_rank = past.figures.result == Result::won && !game.assisted && !played.won_by_one_click();
}

void sort_as_played(std::vector<PastGame>& games) {
    const auto came_late = [](const PastGame& game) {
        return game.imported || game.figures.result == Result::unfinished;
    };
    if (std::ranges::any_of(games, came_late)) std::ranges::stable_sort(games, {}, &PastGame::date);
}

template <typename Query>
auto History::read(const Query& query) const {
    std::invoke_result_t<Query, Database&> found{};
    try_to_read([&](Database& database) { found = query(database); });
    return found;
}

GameId History::add(const FinishedGame& game, std::int64_t record) const {
    const PreparedGame prepared(game);
    GameId id = 0;
    write([&](Database& database) {
        if (has_receipt(database, record)) return;
        if (prepared.past.figures.result == Result::unfinished) {
            id = id_of_record(database, record);
        } else {
            database.change("DELETE FROM games WHERE record = ? AND result = 'unfinished'", record);
            id = database.number("SELECT id FROM games WHERE record = ? AND fingerprint = ?", record,
                                 prepared.fingerprint);
            database.change("UPDATE games SET player = ? WHERE id = ?", game.replay.player, id);
        }
        if (id == 0) id = insert_game(database, prepared, record);
    });
    return id;
}

std::set<std::int64_t> History::uncounted(std::set<std::int64_t> records) const {
    try_to_read([&](Database& database) {
        std::erase_if(records, [&](std::int64_t record) {
            return id_of_record(database, record) != 0 || has_receipt(database, record);
        });
    });
    return records;
}

int History::import(const std::vector<PreparedGame>& games, KnownGames known) const {
    int added = 0;
    write([&](Database& database) {
        added = 0;
        for (const PreparedGame& game : games) {
            if (const GameId id =
                    database.number("SELECT id FROM games WHERE fingerprint = ?", game.fingerprint)) {
                correct_imported_game(database, id, game.past, known);
            } else {
                insert_game(database, game, std::nullopt);
                ++added;
            }
        }
    });
    return added;
}

void History::remove(const std::vector<GameId>& games) const {
    write([&](Database& database) {
        Statement removal = database.prepare("DELETE FROM games WHERE id = ?");
        for (const GameId game : games) removal.with(game).next();
    });
}

std::vector<ScoreTable> History::tables_played() const {
    return read([](Database& database) { return tables_where(database, "TRUE"); });
}

std::vector<PastGame> History::games(std::optional<Size> size) const {
    std::vector<PastGame> found = read([&](Database& database) {
        if (!size) return read_games(select_games(database, "ORDER BY id").with());
        return read_games(select_games(database, "WHERE (width, height, mines) = (?, ?, ?) ORDER BY id")
                              .with(size->width, size->height, size->mines));
    });
    sort_as_played(found);
    return found;
}

Replay History::replay(GameId game) const {
    const auto found = read([&](Database& database) {
        Statement events = database.prepare("SELECT bytes FROM replays WHERE id = ?");
        return std::pair(read_games(select_games(database, "WHERE id = ?").with(game)),
                         events.with(game).next() ? events.bytes(0) : "");
    });
    if (found.first.empty()) throw base::Error(tr("That game is no longer in the history."));
    Replay replay = base::naming_file(path_, [&] { return decode_replay(found.second); });
    replay.player = found.first.front().player;
    replay.mode = found.first.front().mode;
    return replay;
}

std::vector<PlayerName> History::players() const {
    return read([&](Database& database) {
        std::vector<PlayerName> found;
        Statement rows = database.prepare(
            "SELECT player, count(*), sum(imported) FROM games GROUP BY player ORDER BY player COLLATE "
            "NOCASE");
        while (rows.next()) {
            Columns row(rows);
            found.push_back({row.text(), row.number(), row.number()});
        }
        return found;
    });
}

OwnNames History::own_names() const {
    return read([&](Database& database) {
        OwnNames own;
        for (Statement rows = database.prepare("SELECT name, ranks FROM own_names"); rows.next();) {
            own.names.insert(rows.bytes(0));
            own.enter_high_scores = rows.number(1) != 0;
        }
        return own;
    });
}

void History::set_own_names(const OwnNames& own) const {
    write([&](Database& database) {
        database.execute("DELETE FROM own_names");
        for (const std::string& name : own.names)
            database.change("INSERT INTO own_names VALUES (?, ?)", name, own.enter_high_scores);
    });
}

Places History::places_for(const ScoreTable& table, const Figures& figures, std::int64_t record) const {
    const GameId same = read([&](Database& database) { return id_of_record(database, record); });
    Places places;
    for (const Ranking ranking : {Ranking::time, Ranking::speed, Ranking::no_flags}) {
        if (ranking != Ranking::time && figures.time_ms == 0) continue;
        if (ranking == Ranking::no_flags && figures.flags_used) continue;
        int place = 1;
        for (const PastGame& score : high_scores(table, ranking)) {
            if (score.id != same && !beats(figures, score.figures, ranking)) ++place;
        }
        if (place <= high_score_places) places[ranking] = place;
    }
    return places;
}

std::vector<PastGame> History::high_scores(const ScoreTable& table, Ranking ranking) const {
    const char* order = "ranks_by_time ORDER BY time_ms";
    if (ranking == Ranking::speed)
        order = "ranks_otherwise AND time_ms > 0 ORDER BY 1.0 * bbbv_done / time_ms DESC";
    if (ranking == Ranking::no_flags)
        order = "ranks_otherwise AND time_ms > 0 AND NOT flags_used ORDER BY time_ms";
    const std::string rest =
        fmt::format("WHERE {} AND {} AND {}, id LIMIT {}", in_table, player_ranks, order, high_score_places);
    return read(
        [&](Database& database) { return read_games(for_table(select_games(database, rest), table)); });
}

std::vector<ScoreTable> History::score_tables() const {
    return read([&](Database& database) {
        return tables_where(database, fmt::format("(ranks_by_time OR ranks_otherwise) AND {}", player_ranks));
    });
}

// Imports that are not in the high scores are left as they are, for the day that the player ranks them.
void History::reset_high_scores(std::optional<ScoreTable> table) const {
    const std::string update =
        fmt::format("UPDATE games SET ranks_by_time = 0, ranks_otherwise = 0 WHERE {} AND {}",
                    table ? in_table : "TRUE", player_ranks);
    write([&](Database& database) {
        if (!table) return database.execute(update);
        for_table(database.prepare(update), *table).next();
    });
}

}  // namespace mined
