// Mined's one table of commands.
#include <array>

#include "desk/keys.h"
#include "mined/formats/position_text.h"
#include "mined/formats/shared_board.h"
#include "mined/play/settings.h"
#include "mined/ui/game_window.h"
#include "pm/app/setting_commands.h"
#include "pm/platform/clipboard.h"

namespace mined {
namespace {

using desk::Command;
using desk::separator;
using desk::submenu;

Command speed(const std::string& label, int moves_a_second) {
    return pm::choice_command(label + "\t" + std::to_string(moves_a_second) + " a second", {},
                              "watch-speed"_topic, setting::watch_speed, moves_a_second);
}

// Whoever chooses a grade wants no-guess boards.
Command grade_command(const std::string& label, Grade grade) {
    const auto choose = [grade] {
        pm::settings().set(setting::grade, static_cast<int>(grade));
        pm::settings().set(setting::no_guess, true);
    };
    const auto chosen = [grade] {
        return pm::settings().get(setting::no_guess) && setting::mode(pm::settings()).grade == grade;
    };
    return {std::string("grade-") + grade_id(grade), label, {}, "grades"_topic, choose, {}, chosen};
}

}  // namespace

desk::Commands GameWindow::command_table() {
    const auto live = [this] { return play_.is_live(); };
    const auto visible = [this] { return !play_.is_hidden(); };
    // The key may be meant for a Hint box that has not taken the keys yet.
    const auto uncover = [this] {
        if (!boxes_->close_hint() && !play_.assistant().is_asked()) board_->uncover();
    };
    const auto explain = [this] {
        if (const auto square = board_->square_in_question()) play_.assistant().explain(*square);
    };
    return {
        {game_menu(), assist_menu(), options_menu(), help_menu_with_course()},
        {
            {"cursor",
             "Move the cursor",
             {keys::left, keys::right, keys::up, keys::down, keys::home, keys::end},
             "keyboard-play"_topic,
             [this] { board_->move_cursor(pm::current_key()); },
             visible},
            {"uncover",
             "Uncover, or clear around",
             {keys::space, keys::enter},
             "keyboard-play"_topic,
             uncover,
             live},
            {"next-game",
             "New game, once this one is over",
             {keys::space},
             "new-game"_topic,
             [this] { boxes_->go_on_by_space(); },
             [this] { return play_.is_over(); }},
            {"mark", "Mark", {'F'}, "keyboard-play"_topic, [this] { board_->mark(); }, live},
            {"play-beginner",
             "Play a Beginner game",
             {},
             "course-game"_topic,
             [this] {
                 choose_level(default_size);
                 activate();
             }},
            {"is-safe",
             "Is this square safe?",
             {},
             "hint"_topic,
             explain,
             [this] { return board_->square_in_question().has_value(); }},
        },
    };
}

// The original had only New game, Level and Exit, so the rest keeps to four rows.
Command GameWindow::game_menu() {
    return submenu("game", "~Game", "game-menu"_topic,
                   {
                       {"new", "~New game", keys::new_game, "new-game"_topic, [this] { play_.new_game(); }},
                       level_menu(),
                       this_game_menu(),
                       file_menu(),
                       {"high-scores",
                        "~High scores...",
                        {keys::ctrl('H')},
                        "high-scores"_topic,
                        [this] { show_high_scores(); }},
                       {"statistics",
                        "~Statistics...",
                        {keys::ctrl('T')},
                        "statistics"_topic,
                        [this] { show_statistics(); }},
                       separator(),
                       exit_command(),
                   });
}

Command GameWindow::this_game_menu() {
    const auto paused = [this] { return play_.is_hidden(); };
    return submenu(
        "this-game", "~This game", "this-game-menu"_topic,
        {
            {"undo", "~Undo", keys::undo, "undo"_topic, [this] { play_.undo(); },
             [this] { return play_.can_undo(); }},
            {"redo", "~Redo", keys::redo, "redo"_topic, [this] { play_.input({Event::Kind::redo}); },
             [this, paused] { return !paused() && play_.game().can_redo(); }},
            {"pause", "~Pause", keys::pause, "pause"_topic, [this, paused] { play_.set_paused(!paused()); },
             [this] { return !play_.is_over(); }, paused},
            separator(),
            {"retry",
             "Re~try this board",
             {keys::ctrl('R')},
             "retry"_topic,
             [this] { play_.retry(); },
             [this] { return play_.field().is_laid(); }},
            {"replay",
             "~Watch replay",
             {keys::ctrl('E')},
             "watch-replay"_topic,
             [this] { files_.watch_present_game(); },
             [this] { return play_.is_over(); }},
        });
}

Command GameWindow::file_menu() {
    return submenu(
        "file", "~File", "file-menu"_topic,
        {
            {"open", "~Open...", keys::open, "open-game"_topic, [this] { files_.choose_and_open(); }},
            {"save", "Save ~as...", keys::save, "save-game"_topic, [this] { files_.save_as(); },
             [this] { return play_.field().is_laid(); }},
            {"import", "~Import replays...", {}, "import"_topic, [this] { files_.choose_and_import(); }},
            unfinished_games_command("Un~finished games..."),
            separator(),
            {"copy", "~Copy position", keys::copy, "copy-position"_topic,
             [this] { pm::copy_text(position_text(play_.field().position())); },
             [this] { return !play_.is_hidden(); }},
            {"copy-link",
             "Copy board as ~link",
             {keys::ctrl('L')},
             "copy-link"_topic,
             [this] { pm::copy_text(board_link(play_.field().board())); },
             [this] { return play_.is_over(); }},
            {"paste", "Paste ~board", keys::paste, "paste-board"_topic, [this] { files_.paste(); }},
        });
}

Command GameWindow::level_menu() {
    // In the order of `levels`.
    constexpr std::array<std::pair<const char*, desk::TopicId>, levels.size()> items{{
        {"~Learn", "level-learn"_topic},
        {"~Beginner", "level-beginner"_topic},
        {"~Intermediate", "level-intermediate"_topic},
        {"~Advanced", "level-advanced"_topic},
        {"Be~ginner", "level-hunt-beginner"_topic},
        {"Be~tter", "level-hunt-better"_topic},
        {"I~ntermediate", "level-hunt-intermediate"_topic},
        {"G~ood", "level-hunt-good"_topic},
        {"~Expert", "level-hunt-expert"_topic},
    }};
    Command menu{.id = "level", .label = "~Level", .topic = "level-menu"_topic};
    for (std::size_t index = 0; index < levels.size(); ++index) {
        const Size size = levels[index].size;
        if (index > 0 && levels[index].classic != levels[index - 1].classic) {
            menu.items.insert(menu.items.end(), {separator(), desk::heading("MineHunt")});
        }
        menu.items.push_back({std::string(levels[index].id),
                              items[index].first + ("\t" + to_text(size)),
                              {},
                              items[index].second,
                              [this, size] { choose_level(size); },
                              [this, size] { return largest_square(size) >= BoardView::least_square; },
                              [this, size] { return play_.field().size() == size; }});
    }
    const auto ask = [this] { ask_for_custom_size(); };
    menu.items.push_back(separator());
    menu.items.push_back({"custom", "~Custom...", {}, "level-custom"_topic, ask, {}, [this] {
                              return level_of(play_.field().size()) == nullptr;
                          }});
    return menu;
}

Command GameWindow::assist_menu() {
    const auto live = [this] { return play_.is_live(); };
    return submenu(
        "assist", "~Assist", "assist-menu"_topic,
        {
            {"hint", "~Hint", {'H'}, "hint"_topic, [this] { play_.assistant().ask_for_hint(); }, live},
            {"odds",
             "Show ~odds",
             {'O'},
             "odds"_topic,
             [this] { play_.assistant().toggle_odds(); },
             live,
             [this] { return play_.assistant().odds().is_on(); }},
            separator(),
            {"watch",
             "~Watch it play",
             {'W'},
             "watch"_topic,
             [this] { play_.assistant().set_playing(!play_.assistant().is_playing()); },
             live,
             [this] { return play_.assistant().is_playing(); }},
            submenu("speed", "~Speed", "watch-speed"_topic,
                    {speed("~Slow", 1), speed("~Medium", 4), speed("~Fast", 15), speed("F~astest", 60)}),
            separator(),
            {"practice", "~Practice...", {}, "practice"_topic, [this] { show_practice(); }},
        });
}

Command GameWindow::help_menu_with_course() {
    Command menu = help_menu("~Playing Mined Game", "how-to-play"_topic);
    menu.items.insert(menu.items.begin() + 1, {"course", "~Learn to play", {}, "course"_topic, [this] {
                                                   show_help("course"_topic);
                                               }});
    return menu;
}

Command GameWindow::options_menu() {
    return submenu(
        "options", "~Options", "options-menu"_topic,
        {
            pm::flag_command("~Question marks", {}, "question-marks"_topic, setting::question_marks),
            pm::flag_command("~No-guess boards", {}, "no-guess"_topic, setting::no_guess),
            submenu("grade", "No-guess ~grade", "grades"_topic,
                    {grade_command("~Any", Grade::any), grade_command("~Easy\tOne number", Grade::easy),
                     grade_command("~Medium\tTwo numbers", Grade::medium),
                     grade_command("~Hard\tChains and counting", Grade::hard)}),
            pm::flag_command("~Figures window", {}, "figures-window"_topic, setting::figures_window),
            separator(),
            settings_command(),
        });
}

}  // namespace mined
