#include "base/language.h"
#include "base/paths.h"
#include "base/words.h"
#include "chess/cli/subcommands.h"
#include "chess/ui/game_window.h"
#include "desk/help/help_command.h"
#include "pm/app/application.h"

namespace {

// Throws what the window would say of the file.
chess::GameFiles::Games checked_games(const std::string& path, const std::string& encoding) {
    auto games = std::make_shared<const chess::PgnFile>(chess::PgnFile::read(path, encoding));
    games->require_games();
    if (games->size() == 1) games->game(0);
    return games;
}

// The settings are read on their own, because a bad file is refused before any display is opened.
std::string chosen_encoding() {
    base::Storage storage(desk::complain);
    return base::Settings(storage, base::config_folder() + "/chess.xml").get(chess::encoding_setting);
}

int play(const std::string& path, std::string encoding, bool error_box, int scale) {
    if (!path.empty() && encoding.empty()) encoding = chosen_encoding();
    auto games = path.empty() || error_box ? nullptr : checked_games(path, encoding);
    pm::Application application(
        {"chess", "os2chess", tr_later("Chess"),
         tr_later("Modeled on the Chess of OS/2 Warp and its 1994 update. The program, its "
                  "engine, its help and its pieces are all new.")},
        scale);
    auto& window = pm::create<chess::GameWindow>();
    window.start();
    if (games) {
        window.scope().post([&window, games = std::move(games)] { window.open_among(games); });
    } else if (!path.empty()) {
        window.open_file(path, encoding);
    }
    return application.run();
}

}  // namespace

int main(int argc, char** argv) {
    base::use_language();
    std::string path;
    std::string encoding;
    bool error_box = false;
    int scale = 0;
    desk::CommandLine line("os2chess", tr("Chess, against the computer or another player."));
    desk::Options options = line.options();
    options.text("FILE", tr("A PGN file to open in the window"), path);
    options.flag("--error-box", tr("If FILE cannot be opened, say why in a message box and start anyway"),
                 error_box);
    chess::add_encoding_option(options, encoding);
    pm::add_scale_option(options, scale);
    chess::add_subcommands(line);
    desk::add_help_command(line, "chess");
    return line.run(argc, argv, [&] { return play(path, encoding, error_box, scale); });
}
