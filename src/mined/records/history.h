#pragma once

#include <functional>
#include <map>
#include <optional>
#include <stop_token>
#include <string>
#include <vector>

#include "base/database.h"
#include "base/receipt.h"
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

// Every finished game, and the high scores among them, in one SQLite file.
//
// Each call opens the file anew, so making a History costs nothing, any thread may use it, and it sees
// what other copies have stored. A write that fails throws a base::Error. A read that fails finds
// nothing, and the trouble is told once through `storage`.
class History {
public:
    // It waits so long for a lock that another program holds, and then any call throws base::FileInUse.
    History(base::Storage& storage, const std::string& folder, int patience_ms = 10'000)
        : storage_(&storage), path_(folder + "/mined-history.sqlite"), patience_ms_(patience_ms) {}

    History with_patience(int patience_ms) const;

    // All or none. Returns the last one's id, or 0 if the file is of a newer version or has the receipt
    // already. An unassisted win in the top five becomes a high score, unless one click won it.
    GameId add(const std::vector<FinishedGame>& games, const base::Receipt& receipt = {}) const;
    // All or none of those that it does not hold yet, under whatever name or date. Returns their number.
    int import(const std::vector<PreparedGame>& games) const;
    // Works out the figures that games stored by 1.1.0 lack, and stores them if it can. It may take minutes.
    void complete(std::vector<PastGame>& games, const std::stop_token& stop = {}) const;
    void complete_all(const std::stop_token& stop) const;
    void name(GameId game, const std::string& player) const;
    // Their high scores go with them.
    void remove(const std::vector<GameId>& games) const;

    bool has(const base::Receipt& receipt) const;
    // Each size and mode that has been played.
    std::vector<ScoreTable> tables_played() const;
    // In the order played.
    std::vector<PastGame> games(std::optional<Size> size = std::nullopt) const;
    // Throws a base::Error if the game is gone or its events are damaged.
    Replay replay(GameId game) const;

    // An equal figure ranks after. Give the game's id if it has one.
    Places places_for(const ScoreTable& table, const Figures& figures, GameId game = 0) const;
    // Best first.
    std::vector<PastGame> high_scores(const ScoreTable& table, Ranking ranking = Ranking::time) const;
    // Those that hold a score.
    std::vector<ScoreTable> score_tables() const;
    // Every ranking of one table, or of all. The games stay in the history.
    void reset_high_scores(std::optional<ScoreTable> table = std::nullopt) const;

private:
    enum class Access { read, write };
    using Work = std::function<void(Database&)>;

    // What `query` returns, or an empty value.
    template <typename Query>
    auto read(const Query& query) const;
    // `work` is one transaction. It may be run again, so it must start afresh. Returns whether it took
    // effect.
    bool transact(Access access, const Work& work) const;
    void complete_few(const std::vector<PastGame*>& games) const;
    bool try_once(Access access, const Work& work) const;
    bool try_past_damage(Access access, const Work& work) const;

    base::Storage* storage_;
    std::string path_;
    int patience_ms_;
};

}  // namespace mined
