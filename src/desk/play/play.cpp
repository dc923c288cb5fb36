#include "desk/play/play.h"

#include <algorithm>
#include <utility>

#include "base/words.h"

namespace desk {

Play::Play(Host host, RecordFormat format)
    : host_(std::move(host)),
      records_(std::make_shared<GameRecords>(host_.storage, host_.state_folder, std::move(format))) {
    records_->on_failure_changed = [this, scope = host_.scope] {
        scope.post([this] { on_saving_changed(); });
    };
}

bool Play::resume_last_game() {
    const auto record = records_->take_last_shown();
    records_->tidy();
    if (record) show(*record, Stage::under_way);
    // A kill may have come between the last move and the counting.
    if (record && stage() == Stage::over) save();
    return record.has_value();
}

void Play::show(const Record& record, Stage stored) {
    id_ = record.id;
    stored_ = stored;
    record.read([this](const base::XmlElement& root) { resume(root); });
}

void Play::save() {
    const Stage stage_now = stage();
    if (stage_now == stored_ && (stage_now == Stage::untouched || stage_now == Stage::over)) return;
    if (std::exchange(stored_, stage_now) == Stage::over) id_ = GameRecords::new_id();
    if (stage_now == Stage::untouched) return records_->store(id_, Shelf::shown, 0, nullptr);
    if (stage_now != Stage::set_up) shelve_previous();
    records_->store(id_, stage_now == Stage::over ? Shelf::ended : Shelf::shown, next_date(), saved_form());
}

// No two are the same, so that the order of the games is never in doubt.
base::Milliseconds Play::next_date() {
    return last_date_ = std::max(last_date_ + 1, host_.unix_ms());
}

void Play::put_away() {
    save();
    if (stored_ == Stage::passing) {
        records_->store(id_, Shelf::shown, 0, nullptr);
        stored_ = Stage::over;
    }
    if (stored_ != Stage::untouched) {
        shelve_previous();
        previous_ = {id_, stored_, is_brief() ? Shelf::brief : Shelf::waiting, next_date(), saved_form()};
    }
    id_ = GameRecords::new_id();
    stored_ = Stage::untouched;
}

void Play::shelve_previous() {
    const auto previous = std::exchange(previous_, std::nullopt);
    if (previous && previous->stage != Stage::over)
        records_->store(previous->id, previous->later_shelf, previous->last_played, previous->write);
}

void Play::bring_back() {
    if (!can_bring_back()) return;
    const Previous previous = *std::exchange(previous_, std::nullopt);
    put_away();
    shelve_previous();
    show({.id = previous.id, .xml = records_->file_of(previous.id, Shelf::shown).text(previous.write)},
         previous.stage);
    follow_resume();
}

std::function<std::vector<Record>()> Play::unfinished_games() const {
    return [records = records_, shown = id_] {
        std::vector<Record> games = records->list();
        std::erase_if(games, [shown](const Record& game) { return game.id == shown; });
        return games;
    };
}

void Play::list_unfinished(base::Task& task, std::function<void(std::vector<Record>)> done) const {
    task.start_after_writes(
        host_.storage, [list = unfinished_games()](const std::stop_token&) { return list(); },
        std::move(done));
}

void Play::take_up(RecordId id) {
    if (previous_ && previous_->id == id && can_bring_back()) return bring_back();
    const auto take = [records = records_, id](const std::stop_token&) { return records->take(id); };
    taking_.start_after_writes(host_.storage, take, [this](const std::optional<Record>& record) {
        if (!record) throw base::Error(tr("That game is open in another window, or it has been deleted."));
        put_away();
        shelve_previous();
        show(*record, Stage::under_way);
        follow_resume();
        save();
    });
}

void Play::discard(RecordId id) {
    if (previous_ && previous_->id == id) previous_.reset();
    records_->discard(id);
}

void Play::change_pause(bool& cause, bool value) {
    const bool was_paused = paused();
    cause = value;
    if (paused() != was_paused) follow_pause();
}

}  // namespace desk
