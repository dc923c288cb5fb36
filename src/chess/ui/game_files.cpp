#include "chess/ui/game_files.h"

#include <fmt/core.h>

#include "base/file_lock.h"
#include "base/text.h"
#include "pm/controls/label.h"
#include "pm/controls/list_box.h"
#include "pm/dialogs/file_dialog.h"
#include "pm/dialogs/messages.h"
#include "pm/platform/clipboard.h"

namespace chess {
namespace {

std::string shown_name(const std::string& path) {
    return base::decode_text(base::file_name(path));
}

// The dialog stays if the chosen game is bad, so that another can be tried.
void choose_game(pm::Window& owner, const std::shared_ptr<const PgnFile>& games,
                 const std::function<void(int index, const Game& game)>& chosen) {
    auto& dialog = pm::create<pm::Dialog>(owner, "Choose a Game", "games-dialog"_topic);
    dialog.content()
        .add<pm::Label>(fmt::format("{} holds {} games.", shown_name(games->source(0).path), games->size()))
        .wrap(460);
    const std::vector<pm::ListBox::Heading> headings{{"No.", 48, pm::Align::right},
                                                     {"White", 132},
                                                     {"Black", 132},
                                                     {"Result", 56},
                                                     {"Date", 78},
                                                     {"Event", 100}};
    auto& list = dialog.content().add<pm::ListBox>(desk::TopicId{}, headings, 11);
    list.set_rows(games->size(), [games, headings](int row, int column) {
        return column == 0 ? std::to_string(row + 1) : games->header(row).tag(headings[column].title);
    });
    list.select(0);
    list.on_open = [&dialog, games, chosen](int row) {
        const Game game = games->game(row);
        dialog.close();
        chosen(row, game);
    };
    dialog.add_button("~Open", [&list] { list.on_open(list.current()); });
    dialog.add_cancel();
    dialog.open();
}

}  // namespace

void GameFiles::replace_game(const std::function<void()>& replace) {
    const Session& session = play_.session();
    if (!session.is_worth_keeping()) return replace();
    const std::string loss =
        session.source ? "This game has changes that " + shown_name(session.source->path) + " does not have."
                       : "This game is not finished, and no file has it.";
    pm::confirm(window_, "Leave Game", "leave-dialog"_topic, loss + " Leave it?", "~Leave", replace, false);
}

void GameFiles::ask_to_open() {
    pm::choose_file(window_, {.title = "Open Game", .endings = {".pgn"}},
                    [this](const std::string& path) { open(path); });
}

void GameFiles::open(const std::string& path) {
    reading_.start(
        [path](const std::stop_token&) { return std::make_shared<const PgnFile>(PgnFile::read(path)); },
        [this](const std::shared_ptr<const PgnFile>& games) { open_among(games, true); });
}

void GameFiles::open_among(const std::shared_ptr<const PgnFile>& games, bool is_file) {
    games->require_games();
    const auto take = [this, games, is_file](int index, const Game& game) {
        const auto source = is_file ? std::optional(games->source(index)) : std::nullopt;
        replace_game([this, game, source] { play_.open(game, source); });
    };
    if (games->size() == 1) return take(0, games->game(0));
    choose_game(window_, games, take);
}

void GameFiles::paste() {
    pm::paste_text(window_.scope(), [this](const std::string& text) {
        open_among(std::make_shared<const PgnFile>(pasted_games("The clipboard", text)), false);
    });
}

void GameFiles::save() {
    const auto& source = play_.session().source;
    source ? save_in(std::string(source->path)) : ask_to_save();
}

void GameFiles::ask_to_save() {
    const auto& source = play_.session().source;
    pm::choose_file(window_,
                    {.title = "Save Game",
                     .endings = {".pgn"},
                     .suggestion = source ? source->path : "game.pgn",
                     .saving = true,
                     .ask_before_replacing = false},
                    [this](const std::string& path) { save_in(path); });
}

// Only this game's own earlier copy is replaced without asking.
void GameFiles::save_in(const std::string& path) {
    const base::FileLock lock = base::lock_folder_of(path);  // Another copy may be saving there too.
    const PgnFile file = base::exists(path) ? PgnFile::read(path) : PgnFile(path, "");
    if (file.size() == 0) return write(file, 0);
    const auto& source = play_.session().source;
    const bool is_source = source && source->path == file.source(0).path;
    if (const auto own = is_source ? file.find(*source) : std::nullopt) return write(file, *own);
    // A kill may have come between the last Save and the note of it.
    if (const auto same = is_source ? file.find(play_.named_game()) : std::nullopt) return write(file, *same);

    auto& dialog = pm::create<pm::Dialog>(window_, "Add or Replace", "add-dialog"_topic);
    pm::beside_icon(dialog, pm::icon_of(pm::Severity::question))
        .add<pm::Label>(fmt::format(
            "{} {}holds {}. Add this game at its end, or replace all that it holds?", shown_name(path),
            is_source ? "has been changed by another program, and " : "", base::counted(file.size(), "game")))
        .wrap(340);
    dialog.add_accept("~Add", [this, path] {
        const base::FileLock lock = base::lock_folder_of(path);
        const PgnFile now = PgnFile::read(path);
        write(now, now.size());
    });
    dialog.add_accept("~Replace all", [this, path] { write(PgnFile(path, ""), 0); });
    dialog.add_cancel();
    dialog.open();
}

void GameFiles::write(const PgnFile& file, int index) {
    const GameSource source = file.save(index, play_.named_game());
    play_.saved_to(source);
    play_.remark(fmt::format("Saved as game {} of {}.", index + 1, shown_name(source.path)));
}

}  // namespace chess
