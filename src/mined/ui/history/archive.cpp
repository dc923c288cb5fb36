#include "mined/ui/history/archive.h"

#include "base/error.h"
#include "base/files.h"
#include "mined/formats/reading.h"
#include "mined/ui/history/high_scores_dialog.h"
#include "mined/ui/history/replay_window.h"
#include "mined/ui/history/save_dialog.h"
#include "mined/ui/history/statistics_window.h"
#include "mined/ui/settings.h"
#include "pm/core/program.h"
#include "pm/dialogs/file_dialog.h"
#include "pm/dialogs/messages.h"
#include "pm/platform/clipboard.h"

namespace mined {

Archive::Archive(pm::Window& window, Play& play, std::function<void(Replay)> play_from,
                 std::function<void()> pause)
    : window_(window), play_(play), play_from_(std::move(play_from)), pause_(std::move(pause)) {}

void Archive::choose_and_open() {
    const auto chosen = [this](const std::string& path) {
        // Read now, so that the dialog stays for a bad file; shown later, so that the dialog's closing does
        // not raise the main window over the viewer.
        pm::program().loop.post([this, path, file = open_game_file(path)] { take(path, file); });
    };
    const std::vector<std::string> endings{".avf", ".rmv", ".evf", ".rawvf", ".mbf", ".abf", ".txt"};
    pm::choose_file(window_, {"Open Replay or Board", endings}, chosen);
}

void Archive::open(const std::string& path) {
    take(path, open_game_file(path));
}

void Archive::take(const std::string& source, GameFile file) {
    base::naming_file(source, [&] {
        file.is_board() ? play_from_(std::move(file.replay))
                        : watch(base::file_name(source), std::move(file));
    });
}

void Archive::watch(const std::string& name, GameFile file) {
    const std::string player = clean_name(file.replay.player);
    auto& viewer = pm::create<ReplayWindow>(
        clean_name(name) + (player.empty() ? "" : " - " + player), std::move(file),
        [this](pm::Window& asker, Replay replay) { play_on(asker, std::move(replay)); });
    viewer.open_over(viewer_ ? *viewer_.get() : window_);
    viewer_.close();
    viewer_ = viewer;
    // Else the time spent watching would count against the game in progress.
    if (play_.session().clock_runs()) pause_();
}

void Archive::paste() {
    pm::paste_text(window_.scope(), [this](const std::string& text) {
        // A file manager copies a file as its address.
        if (text.starts_with("file:")) return open(pm::dropped_path(text));
        const std::string source = "Clipboard";
        take(source, base::naming_file(source, [&] { return parse_game_file(text); }));
    });
}

GameFile Archive::present_game() const {
    const Session& session = play_.session();
    GameFile file{session.replay(), {}, session.assisted() || !session.is_over()};
    file.replay.player = pm::settings().get(setting::player);
    return file;
}

void Archive::save_as() {
    // The file shows where the mines are.
    save_game_as(
        window_, [this] { return present_game(); }, [this] { play_.mark_assisted(); });
}

void Archive::play_on(pm::Window& viewer, Replay replay) {
    const auto start = [this, replay = std::move(replay)] {
        play_from_(replay);
        viewer_.close();
        window_.activate();
    };
    if (play_.session().is_over() || !play_.session().game().started()) return start();
    pm::confirm(viewer, "Play On", "replay-play-on"_topic,
                "Give up the game in progress, and play on from this moment instead?", "~Play on", start);
}

HistoryLink Archive::link() {
    // The game that has just ended may still be on its way.
    pm::program().storage.flush();
    const History history(pm::program().storage);
    const auto watch_past = [this, history](const PastGame& game) {
        watch(base::local_date_and_time(game.date), {history.replay(game.id), {}, game.assisted});
    };
    return {history, watch_past, [this] { history_changed(); }};
}

void Archive::show_statistics() {
    if (statistics_) {
        statistics_->reload();
        return statistics_->activate();
    }
    statistics_ = pm::create<StatisticsWindow>(link(), play_.field().size());
    statistics_->open_at(window_.on_screen().centred(statistics_->natural_size()));
}

void Archive::show_high_scores() {
    high_scores_.close();
    const ScoreTable table{play_.field().size(),
                           play_.session().assisted() ? setting::mode() : play_.session().replay().mode};
    high_scores_ = pm::create<HighScoresDialog>(window_, link(), table);
    high_scores_->open();
}

void Archive::history_changed() {
    if (!statistics_ && !high_scores_) return;
    pm::program().storage.later("history-changed", [statistics = statistics_, high_scores = high_scores_] {
        pm::program().loop.post([statistics, high_scores] {
            if (statistics) statistics->reload();
            if (high_scores) high_scores->reload();
        });
    });
}

}  // namespace mined
