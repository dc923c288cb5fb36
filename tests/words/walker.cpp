// The walk through a game's commands and buttons.
#include "walker.h"

#include <fmt/core.h>

#include <algorithm>
#include <cstdlib>
#include <filesystem>
#include <set>

#include "pm/dialogs/notebook.h"
#include "pm/windows/dispatch.h"

#define START "main"
#define WAIT "_ZN2pm28wait_and_serve_screen_readerESt8optionalIlE"

namespace walker {

using namespace pm;

using Start = int(int, char**);
using Wait = void(std::optional<base::Milliseconds>);

Start real_start asm("__real_" START);
Start start asm("__wrap_" START);
Wait real_wait asm("__real_" WAIT);
Wait walk asm("__wrap_" WAIT);

namespace {

std::string scratch;
std::set<std::string> explored;
// The scenes wait for every task. The rest of the walk cannot, because Chess may think for ever.
bool plays_scenes = true;

// After a change of frame, the window manager takes a moment to give a dialog its size.
bool a_dialog_awaits_its_size() {
    return std::ranges::any_of(open_windows(), [](Window* window) {
        return !window->is_sizable() && window->frame().area().extent() != window->natural_size();
    });
}

// What the player can do in it. Each may close it.
std::vector<Action> actions_in(Window& window) {
    static const std::set<std::string> leaving{"exit",        "close",    "escape",
                                               "child-close", "menu-bar", "open-services"};
    std::vector<Action> actions;
    for (const desk::Command* command : window.commands().all()) {
        if (!command->action || leaving.contains(command->id)) continue;
        actions.emplace_back([command = *command] {
            if (command.is_enabled()) command.action();
        });
    }
    window.frame().visit([&](Control& control) {
        if (auto* button = dynamic_cast<Pressable*>(&control))
            actions.emplace_back([button] { button->activate(); });
    });
    return actions;
}

void walk_main_window() {
    std::vector<std::string> ids;
    for (const desk::Command* command : main_window().commands().all()) {
        if (command->action && command->id != "exit" && command->id != "menu-bar") ids.push_back(command->id);
    }
    // One that is in no menu and has several keys asks which of them was pressed.
    for (const desk::Command& command : main_window().commands().elsewhere) {
        if (command.keys.size() > 1) std::erase(ids, command.id);
    }
    for (const std::string& id : ids) {
        const auto command = [&] { return main_window().commands().find(id); };
        if (command() != nullptr && !command()->is_enabled()) explore(make_moves);
        explore([&] { run_command(main_window(), id); });
        // Or an analysis would run to the end of the walk.
        if (command() != nullptr && command()->is_checked()) act([&] { run_command(main_window(), id); });
    }
    explore([] { main_window().handle_key({keys::menu_key}); });
}

}  // namespace

void take_events(base::Milliseconds at_most) {
    real_wait(at_most);
}

void run_loop(base::Milliseconds at_most) {
    take_events(at_most);
    program().loop.run_due();
    destroy_closed_windows();
    refresh_windows();
    paint_marked_windows();
}

void settle() {
    static bool was_idle = true;
    // The end of one task may start another.
    for (int turn = 0; turn < 2; ++turn) {
        run_loop(0);
        was_idle = program().loop.wait_for_threads(plays_scenes ? 30'000 : was_idle ? 300 : 0);
        program().storage.flush(std::chrono::seconds(10));
    }
    run_loop(0);
    for (int turn = 0; turn < 200 && a_dialog_awaits_its_size(); ++turn) {
        take_events(10);
        refresh_windows();
    }
}

std::vector<Ref<Window>> act(const Action& action) {
    std::vector<Ref<Window>> before;
    for (Window* window : open_windows()) before.emplace_back(*window);
    program().loop.guarded(action);
    settle();
    std::vector<Ref<Window>> opened;
    for (Window* window : open_windows()) {
        inspect(*window);
        if (std::ranges::none_of(before, [&](const Ref<Window>& old) { return old.get() == window; }))
            opened.emplace_back(*window);
    }
    return opened;
}

void explore(const Action& open) {
    const std::vector<Ref<Window>> opened = act(open);
    Ref<Window> window = opened.empty() ? Ref<Window>() : opened.back();
    if (window && explored.insert(kind_of(*window.get())).second) {
        for (int page = 0; page < 8 && dynamic_cast<Notebook*>(window.get()) != nullptr; ++page)
            act([&] { window->handle_key({keys::ctrl(keys::tab)}); });
        const std::size_t count = actions_in(*window.get()).size();
        for (std::size_t number = 0; number < count; ++number) {
            if (!window) {
                const std::vector<Ref<Window>> again = act(open);
                if (again.empty()) break;
                window = again.back();
            }
            explore([&] {
                if (!window) return;
                if (const auto actions = actions_in(*window.get()); number < actions.size())
                    actions[number]();
            });
        }
    }
    window.close();
    for (const Ref<Window>& each : opened) each.close();
}

void run_command(Window& window, const std::string& id) {
    const desk::Command* command = window.commands().find(id);
    if (command != nullptr && command->is_enabled()) Action(command->action)();
}

// The walk presses Delete, Save and Print, so it gets a home of its own and finds no lp.
int start(int count, char** arguments) {
    const std::vector<std::string> words(arguments + 1, arguments + count);
    options.waits_for_reader = words == std::vector<std::string>{"--wait-for-reader"};
    if (words.size() == 2 && words[0] == "--pictures") {
        options.pictures = std::filesystem::absolute(words[1]);
        std::filesystem::create_directories(options.pictures);
    } else if (!words.empty() && !options.waits_for_reader) {
        fmt::print(stderr, "Usage: {} [--pictures FOLDER | --wait-for-reader]\n", arguments[0]);
        return 2;
    }
    scratch = std::filesystem::temp_directory_path() / "walk-XXXXXX";
    if (::mkdtemp(scratch.data()) == nullptr) return 1;
    const std::string home = scratch + "/1";  // A file dialog may list the folder above it.
    std::filesystem::create_directory(home);
    for (const char* name : {"HOME", "PATH"}) ::setenv(name, home.c_str(), 1);
    for (const char* name : {"XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_STATE_HOME"}) ::unsetenv(name);
    ::setenv("XCOMPOSEFILE", "/dev/null", 1);  // Else X reads that large table again for every field.
    std::filesystem::current_path(home);
    lay_out_files();
    return real_start(1, arguments);
}

void walk(std::optional<base::Milliseconds> /*at_most*/) {
    act([] {});
    play_scenes();
    plays_scenes = false;
    walk_main_window();
    fail_to_save();
    std::error_code ignored;
    std::filesystem::remove_all(scratch, ignored);
    std::fflush(stdout);
    std::_Exit(0);
}

}  // namespace walker
