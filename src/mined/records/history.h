#pragma once

#include <functional>
#include <map>
#include <optional>
#include <set>
#include <stop_token>
#include <string>
#include <vector>

#include "base/database.h"
#include "mined/rules/figures.h"

namespace base {
class Storage;
}  // namespace base

namespace mined {

using base::DamagedDatabase;
using base::Database;
using base::Statement;

using GameId = std::int64_t;

constexpr int high_score_places = 5;

// A game that will not be played on. If its replay is neither won nor lost, the player has deleted it or it
// has expired, and its date is that of its last move.
struct FinishedGame {
    Replay replay;  // its player is the name on a high score
    bool assisted = false;
    std::int64_t date = 0;
    bool imported = false;
};

// A game in the history, without its events.
struct PastGame {
    GameId id = 0;
    std::int64_t date = 0;
    std::string player;
    Mode mode;
    bool assisted = false;
    Figures figures;
    bool imported = false;
    // Played here, or imported under one of the player's own names.
    bool is_own = true;
};

// A game that has been played through and encoded, so that storing it holds the lock only briefly.
struct PreparedGame {
    explicit PreparedGame(const FinishedGame& game);

    PastGame past;
    std::string bytes;
    std::int64_t fingerprint = 0;
    bool may_rank = false;
};

// Times are ranked against others of the same size and mode.
struct ScoreTable {
    Size size;
    Mode mode;

    bool operator==(const ScoreTable&) const = default;
};

// What a table's wins are ranked by. Those without flags go by time.
enum class Ranking : std::uint8_t { time, speed, no_flags };
// From 1 to high_score_places, in each ranking that a win enters.
using Places = std::map<Ranking, int>;

struct PlayerName {
    std::string name;
    int games = 0;
    int imported_games = 0;
};

// The names on imported games that the player has said are theirs.
struct OwnNames {
    std::set<std::string> names;
    bool enter_high_scores = false;
};

// By date. Finished games that were all played here keep their order, even if the computer's clock was set
// back.
void sort_as_played(std::vector<PastGame>& games);

// Every game that has ended, and the high scores among them, in one SQLite file.
//
// Each call opens the file anew, so making a History costs nothing, any thread may use it, and it sees
// what other copies have stored. A write that is not stored throws a base::Error. A read that fails finds
// nothing, and the trouble is told once through `storage`.
class History {
public:
    // It waits so long for a lock that another program holds, and then any call throws base::FileInUse.
    History(base::Storage& storage, const std::string& folder, int patience_ms = 10'000)
        : storage_(&storage), path_(folder + "/mined-history.sqlite"), patience_ms_(patience_ms) {}

    const std::string& path() const { return path_; }
    History with_patience(int patience_ms) const;

    // Rewrites the file of an older release, in one transaction. With many games that takes long, and a stop
    // undoes it. Until it is done the file can be read, but a write may throw base::FileInUse.
    void upgrade(const std::stop_token& stop = {}) const;

    // `record` is the key of the saved game. A second call with it only changes the player's name, unless it
    // brings an ending that is not stored yet: of a game that was stored unfinished, or of another branch.
    GameId add(const FinishedGame& game, std::int64_t record) const;
    // Those of these keys that it has not counted.
    std::set<std::int64_t> uncounted(std::set<std::int64_t> records) const;
    // All or none of those that it does not hold yet, under whatever name or date. Returns their number.
    // Those that were imported before learn whether they were assisted or no-guess, which 1.2.0 did not
    // always see.
    enum class KnownGames : std::uint8_t { keep_names, take_new_names };
    int import(const std::vector<PreparedGame>& games, KnownGames known = KnownGames::keep_names) const;
    // Their high scores go with them.
    void remove(const std::vector<GameId>& games) const;

    // Each size and mode that has been played.
    std::vector<ScoreTable> tables_played() const;
    // In the order played.
    std::vector<PastGame> games(std::optional<Size> size = std::nullopt) const;
    // Throws a base::Error if the game is gone or its events are damaged.
    Replay replay(GameId game) const;

    // Sorted by name.
    std::vector<PlayerName> players() const;
    OwnNames own_names() const;
    void set_own_names(const OwnNames& own) const;

    // An equal figure ranks after. The game with that `record` is left out, so it may be stored already.
    Places places_for(const ScoreTable& table, const Figures& figures, std::int64_t record = 0) const;
    // The best five unassisted wins, but none that one click won.
    std::vector<PastGame> high_scores(const ScoreTable& table, Ranking ranking = Ranking::time) const;
    // Those that hold a score.
    std::vector<ScoreTable> score_tables() const;
    // Every ranking of one table, or of all. The games stay in the history.
    void reset_high_scores(std::optional<ScoreTable> table = std::nullopt) const;

private:
    using Work = std::function<void(Database&)>;

    // What `query` returns, or an empty value.
    template <typename Query>
    auto read(const Query& query) const;
    void try_to_read(const Work& work) const;
    // `work` is one transaction.
    void write(const Work& work) const;
    // `work` is run again if it finds the file damaged, so it must start afresh.
    void with_file(const Work& work) const;
    void refuse_if_newer(Database& database) const;

    base::Storage* storage_;
    std::string path_;
    int patience_ms_;
};

}  // namespace mined
