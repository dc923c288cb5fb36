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
    const bool resumed = records_->take_last_shown(
        [this](const Record& record, const base::XmlElement& root) { show(record, Stage::under_way, root); });
    records_->tidy();
    if (!resumed) begin_record();
    // A kill may have come between the last move and the counting.
    if (resumed && stage() == Stage::over) save();
    return resumed;
}

void Play::begin_record() {
    record_ = {.id = GameRecords::new_id(), .game = GameRecords::new_id()};
    stored_ = Stage::untouched;
}

void Play::show(const Record& record, Stage stored, const base::XmlElement& root) {
    record_ = {.id = record.id, .game = record.game};
    stored_ = stored;
    resume(root);
}

void Play::go_on_with(const Record& record, Stage stored) {
    record.read([&](const base::XmlElement& root) { show(record, stored, root); });
    follow_resume();
}

// No two dates are the same, so that the order of the games is never in doubt.
GameRecords::Change Play::as_change(Shelf shelf) {
    last_date_ = std::max(last_date_ + 1, host_.unix_ms());
    return {{record_.id, shelf, last_date_, record_.game}, saved_form()};
}

void Play::save() {
    const Stage stage_now = stage();
    if (stage_now == stored_ && (stage_now == Stage::untouched || stage_now == Stage::over)) return;
    if (std::exchange(stored_, stage_now) == Stage::over) record_.id = GameRecords::new_id();
    if (stage_now == Stage::untouched) return records_->remove(record_.id);
    if (stage_now != Stage::set_up) shelve_previous();
    GameRecords::Change change = as_change(stage_now == Stage::over ? Shelf::ended : Shelf::shown);
    if (stage_now == Stage::over) last_ending_ = change.record;
    records_->store(std::move(change));
}

void Play::leave() {
    save();
    if (!previous_ || previous_->stage == Stage::over || !is_new_game()) return;
    records_->shelve(previous_->shelved.record.id, previous_->shelved.record.shelf);
}

void Play::put_away() {
    save();
    if (stored_ == Stage::passing) {
        records_->remove(record_.id);
        stored_ = Stage::over;
    }
    if (stored_ != Stage::untouched) {
        shelve_previous();
        previous_ = {stored_, as_change(is_brief() ? Shelf::brief : Shelf::waiting)};
    }
    begin_record();
}

void Play::shelve_previous() {
    const auto previous = std::exchange(previous_, std::nullopt);
    if (previous && previous->stage != Stage::over) records_->store(previous->shelved);
}

void Play::bring_back() {
    if (!can_bring_back()) return;
    const Previous previous = *std::exchange(previous_, std::nullopt);
    put_away();
    shelve_previous();
    go_on_with(records_->with_text(previous.shelved), previous.stage);
}

std::function<std::vector<Record>()> Play::unfinished_games() const {
    return [records = records_, shown = record_.id] {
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
    if (previous_ && previous_->shelved.record.id == id && can_bring_back()) return bring_back();
    const auto take = [records = records_, id](const std::stop_token&) { return records->take(id); };
    taking_.start_after_writes(host_.storage, take, [this](const std::optional<Record>& record) {
        if (!record) throw base::Error(tr("That game is open in another window, or it has been deleted."));
        put_away();
        shelve_previous();
        go_on_with(*record, Stage::under_way);
        save();
    });
}

void Play::discard(RecordId id) {
    if (previous_ && previous_->shelved.record.id == id) previous_.reset();
    records_->discard(id);
}

bool Play::add_rescued(const std::vector<RescuedGame>& games) {
    shelve_previous();
    bool shown = false;
    for (RescuedGame game : games) {
        if (stored_ != Stage::over &&
            records_->replaces(game, records_->with_text(as_change(Shelf::shown)))) {
            game.record.id = record_.id;
            go_on_with(game.record, Stage::under_way);
            save();
            shown = true;
        } else {
            records_->add(std::move(game));
        }
    }
    return shown;
}

void Play::change_pause(bool& cause, bool value) {
    const bool was_paused = paused();
    cause = value;
    if (paused() != was_paused) follow_pause();
}

}  // namespace desk
