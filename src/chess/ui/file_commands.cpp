#include "base/sentences.h"
#include "base/text.h"
#include "base/words.h"
#include "chess/formats/pasted_text.h"
#include "chess/ui/dialogs.h"
#include "chess/ui/game_window.h"
#include "pm/controls/label.h"
#include "pm/dialogs/file_dialog.h"
#include "pm/dialogs/messages.h"
#include "pm/platform/clipboard.h"

namespace chess {

void GameWindow::ask_to_open() {
    pm::choose_file(*this, {.title = tr("Open Game"), .endings = {".pgn"}},
                    [this](const std::string& path) { open_file(path, files_.encoding()); });
}

void GameWindow::open_file(const std::string& path, const std::string& encoding) {
    files_.read(
        path, [=] { return PgnFile::read(path, encoding); },
        [this](const auto& games) { open_among(games); });
}

void GameWindow::open_among(const GameFiles::Games& games) {
    games->require_games();
    if (games->size() == 1) return files_.open(games, 0);
    choose_game(*this, files_, games, GameList::file);
}

void GameWindow::show_archive() {
    files_.read_archive([this](const GameFiles::Games& games) {
        if (games->size() > 0) return choose_game(*this, files_, games, GameList::archive);
        pm::show_message(*this, tr("The archive is empty. Every game that you finish is added to it."));
    });
}

void GameWindow::paste() {
    const auto take = [this](const std::string& text) {
        if (const std::string path = pm::pasted_path(text); !path.empty())
            return open_file(path, files_.encoding());
        files_.read(
            tr("the clipboard"), [text] { return pasted_games(tr("The clipboard"), text); },
            [this](const auto& games) { open_among(games); });
    };
    pm::paste_text(scope(), take, max_pgn_size);
}

void GameWindow::save() {
    const auto& source = play_.saved_game().source;
    if (!source) return ask_to_save();
    files_.save(source->path, GameFiles::Placing::back);
}

void GameWindow::ask_to_save() {
    const auto& source = play_.saved_game().source;
    pm::work_on_chosen_file(*this,
                            {.title = tr("Save Game"),
                             .endings = {".pgn"},
                             .suggestion = source ? source->path : "game.pgn",
                             .saving = true,
                             .ask_before_replacing = false},
                            files_.saving());
}

void GameWindow::ask_to_add(const GameFiles::OtherGames& others) {
    const base::Fillings file = {{"file", shown_name(others.path)}};
    const std::string contents = others.count == 0
                                     ? tr("{file} contains text that is not a chess game.", file)
                                     : tr_count("{file} already contains {count} game.",
                                                "{file} already contains {count} games.", others.count, file);
    const std::string text =
        base::sentences({contents, others.was_ours ? tr("Another program has changed it.") : "",
                         tr("Do you want to add this game at the end, or replace everything in the file?")});
    auto& dialog = pm::create<pm::Dialog>(front(), tr("Add or Replace"), "add-dialog"_topic);
    pm::beside_icon(dialog, pm::icon_of(pm::Severity::question)).add<pm::Label>(text).wrap(340);
    const auto replace = [this, &dialog, path = others.path] {
        dialog.close();
        files_.save(path, GameFiles::Placing::replace_all);
    };
    const std::string question =
        tr("Replace everything in {file} with this game? A copy of the old file will be kept in the same "
           "folder.",
           file);
    dialog.add_accept(tr("~Add"), [this, others] { files_.save(others.path, GameFiles::Placing::add); });
    dialog.add_button(tr("~Replace all..."), [&dialog, question, replace] {
        pm::confirm(dialog, tr("Replace All"), "add-dialog"_topic, question, tr("~Yes, replace"), replace);
    });
    dialog.add_cancel();
    dialog.open();
}

}  // namespace chess
