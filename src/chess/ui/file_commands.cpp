#include <fmt/core.h>

#include "base/text.h"
#include "chess/ui/game_window.h"
#include "pm/controls/label.h"
#include "pm/controls/list_box.h"
#include "pm/dialogs/file_dialog.h"
#include "pm/dialogs/messages.h"
#include "pm/platform/clipboard.h"

namespace chess {
namespace {

// The dialog stays if the chosen game is bad, so that another can be tried.
void choose_game(pm::Window& owner, const GameFiles::Games& games,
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

void GameWindow::replace_game(const std::function<void()>& replace) {
    const SavedGame& saved = play_.saved_game();
    if (!saved.is_worth_keeping()) return replace();
    const std::string loss =
        saved.source ? "This game has changes that " + shown_name(saved.source->path) + " does not have."
                     : "This game is not finished, and no file has it.";
    pm::confirm(*this, "Leave Game", "leave-dialog"_topic, loss + " Leave it?", "~Leave", replace, false);
}

void GameWindow::ask_to_open() {
    pm::choose_file(*this, {.title = "Open Game", .endings = {".pgn"}},
                    [this](const std::string& path) { open_file(path); });
}

void GameWindow::open_file(const std::string& path) {
    files_.read(
        path, [path] { return PgnFile::read(path); }, [this](const auto& games) { open_among(games, true); });
}

void GameWindow::open_among(const GameFiles::Games& games, bool is_file) {
    games->require_games();
    const auto take = [this, games, is_file](int index, const Game& game) {
        const auto source = is_file ? std::optional(games->source(index)) : std::nullopt;
        replace_game([this, game, source] { play_.open(game, source); });
    };
    if (games->size() == 1) return take(0, games->game(0));
    choose_game(*this, games, take);
}

void GameWindow::paste() {
    pm::paste_text(scope(), [this](const std::string& text) {
        open_among(std::make_shared<const PgnFile>(pasted_games("The clipboard", text)), false);
    });
}

void GameWindow::save() {
    const auto& source = play_.saved_game().source;
    source ? files_.save(source->path) : ask_to_save();
}

void GameWindow::ask_to_save() {
    const auto& source = play_.saved_game().source;
    pm::choose_file(*this,
                    {.title = "Save Game",
                     .endings = {".pgn"},
                     .suggestion = source ? source->path : "game.pgn",
                     .saving = true,
                     .ask_before_replacing = false},
                    [this](const std::string& path) { files_.save(path); });
}

void GameWindow::ask_to_add(const GameFiles::OtherGames& others) {
    auto& dialog = pm::create<pm::Dialog>(front(), "Add or Replace", "add-dialog"_topic);
    pm::beside_icon(dialog, pm::icon_of(pm::Severity::question))
        .add<pm::Label>(fmt::format("{} {}holds {}. Add this game at its end, or replace all that it holds?",
                                    shown_name(others.path),
                                    others.was_ours ? "has been changed by another program, and " : "",
                                    base::counted(others.count, "game")))
        .wrap(340);
    dialog.add_accept("~Add", [this, others] { files_.save(others.path, GameFiles::Placing::add); });
    dialog.add_accept("~Replace all",
                      [this, others] { files_.save(others.path, GameFiles::Placing::replace_all); });
    dialog.add_cancel();
    dialog.open();
}

}  // namespace chess
