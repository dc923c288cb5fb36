#include <fmt/core.h>

#include "base/text.h"
#include "chess/formats/pasted_text.h"
#include "chess/ui/game_window.h"
#include "pm/controls/label.h"
#include "pm/controls/list_box.h"
#include "pm/dialogs/file_dialog.h"
#include "pm/dialogs/messages.h"
#include "pm/platform/clipboard.h"

namespace chess {
namespace {

// The dialog stays if the chosen game is bad, so that another can be tried.
void choose_game(pm::Window& owner, GameFiles& files, const GameFiles::Games& games, bool is_archive) {
    auto& dialog = is_archive ? pm::create<pm::Dialog>(owner, "Archive", "archive"_topic)
                              : pm::create<pm::Dialog>(owner, "Choose a Game", "games-dialog"_topic);
    dialog.content()
        .add<pm::Label>(
            fmt::format("{} holds {}.", shown_name(games->path()), base::counted(games->size(), "game")))
        .wrap(450);
    const std::vector<pm::ListBox::Heading> headings{
        {"No.", 48, pm::Align::right}, {"White", 134}, {"Black", 134}, {"Result", 58}, {"Date", 80}};
    auto& list = dialog.content().add<pm::ListBox>(desk::TopicId{}, headings, 11);
    list.set_rows(games->size(), [games, headings](int row, int column) {
        return column == 0 ? std::to_string(row + 1) : games->header(row).tag(headings[column].title);
    });
    const auto event = [&list, games] {
        const std::string name = base::one_line(games->header(list.current()).known_tag("Event"), 48);
        return name.empty() ? " " : "Event: " + name;
    };
    dialog.content().add<pm::Label>(event).plain().wrap(450, true);
    list.select(is_archive ? games->size() - 1 : 0);
    list.on_open = [&dialog, &files, games](int row) {
        files.open(games, row);
        dialog.close();
    };
    dialog.add_button("~Open", [&list] { list.on_open(list.current()); });
    dialog.add_cancel();
    dialog.open();
}

}  // namespace

void GameWindow::ask_to_open() {
    pm::choose_file(*this, {.title = "Open Game", .endings = {".pgn"}},
                    [this](const std::string& path) { open_file(path, files_.encoding()); });
}

void GameWindow::open_file(const std::string& path, const std::string& encoding) {
    files_.read(
        path, [=] { return PgnFile::read(path, encoding); },
        [this](const auto& games) { open_among(games); });
}

void GameWindow::open_among(const GameFiles::Games& games) {
    games->require_games();
    games->size() == 1 ? files_.open(games, 0) : choose_game(*this, files_, games, false);
}

void GameWindow::show_archive() {
    files_.read_archive([this](const GameFiles::Games& games) {
        games->size() > 0
            ? choose_game(*this, files_, games, true)
            : pm::show_message(*this, "The archive is empty. Each game that you finish goes into it.");
    });
}

void GameWindow::paste() {
    const auto take = [this](const std::string& text) {
        if (const std::string path = pm::pasted_path(text); !path.empty())
            return open_file(path, files_.encoding());
        files_.read(
            "the clipboard", [text] { return pasted_games("The clipboard", text); },
            [this](const auto& games) { open_among(games); });
    };
    pm::paste_text(scope(), take, max_pgn_size);
}

void GameWindow::save() {
    const auto& source = play_.saved_game().source;
    source ? files_.save(source->path, GameFiles::Placing::back) : ask_to_save();
}

void GameWindow::ask_to_save() {
    const auto& source = play_.saved_game().source;
    pm::work_on_chosen_file(*this,
                            {.title = "Save Game",
                             .endings = {".pgn"},
                             .suggestion = source ? source->path : "game.pgn",
                             .saving = true,
                             .ask_before_replacing = false},
                            files_.saving());
}

void GameWindow::ask_to_add(const GameFiles::OtherGames& others) {
    const std::string name = shown_name(others.path);
    const std::string content =
        others.count == 0 ? "text that is no game" : base::counted(others.count, "game");
    auto& dialog = pm::create<pm::Dialog>(front(), "Add or Replace", "add-dialog"_topic);
    pm::beside_icon(dialog, pm::icon_of(pm::Severity::question))
        .add<pm::Label>(fmt::format("{} {}holds {}. Add this game at its end, or replace all that it holds?",
                                    name, others.was_ours ? "has been changed by another program, and " : "",
                                    content))
        .wrap(340);
    const auto replace = [this, &dialog, path = others.path] {
        dialog.close();
        files_.save(path, GameFiles::Placing::replace_all);
    };
    const std::string question = fmt::format(
        "Take {} out of {}, and leave only this game? The old file will be kept beside it.", content, name);
    dialog.add_accept("~Add", [this, others] { files_.save(others.path, GameFiles::Placing::add); });
    dialog.add_button("~Replace all...", [&dialog, question, replace] {
        pm::confirm(dialog, "Replace All", "add-dialog"_topic, question, "~Yes, replace", replace);
    });
    dialog.add_cancel();
    dialog.open();
}

}  // namespace chess
