#include <limits>

#include "base/files.h"
#include "mined/cli/subcommands.h"
#include "mined/formats/game_file.h"
#include "mined/rules/levels.h"
#include "mined/ui/game_window.h"
#include "pm/app/application.h"

namespace {

pm::Product product() {
    return {"mined", "mined", "Mined Game",
            "An independent remake, after JBA International's Mined Game for OS/2 (1993) "
            "and Paul LeBeau's MineHunt for RISC OS. Its code, pictures and help are our own."};
}

// A bad file is refused before any window opens.
int play(mined::Opening opening, const std::string& path, int scale) {
    mined::GameFile file = path.empty() ? mined::GameFile() : mined::open_game_file(path);
    if (!path.empty() && file.is_board()) opening.board = file.replay.board;
    pm::Application application(product(), scale);
    const auto open = [&] {
        auto& window = pm::create<mined::GameWindow>(opening);
        if (!file.is_board()) window.archive().watch(base::file_name(path), std::move(file));
    };
    path.empty() ? open() : base::naming_file(path, open);
    return application.run();
}

// Nobody reads standard error after a double click, so the file is opened as if it were dropped.
int play_with_error_box(const std::string& path, int scale) {
    pm::Application application(product(), scale);
    auto& window = pm::create<mined::GameWindow>(mined::Opening());
    pm::program().loop.guarded([&] { window.archive().open(path); });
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
    return line.run(argc, argv, [&] {
        return error_box && !path.empty() ? play_with_error_box(path, scale) : play(opening, path, scale);
    });
}
