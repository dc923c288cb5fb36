// The ways to the windows that need a certain game, file or failure, or wait for a task. languages_test fails
// until every kind of window in the source is reached, either from here or by a command or a button.
#include <algorithm>
#include <filesystem>
#include <fstream>

#include "base/paths.h"
#include "desk/help/book.h"
#include "pm/controls/accessible_tree.h"
#include "pm/help/help.h"
#include "walker.h"

namespace walker {

using namespace pm;

namespace {

const std::string released = SOURCE_FOLDER "/tests/released/";

void choose(const std::string& command) {
    run_command(main_window(), command);
    settle();
}

void choose_new_game() {
    act([] { main_window().handle_key({keys::ctrl('N')}); });
}

void press(const Key& key) {
    open_windows().back()->handle_key(key);
}

void type(const std::string& text) {
    for (const char letter : text) press({std::toupper(letter), std::string(1, letter)});
}

void enter(const std::string& text) {
    type(text);
    press({keys::enter});
    settle();
}

void drop(const std::string& path) {
    const Rect area = main_window().body().area();
    main_window().on_drop(std::filesystem::absolute(path), {area.x + area.w / 2, area.y + area.h / 2});
}

Window* find_window(const std::string& topic) {
    for (Window* window : open_windows()) {
        if (name_of(*window) == topic) return window;
    }
    return nullptr;
}

// It is inspected at once, because it may say something else while its work goes on.
void wait_for(const std::string& topic) {
    const base::Milliseconds end = base::steady_ms() + 30'000;
    while (find_window(topic) == nullptr && base::steady_ms() < end) run_loop(5);
    if (find_window(topic) == nullptr) return report("Not reached", topic);
    inspect(*find_window(topic));
}

// `way` must work again when the window has closed.
void reach(const std::string& topic, const Action& way) {
    explore([&] {
        way();
        wait_for(topic);
    });
}

// Without pressing its buttons.
void look_at(const std::string& topic, const Action& way) {
    const auto open = [&] {
        way();
        wait_for(topic);
    };
    for (const Ref<Window>& window : act(open)) window.close();
}

// The squares of Mined and of Chess both count from the top left, row by row.
void click_square(int index) {
    Action click;
    main_window().body().visit([&](Control& control) {
        const Accessible told = control.accessible();
        if (told.role == Accessible::Role::table) click = told.part(index).actions.at(0).run;
    });
    click();
    settle();
}

// Clicks across the table of any game, until a box opens.
void click_about(int clicks) {
    Window& window = main_window();
    const Rect area = window.body().area();
    const std::size_t windows = open_windows().size();
    for (int click = 1; click <= clicks && open_windows().size() == windows; ++click) {
        const Point at{area.x + area.w * (click * 37 % 97) / 97,
                       area.y + area.h * (25 + click * 23 % 71) / 100};
        window.handle_pointer(
            {.action = Pointer::Action::press, .button = Pointer::Button::one, .at = at, .held = true});
        window.handle_pointer({.action = Pointer::Action::release, .button = Pointer::Button::one, .at = at});
        settle();
    }
}

void choose_custom_level(const std::string& size) {
    settings().store("custom-size", size);
    choose("custom");
    enter("");
}

// Only a game without help earns a place in the high scores, so these are played blind. One in three is won.
void play_four_squares_until(const std::string& ending) {
    choose_custom_level("2x2x1");
    for (int game = 0; game < 100 && find_window(ending) == nullptr; ++game) {
        choose("new");
        for (int square = 0; square < 3; ++square) click_square(square);
    }
}

// Tab goes from exercise to exercise, and brings each into view.
void read_the_course() {
    const auto is_exercise = [](const desk::Span* span) { return span->kind == desk::Span::Kind::exercise; };
    const desk::HelpBook book = desk::HelpBook::read(base::shipped_file("help/mined.xml"));
    for (const desk::Topic& topic : book.topics()) {
        auto left = std::ranges::count_if(desk::spans_of(topic), is_exercise);
        if (left == 0) continue;
        show_help(desk::TopicId{topic.id.c_str()}, main_window());
        settle();
        Window& help = *open_windows().back();
        for (int stop = 0; stop < 100 && left > 0; ++stop) {
            help.handle_key({keys::tab});
            if (help.focus()->accessible().role != Accessible::Role::table) continue;
            run_loop(0);
            inspect(help);
            --left;
        }
        if (left > 0) report("Not reached", "an exercise of " + topic.id);
    }
    open_windows().back()->close();
}

// The contents and the index, a page at a time, and the answers to a search.
void read_the_lists_of_the_help() {
    act([] { show_help_contents(main_window()); });
    Window& help = *open_windows().back();
    for (const char* list : {"expand", "index"}) {
        act([&] { run_command(help, list); });
        for (std::optional<int> row = -1;
             std::exchange(row, help.focus()->accessible().focused_part) != row;) {
            help.handle_key({keys::page_down});
            run_loop(0);
            inspect(help);
        }
    }
    act([&] { run_command(help, "search"); });
    act([] { type("f1"); });
    act([] { type("qqqq"); });
    help.close();
}

void play_mined() {
    reach("win-dialog", [] { play_four_squares_until("win-dialog"); });
    look_at("statistics-delete", [] {
        choose("statistics");
        press({keys::ctrl('A')});
        press({keys::del});
    });
    explore([] { choose("statistics"); });
    explore([] { choose("high-scores"); });
    reach("lose-dialog", [] { play_four_squares_until("lose-dialog"); });
    look_at("replace-dialog", [] {
        choose("save");
        enter("1.rawvf");
    });
    look_at("dense-dialog", [] {
        choose("grade-hard");
        choose_custom_level("2x2x2");
        click_square(0);
    });
    choose("play-beginner");
    reach("import-dialog", [] { drop(released + "inputs"); });
    reach("replay-viewer", [] { drop(released + "inputs/game.avf"); });
    read_the_course();
    explore([] { click_about(100); });
}

void play_klondike() {
    look_at("win-dialog", [] { type("wf"); });
    explore([] { choose("statistics"); });
}

void play_chess() {
    look_at("engine-failure", [] {
        settings().store("engine-program", std::filesystem::absolute("0"));
        settings().store("engine", "2");
        enter("e4");
    });
    settings().store("engine", {});
    choose("two-players");
    look_at("draw", [] { choose("draw"); });
    look_at("game-over", [] {
        choose("resign");
        enter("");
    });
    choose("play-white");
    reach("add-dialog", [] {
        std::ofstream("1.pgn") << "1. d4 *\n";
        choose("save-as");
        enter("1.pgn");
    });
    reach("archive", [] { choose("archive"); });
    reach("games-dialog", [] { drop("2.pgn"); });
    act([] { drop("3.pgn"); });
    look_at("promotion-dialog", [] {
        choose("first");
        click_square(8);
        click_square(0);
    });
    look_at("side-lines", [] {
        enter("a8=Q");
        choose("delete-line");
    });
    choose("new");
}

}  // namespace

// Their names are digits, which are in no language.
void lay_out_files() {
    std::ofstream("1.rawvf") << "";
    std::ofstream("2.pgn") << "[Round \"1\"]\n\n1. d4 *\n\n[Round \"2\"]\n\n1. e4 *\n";
    std::ofstream("3.pgn") << "[FEN \"8/P7/8/7k/8/8/8/K7 w - - 0 1\"]\n\n1. Kb1 *\n";
    // Two keys win it.
    std::filesystem::create_directories(base::state_folder());
    std::filesystem::copy(released + "1.2.0/home/.local/state/mined-game/klondike-1.xml",
                          base::state_folder());
}

void make_moves() {
    const std::string game = program().product.game;
    if (game == "mined") click_about(12);
    if (game == "klondike") type("d");
    if (game == "chess") enter("e4");
}

void play_scenes() {
    const std::string game = program().product.game;
    if (game == "mined") play_mined();
    if (game == "klondike") play_klondike();
    if (game == "chess") play_chess();
    read_the_lists_of_the_help();
    explore(make_moves);
    choose_new_game();
    explore([] { choose("unfinished-games"); });
}

void fail_to_save() {
    choose_new_game();
    std::filesystem::rename(base::state_folder(), "saved");
    std::ofstream(base::state_folder()) << "A file in the place of the folder.";
    explore(make_moves);
    look_at("unsaved-dialog", [] { main_window().ask_to_close(); });
}

}  // namespace walker
