// Mined's one table of commands.
#include "base/words.h"
#include "desk/announce.h"
#include "desk/keys.h"
#include "mined/formats/position_text.h"
#include "mined/formats/shared_board.h"
#include "mined/play/settings.h"
#include "mined/play/speech.h"
#include "mined/ui/game_window.h"
#include "pm/app/setting_commands.h"
#include "pm/platform/clipboard.h"

namespace mined {
namespace {

using desk::Command;
using desk::separator;
using desk::submenu;

Command grade_command(const std::string& label, Grade grade) {
    const auto choose = [grade] {
        pm::settings().set(setting::grade, static_cast<int>(grade));
        pm::settings().set(setting::no_guess, true);
    };
    const auto chosen = [grade] {
        return pm::settings().get(setting::no_guess) && setting::mode(pm::settings()).grade == grade;
    };
    return {std::string("grade-") + grade_id(grade), label, keys::none, "grades"_topic, choose, {}, chosen};
}

Command no_guess_menu() {
    const auto switch_off = [] { pm::settings().set(setting::no_guess, false); };
    const auto is_off = [] { return !pm::settings().get(setting::no_guess); };
    return submenu("no-guess", tr("~No-guess boards"), "no-guess"_topic,
                   {{"no-guess-off",
                     tr_in("no-guess boards", "~Off"),
                     keys::none,
                     "no-guess"_topic,
                     switch_off,
                     {},
                     is_off},
                    grade_command(tr("~Any difficulty"), Grade::any),
                    grade_command(tr("~Easy\tOne number"), Grade::easy),
                    grade_command(tr("~Medium\tTwo numbers"), Grade::medium),
                    grade_command(tr("~Hard\tChains and counting"), Grade::hard)});
}

}  // namespace

desk::Commands GameWindow::command_table() {
    const auto live = [this] { return play_.is_live(); };
    // The key may be meant for a Hint box that does not have the keyboard focus yet.
    const auto uncover = [this] {
        if (!boxes_->close_hint() && !play_.assistant().is_asked()) board_->uncover();
    };
    // For the last step of the course.
    const auto first_game = [this](FirstSquare kind) {
        return [this, kind] {
            pm::settings().set(setting::no_guess, kind == FirstSquare::no_guess);
            choose_level(default_size);
            activate();
        };
    };
    const auto explain = [this] {
        if (const auto square = board_->square_in_question()) play_.assistant().explain(*square);
    };
    const auto has_question = [this] { return board_->square_in_question().has_value(); };
    std::vector<Command> elsewhere{
        {"uncover",
         tr("Uncover a square, or clear around a number"),
         {keys::space, keys::enter},
         "keyboard-play"_topic,
         uncover,
         live},
        {"next-game", tr("New game, when this one is over"), keys::space, "new-game"_topic,
         [this] { boxes_->go_on_by_space(); }, [this] { return play_.is_over(); }},
        {"mark", tr("Place or remove a flag"), 'F', "keyboard-play"_topic, [this] { board_->flag(); }, live},
        {"read-left", tr("Screen reader: say the mines and squares left"), 'G', "screen-reader-play"_topic,
         [this] { desk::announce(left_words(play_.field())); }, [this] { return !play_.is_hidden(); }},
        {"play-beginner", tr("Play an ordinary Beginner game"), keys::none, "course-game"_topic,
         first_game(FirstSquare::safe)},
        {"play-no-guess", tr("Play a no-guess Beginner game"), keys::none, "course-game"_topic,
         first_game(FirstSquare::no_guess)},
        {"is-safe", tr("Is this square safe?"), keys::none, "hint"_topic, explain, has_question}};
    // Keys help lists them in this order, with those for the screen reader together.
    const std::vector<Command> cursor = board_->cursor_commands();
    elsewhere.insert(std::ranges::find(elsewhere, "read-left", &Command::id), cursor.begin(), cursor.end());
    return {{game_menu(), assist_menu(), options_menu(), help_menu_with_course()}, elsewhere};
}

// The original had only New game, Level and Exit, so everything else is kept to four more rows.
Command GameWindow::game_menu() {
    return submenu(
        "game", tr("~Game"), "game-menu"_topic,
        {
            {"new", tr("~New game"), keys::new_game, "new-game"_topic, [this] { play_.new_game(); }},
            level_menu(),
            this_game_menu(),
            file_menu(),
            {"high-scores", tr("~High scores..."), keys::ctrl('H'), "high-scores"_topic,
             [this] { show_high_scores(); }},
            {"statistics", tr("~Statistics..."), keys::ctrl('T'), "statistics"_topic,
             [this] { show_statistics(); }},
            separator(),
            exit_command(),
        });
}

Command GameWindow::this_game_menu() {
    const auto paused = [this] { return play_.is_hidden(); };
    return submenu(
        "this-game", tr("~This game"), "this-game-menu"_topic,
        {
            {"undo", tr("~Undo"), keys::undo, "undo"_topic, [this] { play_.undo(); },
             [this] { return play_.can_undo(); }},
            {"redo", tr("~Redo"), keys::redo, "redo"_topic, [this] { play_.input({Event::Kind::redo}); },
             [this, paused] { return !paused() && play_.game().can_redo(); }},
            {"pause", tr_in("command", "~Pause"), keys::pause, "pause"_topic,
             [this, paused] { play_.set_paused(!paused()); }, [this] { return !play_.is_over(); }, paused},
            separator(),
            {"retry", tr("Re~try this board"), keys::ctrl('R'), "retry"_topic, [this] { play_.retry(); },
             [this] { return play_.can_retry(); }},
            {"replay", tr("~Watch replay"), keys::ctrl('E'), "watch-replay"_topic,
             [this] {
                 play_.bring_back();
                 files_.watch_present_game();
             },
             [this] { return play_.is_over() || play_.can_bring_back_finished_game(); }},
        });
}

Command GameWindow::file_menu() {
    return submenu(
        "file", tr("~File"), "file-menu"_topic,
        {
            {"open", tr("~Open..."), keys::open, "open-game"_topic, [this] { files_.choose_and_open(); }},
            {"save", tr("Save ~as..."), keys::save, "save-game"_topic, [this] { files_.save_as(); },
             [this] { return play_.field().is_laid(); }},
            {"import", tr("~Import replays..."), keys::none, "import"_topic,
             [this] { files_.choose_and_import(); }},
            unfinished_games_command(tr("Un~finished games...")),
            separator(),
            {"copy", tr("~Copy position"), keys::copy, "copy-position"_topic,
             [this] { pm::copy_text(position_text(play_.field().position())); },
             [this] { return !play_.is_hidden(); }},
            {"copy-link", tr("Copy board as ~link"), keys::ctrl('L'), "copy-link"_topic,
             [this] { pm::copy_text(board_link(play_.field().board())); },
             [this] { return play_.is_over(); }},
            {"paste", tr("Paste ~board"), keys::paste, "paste-board"_topic, [this] { files_.paste(); }},
        });
}

Command GameWindow::level_menu() {
    const auto item = [this](std::string_view id, const std::string& label, desk::TopicId topic, Size size) {
        return Command{std::string(id),
                       label + "\t" + to_text(size),
                       keys::none,
                       topic,
                       [this, size] { choose_level(size); },
                       [this, size] { return largest_square(size) >= BoardView::least_square; },
                       [this, size] { return play_.field().size() == size; }};
    };
    const auto level = [&item](std::string_view id, const std::string& label, desk::TopicId topic) {
        return item(id, label, topic, level_named(id).size);
    };
    const auto is_custom = [this] {
        return level_of(play_.field().size()) == nullptr && play_.field().size() != common_beginner_size;
    };
    return submenu(
        "level", tr("~Level"), "level-menu"_topic,
        {
            level("learn", tr_in("level", "~Learn"), "level-learn"_topic),
            level("beginner", tr("~Beginner"), "level-beginner"_topic),
            level("intermediate", tr("~Intermediate"), "level-intermediate"_topic),
            level("advanced", tr("~Advanced"), "level-advanced"_topic),
            separator(),
            submenu("more-levels", tr("~More levels"), "more-levels"_topic,
                    {
                        item("common-beginner", tr("~Common Beginner"), "level-common"_topic,
                             common_beginner_size),
                        separator(),
                        desk::heading("MineHunt"),
                        level("hunt-beginner", tr("Be~ginner"), "level-hunt-beginner"_topic),
                        level("hunt-better", tr_in("level", "Be~tter"), "level-hunt-better"_topic),
                        level("hunt-intermediate", tr("I~ntermediate"), "level-hunt-intermediate"_topic),
                        level("hunt-good", tr_in("level", "G~ood"), "level-hunt-good"_topic),
                        level("hunt-expert", tr("~Expert"), "level-hunt-expert"_topic),
                    }),
            {"custom",
             tr("~Custom..."),
             keys::none,
             "level-custom"_topic,
             [this] { ask_for_custom_size(); },
             {},
             is_custom},
        });
}

Command GameWindow::assist_menu() {
    const auto live = [this] { return play_.is_live(); };
    return submenu(
        "assist", tr_in("menu", "~Assist"), "assist-menu"_topic,
        {
            {"hint", tr("~Hint"), 'H', "hint"_topic, [this] { play_.assistant().ask_for_hint(); }, live},
            {"odds", tr("Show ~odds"), 'O', "odds"_topic, [this] { play_.assistant().toggle_odds(); }, live,
             [this] { return play_.assistant().odds().is_on(); }},
            separator(),
            {"watch",
             // Translators: "it" is the computer.
             tr("~Watch it play"), 'W', "watch"_topic,
             [this] { play_.assistant().set_playing(!play_.assistant().is_playing()); }, live,
             [this] { return play_.assistant().is_playing(); }},
        });
}

Command GameWindow::help_menu_with_course() {
    Command menu = help_menu(tr("~Playing Mined Game"), "how-to-play"_topic);
    menu.items.insert(
        menu.items.begin() + 1,
        {{"course", tr("~Learn to play"), keys::none, "course"_topic, [this] { show_help("course"_topic); }},
         {"practice", tr("Pr~actice..."), keys::none, "practice"_topic, [this] { show_practice(); }},
         separator()});
    return menu;
}

Command GameWindow::options_menu() {
    const auto has_counters = [this] {
        return setting::shows_counters(pm::settings(), play_.field().size());
    };
    const auto toggle_counters = [this, has_counters] {
        pm::settings().set(setting::counters_at(play_.field().size()), !has_counters());
    };
    return submenu("options", tr("~Options"), "options-menu"_topic,
                   {
                       pm::flag_command(tr("~Question marks"), keys::none, "question-marks"_topic,
                                        setting::question_marks),
                       no_guess_menu(),
                       {"counters",
                        tr("~Timer and mine counter"),
                        keys::none,
                        "setting-counters"_topic,
                        toggle_counters,
                        {},
                        has_counters},
                       pm::flag_command(tr("~Game stats window"), keys::none, "figures-window"_topic,
                                        setting::figures_window),
                       separator(),
                       settings_command(),
                   });
}

}  // namespace mined
