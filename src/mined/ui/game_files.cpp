#include "mined/ui/game_files.h"

#include "base/files.h"
#include "mined/formats/reading.h"
#include "mined/play/opened_file.h"
#include "mined/play/settings.h"
#include "mined/ui/history/import_dialog.h"
#include "mined/ui/history/replay_window.h"
#include "pm/core/program.h"
#include "pm/dialogs/messages.h"
#include "pm/platform/clipboard.h"

namespace mined {

GameFile ready_file(const std::string& source, std::string_view bytes, const std::string& encoding,
                    const std::stop_token& stop) {
    return base::naming_file(
        source, [&] { return set_up(parse_game_file(bytes, encoding), base::fresh_seed(), stop); });
}

void GameFiles::choose(pm::Window& owner, pm::FileRequest request,
                       const std::function<Job(const std::string& path)>& job_for) {
    pm::choose_file(owner, request, [=, this, asker = pm::Ref(owner)](const std::string& path) mutable {
        request.suggestion = path;
        const auto work = [=, this, job = job_for(path)](const std::stop_token&) -> Action {
            try {
                return job();
            } catch (const base::Error& error) {
                return [=, this, cause = std::string(error.what())] {
                    if (asker) choose(*asker.get(), request, job_for);
                    pm::show_message(asker ? asker->front() : window_.front(), cause, pm::Severity::error);
                };
            }
        };
        base::Task& task = request.saving ? saving_ : reading_;
        task.start(work, [](const Action& rest) { rest(); });
        tell_if_slow(task, path + (request.saving ? " is not saved yet" : " is not open yet"));
    });
}

void GameFiles::tell_if_slow(const base::Task& task, const std::string& trouble) {
    const auto tell = [this, &task, trouble] {
        if (!task.running()) return;
        pm::show_message(
            window_.front(),
            trouble + ": it does not answer. The game waits for it until you exit, and you can play on.",
            pm::Severity::warning);
    };
    patience_.emplace(window_.scope(), tell).start(3000);
}

void GameFiles::choose_and_open() {
    std::vector<std::string> endings(replay_endings.begin(), replay_endings.end());
    endings.insert(endings.end(), {".mbf", ".abf", ".mine", ".txt"});
    choose(window_, {"Open Replay or Board", endings}, [this](const std::string& path) {
        return [this, path, encoding = pm::settings().get(setting::encoding)] {
            return std::bind_front(&GameFiles::take, this, path,
                                   ready_file(path, read_game_bytes(path), encoding));
        };
    });
}

void GameFiles::open(const std::string& path, const std::string& encoding) {
    if (base::is_folder(path)) return import({path});
    read(
        path, [path] { return read_game_bytes(path); },
        encoding.empty() ? pm::settings().get(setting::encoding) : encoding);
}

void GameFiles::read(const std::string& source, std::function<std::string()> bytes,
                     const std::string& encoding) {
    reading_.start([=, bytes = std::move(bytes)](
                       const std::stop_token& stop) { return ready_file(source, bytes(), encoding, stop); },
                   [this, source](GameFile file) { take(source, std::move(file)); });
    tell_if_slow(reading_, source + " is not open yet");
}

void GameFiles::choose_and_import() {
    const pm::FileRequest request{.title = "Import a Folder or a Replay",
                                  .endings = {replay_endings.begin(), replay_endings.end()},
                                  .folders_too = true};
    pm::choose_file(window_, request, [this](const std::string& path) {
        // Once the file dialog has closed, and given the keys back.
        window_.scope().post([this, path] { import({path}); });
    });
}

void GameFiles::import(std::vector<std::string> paths) {
    pm::create<ImportDialog>(window_, play_.scorekeeper(), std::move(paths)).open();
}

void GameFiles::play_from(Replay replay) {
    require_fit_(replay.board.size());
    play_.play_from(std::move(replay));
}

void GameFiles::take(const std::string& source, GameFile file) {
    const std::string warning = file.warning;
    const bool is_board = file.is_board();
    // Else a hint on the copy could be taken back to the game by Undo.
    if (play_.game().started() && file.position == play_.field().position()) play_.mark_assisted();
    base::naming_file(source, [&] {
        is_board ? play_from(std::move(file.replay)) : watch(base::file_name(source), std::move(file));
    });
    if (!warning.empty())
        pm::show_message(is_board ? window_.front() : *viewer_.get(), source + ": " + warning + ".",
                         pm::Severity::warning);
}

void GameFiles::watch(const std::string& name, GameFile file) {
    const std::string player = clean_name(file.replay.player);
    auto& viewer = pm::create<ReplayWindow>(clean_name(name) + (player.empty() ? "" : " - " + player),
                                            std::move(file), *this);
    viewer.open_over(viewer_ ? *viewer_.get() : window_);
    viewer_.close();
    viewer_ = viewer;
    // Else the time spent watching would count against the game in progress.
    if (play_.clock_runs()) play_.set_paused(true);
}

void GameFiles::paste() {
    pm::paste_text(window_.scope(), [this](const std::string& text) { take_text("Clipboard", text); });
}

void GameFiles::take_text(const std::string& source, const std::string& text) {
    std::vector<std::string> paths = pm::pasted_paths(text);
    if (paths.size() == 1) return open(paths.front());
    if (!paths.empty()) return import(std::move(paths));
    read(
        source, [text] { return text; }, "");
}

GameFile GameFiles::present_game() const {
    GameFile file{play_.recording().replay(), {}, play_.assisted()};
    file.replay.player = pm::settings().get(setting::player);
    return file;
}

void GameFiles::save_as() {
    save_as(window_, [this] {
        play_.mark_assisted();  // The file shows where the mines are.
        return present_game();
    });
}

void GameFiles::save_as(pm::Window& owner, const std::function<GameFile()>& file) {
    const std::vector<std::string> endings{".rawvf", ".mbf", ".abf", ".mine", ".txt"};
    choose(owner, {"Save Replay or Board", endings, "game.rawvf", true}, [file](const std::string& path) {
        form_of(path);
        return [path, game = file()] {
            save_game_file(path, game);
            return [] {};
        };
    });
}

void GameFiles::play_on(Replay replay) {
    play_from(std::move(replay));
    viewer_.close();
    window_.activate();
}

void GameFiles::watch_past_game(const PastGame& game) {
    fetching_.ask([id = game.id](const History& history) { return history.replay(id); },
                  [this, game](Replay replay) {
                      watch(base::local_date_and_time(game.date),
                            {.replay = std::move(replay), .assisted = game.assisted, .date = game.date});
                  });
}

}  // namespace mined
