// The one table of commands, from which the menus, the popups, the keys and Keys help are made.

#include <fmt/core.h>

#include "base/encoding.h"
#include "chess/formats/pgn.h"
#include "chess/rules/fen.h"
#include "chess/rules/moves.h"
#include "chess/rules/notation.h"
#include "chess/ui/dialogs.h"
#include "chess/ui/game_views.h"
#include "chess/ui/game_window.h"
#include "chess/ui/printing.h"
#include "desk/keys.h"
#include "pm/app/setting_commands.h"
#include "pm/core/program.h"
#include "pm/frame/tracker.h"
#include "pm/help/help.h"
#include "pm/platform/clipboard.h"

namespace chess {
namespace {

using desk::Command;
using desk::separator;
using desk::submenu;
using pm::choice_command;
using pm::flag_command;

Command level_menu() {
    std::vector<Command> items;
    for (int level = 1; level <= top_level; ++level)
        items.push_back(choice_command(fmt::format("~{} {}", level, level_of(level).name), {}, "levels"_topic,
                                       level_setting, level));
    return submenu("levels", "~Level", "levels"_topic, std::move(items));
}

Command encoding_menu() {
    const auto choice = [](const std::string& label, const std::string& name) -> Command {
        return {"encoding-" + name,
                label,
                {},
                "encoding"_topic,
                [name] { pm::settings().set(encoding_setting, name); },
                {},
                [name] { return pm::settings().get(encoding_setting) == name; }};
    };
    std::vector<Command> items{choice("~Usual", ""), separator()};
    for (const char* name : base::common_encodings) items.push_back(choice(name, name));
    return submenu("encodings", "Code ~page of files", "encoding"_topic, std::move(items));
}

}  // namespace

Command GameWindow::game_menu() {
    const auto set_up = [this] {
        show_setup_dialog(*this, pictures_, play_.game().position(),
                          [this](const Position& position) { play_.start_from(position); });
    };
    const auto print = [this] {
        pm::show_print_dialog(*this, game_print_job(play_.named_game(), pm::settings().get(flipped_setting),
                                                    pictures_.images()));
    };
    const auto in_play = [this] {
        return !play_.has_result() && play_.game().at_end() && play_.game().follows_main_line();
    };
    const auto walk = [this](const char* id, const char* label, desk::Shortcut key, int step) -> Command {
        return {id,
                label,
                {keys::ctrl(key)},
                "next-game"_topic,
                [this, step] { files_.walk(step); },
                [this, step] { return files_.can_walk(step); }};
    };
    return submenu("game", "~Game", "game-menu"_topic,
                   {
                       {"new", "~New game", keys::new_game, "new-game"_topic, [this] { play_.new_game(); }},
                       {"set-up", "Set ~up position...", {keys::ctrl('U')}, "setup-dialog"_topic, set_up},
                       unfinished_games_command("Unfinished ~games..."),
                       separator(),
                       {"draw", "Offer a ~draw", {}, "draw"_topic, [this] { offer_draw(); }, in_play},
                       {"resign", "~Resign...", {}, "resign"_topic, [this] { resign(); }, in_play},
                       separator(),
                       {"open", "~Open...", keys::open, "open"_topic, [this] { ask_to_open(); }},
                       {"archive",
                        "Arc~hive...",
                        {keys::ctrl(keys::shift('O'))},
                        "archive"_topic,
                        [this] { show_archive(); }},
                       walk("next-game", "Nex~t game", keys::page_down, 1),
                       walk("previous-game", "Pre~vious game", keys::page_up, -1),
                       separator(),
                       {"save", "~Save", keys::save, "save"_topic, [this] { save(); }},
                       {"save-as",
                        "Save ~as...",
                        {keys::ctrl(keys::shift('S'))},
                        "save"_topic,
                        [this] { ask_to_save(); }},
                       {"print", "~Print...", keys::print, "print"_topic, print},
                       separator(),
                       exit_command(),
                   });
}

Command GameWindow::edit_menu() {
    const auto copy = [this](const std::string& text, const char* what) {
        pm::copy_text(text);
        play_.remark(fmt::format("The {} is on the clipboard.", what));
    };
    const auto in_side_line = [this] { return play_.game().shows_side_line(); };
    return submenu(
        "edit", "~Edit", "edit-menu"_topic,
        {
            {"copy-game", "~Copy game (PGN)", keys::copy, "clipboard"_topic,
             [this, copy] { copy(pgn_text(play_.named_game()), "game"); }},
            {"copy-position",
             "Copy position (~FEN)",
             {keys::ctrl(keys::shift('C'))},
             "clipboard"_topic,
             [this, copy] { copy(fen_text(play_.game().position()), "position"); }},
            {"paste", "~Paste game or position", keys::paste, "clipboard"_topic, [this] { paste(); }},
            separator(),
            {"comment",
             "Co~mment...",
             {keys::ctrl('K')},
             "comment-dialog"_topic,
             [this] { ask_for_comment(*this, play_); }},
            {"names",
             "~Names...",
             {keys::ctrl('I')},
             "names-dialog"_topic,
             [this] { ask_for_names(*this, play_); }},
            separator(),
            {"promote-line",
             "Promote ~line",
             {keys::ctrl('L')},
             "side-lines"_topic,
             [this] { play_.promote(); },
             in_side_line},
            {"delete-line",
             "~Delete line...",
             {},
             "side-lines"_topic,
             [this] { ask_to_delete_line(*this, play_); },
             in_side_line},
        });
}

Command GameWindow::move_menu() {
    const auto step = [this](const char* id, const char* label, desk::Shortcut key, int plies) -> Command {
        return {id,
                label,
                {key},
                "step"_topic,
                [this, plies] { play_.step(plies); },
                [this, plies] { return play_.can_step(plies); }};
    };
    const auto computer_to_move = [this] {
        return play_.saved_game().computer == play_.game().position().turn() && !play_.is_over();
    };
    const auto line = [this](const char* id, const char* label, desk::Shortcut key, int way) -> Command {
        return {id,
                label,
                {keys::ctrl(key)},
                "side-lines"_topic,
                [this, way] { play_.go_to(play_.neighbour(way)); },
                [this, way] { return play_.neighbour(way) != 0; }};
    };
    return submenu("move", "~Move", "move-menu"_topic,
                   {
                       {"take-back", "~Take back", keys::undo, "take-back"_topic,
                        [this] { play_.take_back(); }, [this] { return play_.can_take_back(); }},
                       {"redo", "~Redo", keys::redo, "take-back"_topic, [this] { play_.redo(); },
                        [this] { return play_.can_step(1); }},
                       {"hint",
                        "~Hint",
                        {keys::ctrl('H')},
                        "hint"_topic,
                        [this] { play_.ask_for_hint(); },
                        [this] { return play_.is_players_turn(); }},
                       {"move-now",
                        "~Move now",
                        {keys::ctrl('G')},
                        "move-now"_topic,
                        [this] { play_.move_now(); },
                        computer_to_move},
                       separator(),
                       step("first", "~Start of the game", keys::home, -Game::max_plies),
                       step("previous", "~Previous move", keys::page_up, -1),
                       step("next", "~Next move", keys::page_down, 1),
                       step("last", "~End of the game", keys::end, Game::max_plies),
                       separator(),
                       line("next-line", "Next ~line", keys::down, 1),
                       line("previous-line", "Previous l~ine", keys::up, -1),
                       {"main-line",
                        "~Back to the main line",
                        {keys::ctrl('B')},
                        "side-lines"_topic,
                        [this] { play_.show(play_.game().shown_of_main_line()); },
                        [this] { return play_.game().shows_side_line(); }},
                   });
}

Command GameWindow::review_menu() {
    const auto review = [this] {
        pm::settings().set(record_setting, true);
        reviewer_.start();
    };
    return submenu("reviews", "~Review", "review-menu"_topic,
                   {
                       {"review",
                        "~Review game",
                        {keys::ctrl('E')},
                        "review"_topic,
                        review,
                        [this] { return reviewer_.can_start(); }},
                       {"cancel-review",
                        "~Cancel review",
                        {},
                        "review"_topic,
                        [this] { reviewer_.cancel_review(); },
                        [this] { return reviewer_.is_reviewing(); }},
                       {"try-again",
                        "~Try again",
                        {keys::ctrl('T')},
                        "try-again"_topic,
                        [this] { reviewer_.try_again(); },
                        [this] { return reviewer_.move_to_try() != 0; }},
                   });
}

Command GameWindow::view_menu() {
    const auto widen = [](const char* id, const char* label, desk::Shortcut key, int step) -> Command {
        return {id,
                label,
                {keys::ctrl(keys::shift(key))},
                "record-width"_topic,
                [step] { set_record_width(pm::settings().get(record_width_setting) + step); },
                [] { return pm::settings().get(record_setting); }};
    };
    return submenu("view", "~View", "view-menu"_topic,
                   {
                       choice_command("~2D view", {keys::ctrl('2')}, "views"_topic, view_setting,
                                      static_cast<int>(View::flat)),
                       choice_command("~3D view", {keys::ctrl('3')}, "views"_topic, view_setting,
                                      static_cast<int>(View::solid)),
                       flag_command("~Flip the board", {keys::ctrl('F')}, "flip"_topic, flipped_setting),
                       separator(),
                       flag_command("~Game record", {keys::ctrl('R')}, "game-record"_topic, record_setting),
                       widen("wider-record", "~Wider record", keys::left, 40),
                       widen("narrower-record", "~Narrower record", keys::right, -40),
                       menu_bar_command("menu-bar"_topic),
                   });
}

Command GameWindow::engine_menu() {
    Command stockfish = choice_command("~Stockfish", {}, "engine"_topic, engine_setting,
                                       static_cast<int>(EngineChoice::stockfish));
    stockfish.enabled = [] { return !find_stockfish().empty(); };
    Command another = choice_command("~Other...", {}, "engine"_topic, engine_setting,
                                     static_cast<int>(EngineChoice::other));
    another.action = [this] { ask_for_engine(*this); };
    return submenu(
        "engines", "~Engine", "engine"_topic,
        {choice_command("~Built-in", {}, "engine"_topic, engine_setting, static_cast<int>(EngineChoice::own)),
         stockfish, another});
}

Command GameWindow::options_menu() {
    const auto players = [this](const char* id, const char* label, Players choice) -> Command {
        return {id,
                label,
                {},
                "players"_topic,
                [this, choice] { play_.choose_players(choice); },
                {},
                [this, choice] { return play_.players() == choice; }};
    };
    return submenu("options", "~Options", "options-menu"_topic,
                   {
                       players("play-white", "I play ~White", Players::player_is_white),
                       players("play-black", "I play ~Black", Players::player_is_black),
                       players("two-players", "~Two players", Players::two),
                       separator(),
                       level_menu(),
                       engine_menu(),
                       flag_command("~Clocks", {}, "clocks"_topic, clocks_setting),
                       flag_command("S~ound", {}, "sound"_topic, desk::sound_setting),
                       encoding_menu(),
                       separator(),
                       settings_command(),
                   });
}

std::vector<Command> GameWindow::board_commands() {
    const auto cursor = [this](const char* direction, desk::Shortcut key, int right, int away) -> Command {
        return {fmt::format("cursor-{}", direction),
                fmt::format("Cursor {}", direction),
                {key},
                "keyboard"_topic,
                [this, right, away] { table_->move_cursor(right, away); }};
    };
    const auto page = [this](const char* id, const char* label, desk::TopicId topic,
                             SettingsPage which) -> Command {
        return {id, label, {}, topic, [this, which] { show_notebook(static_cast<int>(which)); }};
    };
    return {
        cursor("left", keys::left, -1, 0),
        cursor("right", keys::right, 1, 0),
        cursor("up", keys::up, 0, 1),
        cursor("down", keys::down, 0, -1),
        {"enter",
         "Pick up or put down a piece, or play a typed move",
         {keys::enter, keys::space},
         "keyboard"_topic,
         [this] { table_->enter(); }},
        {"put-back",
         "Let go of the piece, clear a typed move, or hide the cursor",
         {keys::esc},
         "keyboard"_topic,
         [this] { cancel(); }},
        {"popup", "Popup menu", keys::popup, "popups"_topic, [this] { table_->popup_at_cursor(); }},
        page("pieces-page", "Piece ~set...", "pieces-page"_topic, SettingsPage::pieces),
        page("colors-page", "~Colors...", "colors-page"_topic, SettingsPage::colours),
        page("background-page", "~Background...", "background-page"_topic, SettingsPage::background),
    };
}

std::vector<Command> GameWindow::piece_commands(Square square) {
    const Position& position = play_.game().position();
    const Piece piece = position.at(square);
    Command moves = submenu("move-to", "~Move to", "piece-popup"_topic, {});
    for (const Move move : legal_moves(position)) {
        if (move.from() != square || !play_.is_players_turn()) continue;
        moves.items.push_back({coordinates(move),
                               square_name(move.to()) + '\t' + algebraic(position, move),
                               {},
                               "piece-popup"_topic,
                               [this, move, version = play_.version()] {
                                   if (play_.version() == version) play_.move(move);
                               }});
    }
    moves.enabled = [any = !moves.items.empty()] { return any; };
    std::vector<Command> items{desk::heading(fmt::format("{} {} on {}", name_of(piece.side),
                                                         name_of(piece.kind), square_name(square))),
                               moves,
                               {"rule", "~How it moves", {}, topic_of(piece.kind), [this, piece] {
                                    pm::show_help(topic_of(piece.kind), *this);
                                }}};
    for (Command& command : commands().pick({"-", "pieces-page", "colors-page"}))
        items.push_back(std::move(command));
    return items;
}

void GameWindow::show_popup(const Table::Target& target, bool from_keyboard) {
    const auto open = [&](std::vector<Command> items, desk::TopicId topic) {
        pm::open_popup(*this, std::move(items), topic, target.at, from_keyboard);
    };
    if (target.piece && play_.game().position().at(*target.piece)) {
        open(piece_commands(*target.piece), "piece-popup"_topic);
    } else if (target.on_board) {
        open(commands().pick({"take-back", "redo", "hint", "move-now", "-", "view-0", "view-1", "flipped",
                              "colors-page", "-", "set-up"}),
             "board-popup"_topic);
    } else {
        open(commands().pick({"settings", "background-page", "menu-bar", "-", "new", "open", "print", "-",
                              "help", "-", "exit"}),
             "table-popup"_topic);
    }
}

void GameWindow::show_record_popup(pm::Point at, bool from_keyboard) {
    pm::open_popup(
        *this,
        commands().pick({"comment", "promote-line", "delete-line", "-", "review", "try-again", "-", "names"}),
        "record-popup"_topic, at, from_keyboard);
}

}  // namespace chess
