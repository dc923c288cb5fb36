#include <limits>

#include "mined/cli/subcommands.h"
#include "mined/rules/levels.h"
#include "mined/ui/game_window.h"
#include "pm/app/application.h"

namespace {

// A bad file is refused before any window opens. But nobody reads standard error after a double click, so
// with `error_box` it is opened as if it were dropped.
int play(mined::Opening opening, const std::string& path, int scale, bool error_box) {
    const bool read_now = !path.empty() && !error_box;
    mined::GameFile file = read_now ? mined::open_game_file(path) : mined::GameFile();
    if (read_now && file.is_board()) opening.board = file.replay.board;
    pm::Application application(
        {"mined", "mined", "Mined Game",
         "An independent remake, after JBA International's Mined Game for OS/2 (1993) "
         "and Paul LeBeau's MineHunt for RISC OS. Its code, pictures and help are our own."},
        scale);
    const auto open = [&] {
        mined::GameFiles& files = pm::create<mined::GameWindow>(opening).files();
        if (!file.is_board()) files.take(path, std::move(file));
        if (!read_now && !path.empty()) files.open(path);
    };
    read_now ? base::naming_file(path, open) : open();
    return application.run();
}

}  // namespace

int main(int argc, char** argv) {
    desk::CommandLine line("mined", "The Mined Game: uncover every square that hides no mine.");
    mined::Opening opening;
    std::string path;
    int scale = 0;
    bool error_box = false;
    desk::Options options = line.options();
    options.value("--level", "LEVEL",
                  "learn, beginner, intermediate or advanced; or MineHunt's hunt-beginner, hunt-better, "
                  "hunt-intermediate, hunt-good or hunt-expert",
                  [&](const std::string& name) { opening.size = mined::level_named(name).size; });
    options.value("--size", "WxHxM", "A custom level: width, height and mines",
                  [&](const std::string& size) { opening.size = mined::parse_custom_size(size); });
    options.number("--seed", "The same seed, level and first square give the same board", opening.seed,
                   std::uint64_t{0}, std::numeric_limits<std::uint64_t>::max());
    pm::add_scale_option(options, scale);
    options.flag("--error-box", "Show why FILE will not open in a message box, and play on", error_box);
    options.text("FILE", "A board to play, or a replay to watch", path);
    options.exclusive("--level", "--size");
    for (const char* name : {"--level", "--size", "--seed"}) options.exclusive("FILE", name);
    mined::add_solver_commands(line);
    mined::add_replay_commands(line);
    return line.run(argc, argv, [&] { return play(opening, path, scale, error_box); });
}
