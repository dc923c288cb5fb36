#include "mined/play/scorekeeper.h"

#include <algorithm>
#include <cstdio>

#include "base/files.h"
#include "base/words.h"
#include "mined/records/saved_game.h"
#include "mined/rules/game.h"

namespace mined {

std::optional<FinishedGame> game_to_count(const desk::Record& record) {
    SavedGame saved = record.read(read_saved_game);
    const Game game = play(saved.replay, saved.size);
    const std::vector<Move>& moves = game.moves();
    const bool went_past_opening =
        moves.end() - std::ranges::find(moves, Move::Kind::uncover, &Move::kind) > 1;
    if (saved.counted || saved.set_up || (game.field().result() == Result::unfinished && !went_past_opening))
        return std::nullopt;
    return FinishedGame{std::move(saved.replay), saved.assisted, record.last_played / 1000};
}

std::vector<PastGame> waiting_games(const History& history, const std::vector<desk::Record>& records) {
    std::set<desk::GameKey> keys;
    for (const desk::Record& record : records) keys.insert(record.game);
    keys = history.uncounted(keys);
    std::vector<PastGame> games;
    for (const desk::Record& record : records) {
        const auto game = game_to_count(record);
        if (!game || keys.erase(record.game) == 0) continue;
        PastGame past = PreparedGame(*game).past;
        if (past.figures.result == Result::unfinished) games.push_back(std::move(past));
    }
    return games;
}

// The patience is enough for another copy to finish a write.
Scorekeeper::Scorekeeper(desk::Host host)
    : host_(std::move(host)), history_(host_.storage, host_.data_folder, 40) {}

desk::RecordFormat Scorekeeper::record_format() const {
    const auto count = [*this](const desk::Record& record, desk::GameRecords&) {
        const auto game = game_to_count(record);
        if (!game) return;
        history_.add(*game, record.game);
        tell_of_change();
    };
    return {"mined", saved_game_version, work_in, count};
}

void Scorekeeper::adopt_old_finished_games() const {
    const std::string folder = host_.state_folder + "/mined-finished/";
    if (!base::is_folder(folder)) return;
    change([&storage = host_.storage, folder](const History& history) {
        if (!base::is_folder(folder)) return;  // Another copy has been quicker.
        for (const std::string& name : base::list_folder(folder)) {
            FinishedGame game;
            const auto read = [&](const base::XmlElement& root) {
                const SavedGame saved = read_saved_game(root);
                game = {saved.replay, saved.assisted, base::number_attribute(root, "date", 0, INT64_MAX)};
                game.replay.player = base::attribute(root, "player");
            };
            const base::StoredFile file{folder + name, "mined-finished", 2};
            if (!name.ends_with(".xml") || file.load(storage, read) != base::StoredFile::Found::read)
                continue;
            history.add(game, desk::parse_key(base::stem_of(name)));
            std::remove(file.path.c_str());
        }
        std::remove(folder.c_str());
    });
}

void Scorekeeper::change(std::function<void(const History&)> work) const {
    host_.storage.later("", [*this, work = std::move(work)] {
        work(history_);
        tell_of_change();
    });
}

void HistoryUpgrade::start() {
    if (!base::exists(keeper_.history().path())) return;
    const auto is_locked_out = [history = keeper_.history().with_patience(500)](const std::stop_token& stop) {
        try {
            history.upgrade(stop);
            return false;
        } catch (const base::FileInUse&) {
            return true;
        } catch (const base::Error& error) {
            throw base::Error(
                tr("Your history could not be upgraded for this version. Nothing is lost, and the game will "
                   "try again when it next starts.\n{cause}",
                   {{"cause", error.what()}}));
        }
    };
    task_.start(is_locked_out, [this](bool locked_out) {
        if (locked_out) pause_.start(1000);
    });
}

}  // namespace mined
