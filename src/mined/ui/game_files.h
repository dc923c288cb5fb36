#pragma once

#include "base/words.h"
#include "mined/formats/game_file.h"
#include "mined/play/play.h"
#include "pm/dialogs/file_dialog.h"
#include "pm/windows/window.h"

namespace mined {

// A file as the windows need it: a position is set up. Throws a base::Error that names the source.
GameFile ready_file(const std::string& source, std::string_view bytes, const std::string& encoding,
                    const std::stop_token& stop = {});

// Boards and replays on their way into the main window or the viewer, and out of them.
class GameFiles {
public:
    using Action = std::function<void()>;

    // `require_fit` throws a base::Error for a board that the screen cannot hold.
    GameFiles(pm::Window& window, Play& play, std::function<void(Size)> require_fit)
        : window_(window), play_(play), require_fit_(std::move(require_fit)) {}

    void choose_and_import();
    // Each plays a board or a position, or shows a replay. A folder, or several files, are imported.
    void paste();
    void take_text(const std::string& source, const std::string& text);
    void choose_and_open();
    // With no `encoding`, the setting counts.
    void open(const std::string& path, const std::string& encoding = "");
    // Throws a base::Error that names the source.
    void take(const std::string& source, GameFile file);

    void save_as();
    // Writes a replay or a board, by the ending of the name that is chosen.
    void save_as(pm::Window& owner, const std::function<GameFile()>& file);

    // A player's file may be a pipe, or on a disk that stalls. So a job runs in a task, and returns what is
    // left for the interface thread. If it fails, the dialog comes back under the message.
    using Job = std::function<Action()>;
    void choose(pm::Window& owner, pm::FileRequest request,
                const std::function<Job(const std::string& path)>& job_for);

    void watch_present_game() { watch(tr("this game"), present_game()); }
    void watch_past_game(const PastGame& game);
    // From the viewer, which closes.
    void play_on(Replay replay);
    const Play& play() const { return play_; }
    const Scorekeeper& scorekeeper() const { return play_.scorekeeper(); }
    // The listener is called after each change, until its scope ends.
    void on_history_change(const base::Scope& scope, Action listener) {
        listeners_.emplace_back(scope, std::move(listener));
    }
    void tell_of_history_change();

private:
    void import(std::vector<std::string> paths);
    // `bytes` runs in a task.
    void read(const std::string& source, std::function<std::string()> bytes, const std::string& encoding);
    void watch(const std::string& name, GameFile file);
    void tell_if_slow(const base::Task& task, const std::string& file);
    void play_from(Replay replay);
    GameFile present_game() const;

    pm::Window& window_;
    Play& play_;
    std::function<void(Size)> require_fit_;
    pm::Ref<pm::Window> viewer_;
    std::vector<std::pair<base::Scope, Action>> listeners_;
    base::Task reading_{window_.scope()};
    base::Task saving_{window_.scope()};
    std::optional<base::Timer> patience_;
    HistoryQuery fetching_{play_.scorekeeper(), window_.scope()};
};

}  // namespace mined
