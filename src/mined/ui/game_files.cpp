#include "mined/ui/game_files.h"

#include "base/encoding.h"
#include "base/files.h"
#include "base/index.h"
#include "base/language.h"
#include "base/words.h"
#include "mined/formats/reading.h"
#include "mined/play/opened_file.h"
#include "mined/play/settings.h"
#include "mined/records/import.h"
#include "mined/ui/history/windows.h"
#include "pm/controls/label.h"
#include "pm/core/program.h"
#include "pm/dialogs/messages.h"
#include "pm/platform/clipboard.h"

namespace mined {
namespace {

// Automatic takes the place of UTF-8, which it tries first.
constexpr const char* automatic_encoding_label = tr_later("Automatic");

void ask_for_encoding(pm::Window& owner) {
    auto& dialog = pm::create<pm::Dialog>(owner, tr("Encoding of Names"), "setting-encoding"_topic);
    std::vector<std::string> names(base::common_encodings.begin(), base::common_encodings.end());
    names.front() = tr(automatic_encoding_label);
    const auto present = std::ranges::find(names, pm::settings().get(setting::encoding));
    int& chosen = dialog.keep(present == names.end() ? 0 : static_cast<int>(present - names.begin()));
    dialog.content()
        .add<pm::Label>(tr("If a player's name looks garbled, choose the encoding that their computer used."))
        .plain()
        .wrap(340);
    dialog.content()
        .add<pm::RadioGroup>(names, "setting-encoding"_topic, pm::bind_variable(chosen))
        .columns(3);
    dialog.ask([&chosen] {
        pm::settings().set(setting::encoding, chosen == 0 ? "" : base::nth(base::common_encodings, chosen));
    });
}

void offer_encodings(pm::Dialog& dialog) {
    auto& row = dialog.content().add<pm::Row>();
    row.add<pm::Button>(tr("~Encoding of names..."), "setting-encoding"_topic,
                        [&dialog] { ask_for_encoding(dialog); });
    const auto present = [] {
        const std::string name = pm::settings().get(setting::encoding);
        return name.empty() ? tr(automatic_encoding_label) : name;
    };
    row.add<pm::Label>(present).plain().stretch(pm::Stretch::across);
}

}  // namespace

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
        tell_if_slow(task, path);
    });
}

void GameFiles::tell_if_slow(const base::Task& task, const std::string& file) {
    const char* trouble = &task == &saving_
                              ? tr_later(
                                    "{file} is not saved yet, because the drive is not responding. You can "
                                    "keep playing, and the game will keep trying until you exit.")
                              : tr_later(
                                    "{file} is not open yet, because it is not responding. You can keep "
                                    "playing, and the game will keep trying until you exit.");
    const auto tell = [this, &task, trouble, file] {
        if (!task.running()) return;
        pm::show_message(window_.front(), tr(trouble, {{"file", file}}), pm::Severity::warning);
    };
    patience_.emplace(window_.scope(), tell).start(3000);
}

void GameFiles::choose_and_open() {
    std::vector<std::string> endings(replay_endings.begin(), replay_endings.end());
    endings.insert(endings.end(), {".mbf", ".abf", ".mine", ".txt"});
    choose(window_, {.title = tr("Open Replay or Board"), .endings = endings, .add_options = offer_encodings},
           [this](const std::string& path) {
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
    tell_if_slow(reading_, source);
}

void GameFiles::choose_and_import() {
    const pm::FileRequest request{.title = tr("Import a Folder or a Replay"),
                                  .endings = {replay_endings.begin(), replay_endings.end()},
                                  .folders_too = true,
                                  .add_options = offer_encodings};
    pm::choose_file(window_, request, [this](const std::string& path) {
        // Wait until the file dialog has closed and given the keyboard focus back.
        window_.scope().post([this, path] { import({path}); });
    });
}

void GameFiles::import(std::vector<std::string> paths) {
    open_import(window_, play_.scorekeeper(), std::move(paths));
}

void GameFiles::play_from(Replay replay) {
    require_fit_(replay.board.size());
    play_.play_from(std::move(replay));
}

void GameFiles::take(const std::string& source, GameFile file) {
    const std::string warning = file.warning;
    const bool is_board = file.is_board();
    // Otherwise the player could get hints on a copy of this position, and then use them in the real game.
    if (play_.game().started() && file.position == play_.field().position()) play_.mark_assisted();
    base::naming_file(source, [&] {
        if (is_board) {
            play_from(std::move(file.replay));
        } else {
            watch(base::file_name(source), std::move(file));
        }
    });
    if (!warning.empty())
        pm::show_message(is_board ? window_.front() : *viewer_.get(), source + ": " + warning + ".",
                         pm::Severity::warning);
}

void GameFiles::watch(const std::string& name, GameFile file) {
    const std::string player = clean_name(file.replay.player);
    const std::string title = clean_name(name) + (player.empty() ? "" : " - " + player);
    pm::Window& viewer = open_replay(viewer_ ? *viewer_.get() : window_, *this, title, std::move(file));
    viewer_.close();
    viewer_ = viewer;
    // Otherwise the time spent watching would count against the game in progress.
    if (play_.clock_runs()) play_.set_paused(true);
}

void GameFiles::paste() {
    pm::paste_text(window_.scope(), [this](const std::string& text) { take_text(tr("Clipboard"), text); });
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
    choose(owner, {tr("Save Replay or Board"), endings, "game.rawvf", true}, [file](const std::string& path) {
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
                      watch(base::shown_date_and_time(game.date),
                            {.replay = std::move(replay), .assisted = game.assisted, .date = game.date});
                  });
}

void GameFiles::tell_of_history_change() {
    std::erase_if(listeners_, [](const auto& each) { return each.first.has_ended(); });
    for (const auto& [scope, listener] : listeners_) listener();
}

}  // namespace mined
