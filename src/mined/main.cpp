#include <limits>

#include "base/language.h"
#include "base/words.h"
#include "desk/help/help_command.h"
#include "mined/cli/subcommands.h"
#include "mined/play/exercise.h"
#include "mined/play/settings.h"
#include "mined/ui/game_window.h"
#include "pm/app/application.h"

namespace {

// A bad file is refused before any window opens. But nobody reads standard error after a double click, so
// with `error_box` it is opened as if it were dropped.
int play(mined::Opening opening, const std::string& path, std::string encoding, int scale, bool error_box) {
    const bool read_now = !path.empty() && !error_box;
    const std::string bytes = read_now ? mined::read_game_bytes(path) : "";
    const auto parse = [&] { return mined::ready_file(path, bytes, encoding); };
    mined::GameFile file = read_now ? parse() : mined::GameFile();
    const bool untouched = file.replay.events.empty();
    if (read_now && untouched) opening.board = file.replay.board;
    if (!file.warning.empty()) desk::complain(path + ": " + std::exchange(file.warning, ""));
    pm::Application application(
        {"mined", "mined", tr_later("Mined Game"),
         tr_later(
             "An independent remake, after JBA International's Mined Game for OS/2 (1993) and Paul LeBeau's "
             "MineHunt for RISC OS. Its code, pictures and help are our own.")},
        scale);
    // Only now are the settings known.
    if (encoding.empty() && !file.is_board()) {
        encoding = pm::settings().get(mined::setting::encoding);
        if (!encoding.empty()) file.replay = parse().replay;
    }
    const auto open = [&] {
        mined::GameFiles& files = pm::create<mined::GameWindow>(opening).files();
        if (!untouched) files.take(path, std::move(file));
        if (!read_now && !path.empty()) files.open(path, encoding);
    };
    if (read_now) {
        base::naming_file(path, open);
    } else {
        open();
    }
    return application.run();
}

}  // namespace

int main(int argc, char** argv) {
    base::use_language();
    desk::CommandLine line("mined", tr("The Mined Game: uncover every square that hides no mine."));
    mined::Opening opening;
    std::string path;
    std::string encoding;
    int scale = 0;
    bool error_box = false;
    desk::Options options = line.options();
    options.value("--level", "LEVEL",
                  tr("learn, beginner, intermediate or advanced; or MineHunt's hunt-beginner, hunt-better, "
                     "hunt-intermediate, hunt-good or hunt-expert"),
                  [&](const std::string& name) { opening.size = mined::level_named(name).size; });
    options.value("--size", tr("WxHxM"), tr("A custom level: width, height and mines"),
                  [&](const std::string& size) { opening.size = mined::parse_custom_size(size); });
    options.number("--seed", tr("The same seed, level and first square give the same board"), opening.seed,
                   std::uint64_t{0}, std::numeric_limits<std::uint64_t>::max());
    pm::add_scale_option(options, scale);
    options.flag("--error-box", tr("If FILE cannot be opened, say why in a message box and start anyway"),
                 error_box);
    mined::add_encoding_option(options, encoding);
    options.text("FILE", tr("A board or a position to play, or a replay to watch"), path);
    options.exclusive("--level", "--size");
    for (const char* name : {"--level", "--size", "--seed"}) options.exclusive("FILE", name);
    mined::add_solver_commands(line);
    mined::add_replay_commands(line);
    desk::add_help_command(line, "mined",
                           [](const desk::Span& span) { return mined::Exercise::from_book(span).task(); });
    return line.run(argc, argv, [&] { return play(opening, path, encoding, scale, error_box); });
}
