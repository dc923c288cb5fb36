// The one table of commands, from which the menus, the popups, the keys and Keys help are made.

#include <fmt/core.h>

#include <algorithm>

#include "base/encoding.h"
#include "base/sentences.h"
#include "base/words.h"
#include "chess/formats/pgn.h"
#include "chess/play/actions.h"
#include "chess/play/new_games.h"
#include "chess/play/speech.h"
#include "chess/rules/fen.h"
#include "chess/rules/moves.h"
#include "chess/rules/notation.h"
#include "chess/rules/piece_words.h"
#include "chess/ui/dialogs.h"
#include "chess/ui/game_views.h"
#include "chess/ui/game_window.h"
#include "desk/announce.h"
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

Command level_menu(Play& play) {
    std::vector<Command> items;
    for (int level = 1; level <= top_level; ++level) {
        items.push_back({fmt::format("level-{}", level),
                         fmt::format("~{} {}", level, tr(level_of(level).name)), keys::none, "levels"_topic,
                         [&play, level] { choose_level(play, level); }, nullptr,
                         [&play, level] { return terms_in_force(play).level == level; }});
    }
    return submenu("levels", tr("~Level"), "levels"_topic, std::move(items));
}

// Another move in place of the one that is shown, or 0 if there is none that way.
int neighbour_in(const Game& game, int way) {
    if (game.shown() == 0) return 0;
    std::vector<int> rivals = game.node(game.node_after(game.shown() - 1)).choices();
    std::erase_if(rivals, [&game](int node) { return game.node(node).is_words; });
    const auto place = std::ranges::find(rivals, game.shown_node()) - rivals.begin() + way;
    return place >= 0 && place < std::ssize(rivals) ? rivals[place] : 0;
}

void widen_record(int amount) {
    set_record_width(pm::settings().get(record_width_setting) + amount);
}

Command encoding_menu() {
    const auto choice = [](const std::string& label, const std::string& name) -> Command {
        return {"encoding-" + name,
                label,
                keys::none,
                "encoding"_topic,
                [name] { pm::settings().set(encoding_setting, name); },
                nullptr,
                [name] { return pm::settings().get(encoding_setting) == name; }};
    };
    std::vector<Command> items{choice(tr("~Automatic"), ""), separator()};
    for (const char* name : base::common_encodings) items.push_back(choice(name, name));
    return submenu("encodings", tr("Encoding of ~files"), "encoding"_topic, std::move(items));
}

}  // namespace

Command GameWindow::game_menu() {
    const auto set_up = [this] {
        show_setup_dialog(*this, pictures_, setup_draft_, play_.game().position(),
                          [this](const Position& position) { start_from(play_, position); });
    };
    const auto print = [this] { ask_to_print(*this, play_.saved_game(), pictures_.images()); };
    const auto in_play = [this] { return play_.saved_game().is_playing() && play_.game().successor(0) != 0; };
    return submenu(
        "game", tr("~Game"), "game-menu"_topic,
        {
            {"new", tr("~New game"), keys::new_game, "new-game"_topic, [this] { play_.new_game(); }},
            {"new-with-options", tr("New game ~with options..."), keys::ctrl(keys::shift('N')),
             "new-game-dialog"_topic, [this] { ask_for_new_game(*this, play_); }},
            {"play-from-here", tr("Pla~y from here"), keys::none, "play-from-here"_topic,
             [this] { play_from_here(play_); }, [this] { return can_play_from_here(play_); }},
            {"set-up", tr("Set ~up position..."), keys::ctrl('U'), "setup-dialog"_topic, set_up},
            unfinished_games_command(tr("Unfinished ~games...")),
            separator(),
            {"pause", tr("Paus~e"), keys::pause, "pause"_topic, [this] { play_.set_paused(!play_.paused()); },
             [this] { return play_.saved_game().is_playing(); },
             [this] { return play_.state() == PlayState::paused; }},
            {"draw", tr("Offer a ~draw"), keys::none, "draw"_topic, [this] { offer_draw(); }, in_play},
            {"resign", tr("~Resign..."), keys::none, "resign"_topic, [this] { resign(); }, in_play},
            separator(),
            {"open", tr("~Open..."), keys::open, "open"_topic, [this] { ask_to_open(); }},
            {"archive", tr("Arc~hive..."), keys::ctrl(keys::shift('O')), "archive"_topic,
             [this] { show_archive(); }},
            {"next-game", tr("Nex~t game"), keys::ctrl(keys::page_down), "next-game"_topic,
             [this] { files_.walk(1); }, [this] { return files_.can_walk(1); }},
            {"previous-game", tr("Pre~vious game"), keys::ctrl(keys::page_up), "next-game"_topic,
             [this] { files_.walk(-1); }, [this] { return files_.can_walk(-1); }},
            separator(),
            {"save", tr("~Save"), keys::save, "save"_topic, [this] { save(); }},
            {"save-as", tr("Save ~as..."), keys::ctrl(keys::shift('S')), "save"_topic,
             [this] { ask_to_save(); }},
            {"print", tr("~Print..."), keys::print, "print"_topic, print},
            separator(),
            exit_command(),
        });
}

Command GameWindow::edit_menu() {
    const auto copy = [this](const std::string& text, const std::string& message) {
        pm::copy_text(text);
        play_.voice.remark(message);
    };
    const auto in_side_line = [this] { return play_.game().shows_side_line(); };
    return submenu(
        "edit", tr("~Edit"), "edit-menu"_topic,
        {
            {"copy-game", tr("~Copy game (PGN)"), keys::copy, "clipboard"_topic,
             [this, copy] {
                 copy(pgn_text(named_game(play_.saved_game(), pm::settings())),
                      tr("The game was copied to the clipboard."));
             }},
            {"copy-position", tr("Copy position (~FEN)"), keys::ctrl(keys::shift('C')), "clipboard"_topic,
             [this, copy] {
                 copy(fen_text(play_.game().position()), tr("The position was copied to the clipboard."));
             }},
            {"paste", tr("~Paste game or position"), keys::paste, "clipboard"_topic, [this] { paste(); }},
            separator(),
            {"comment", tr("Co~mment..."), keys::ctrl('K'), "comment-dialog"_topic,
             [this] { ask_for_comment(*this, play_); }},
            {"names", tr("~Names..."), keys::ctrl('I'), "names-dialog"_topic,
             [this] { ask_for_names(*this, play_); }},
            separator(),
            {"promote-line", tr("Make this the main ~line"), keys::ctrl('L'), "side-lines"_topic,
             [this] { promote_line(play_); }, in_side_line},
            {"delete-line", tr("~Delete variation..."), keys::none, "side-lines"_topic,
             [this] { ask_to_delete_line(*this, play_); }, in_side_line},
        });
}

Command GameWindow::move_menu() {
    const auto walk = [this](const char* id, const std::string& label, desk::Shortcut key,
                             int plies) -> Command {
        return {id,
                label,
                key,
                "step"_topic,
                [this, plies] { step(play_, plies); },
                [this, plies] { return can_step(play_, plies); }};
    };
    const auto computer_to_move = [this] { return play_.saved_game().is_computers_turn(); };
    return submenu(
        "move", tr("~Move"), "move-menu"_topic,
        {
            {"take-back", tr("~Undo"), keys::undo, "take-back"_topic, [this] { take_back(play_); },
             [this] { return play_.can_bring_back() || play_.saved_game().can_take_back(); }},
            {"redo", tr("~Redo"), keys::redo, "take-back"_topic, [this] { redo(play_); },
             [this] { return can_step(play_, 1); }},
            {"hint", tr("~Hint"), keys::ctrl('H'), "hint"_topic, [this] { adviser_.ask_for_hint(); },
             [this] { return play_.player_may_move() && !play_.paused(); }},
            {"move-now", tr("~Move now"), keys::ctrl('G'), "move-now"_topic, [this] { move_now(play_); },
             computer_to_move},
            separator(),
            walk("first", tr("~Start of the game"), keys::home, -Game::max_plies),
            walk("previous", tr("~Previous move"), keys::page_up, -1),
            walk("next", tr("~Next move"), keys::page_down, 1),
            walk("last", tr("~End of the game"), keys::end, Game::max_plies),
            separator(),
            {"next-line", tr("Next ~variation"), keys::ctrl(keys::down), "side-lines"_topic,
             [this] { go_to(play_, neighbour_in(play_.game(), 1)); },
             [this] { return neighbour_in(play_.game(), 1) != 0; }},
            {"previous-line", tr("Previous var~iation"), keys::ctrl(keys::up), "side-lines"_topic,
             [this] { go_to(play_, neighbour_in(play_.game(), -1)); },
             [this] { return neighbour_in(play_.game(), -1) != 0; }},
            {"main-line", tr("~Back to the main line"), keys::ctrl('B'), "side-lines"_topic,
             [this] { step(play_, play_.game().shown_of_main_line() - play_.game().shown()); },
             [this] { return play_.game().shows_side_line(); }},
        });
}

Command GameWindow::review_menu() {
    Command analysis = flag_command(tr("~Analysis"), keys::ctrl('A'), "analysis"_topic, analysis_setting);
    analysis.enabled = [this] { return play_.is_open_to_study(); };
    analysis.action = [switch_it = analysis.action] {
        switch_it();
        if (pm::settings().get(analysis_setting)) pm::settings().set(record_setting, true);
    };
    return submenu("reviews", tr("~Review"), "review-menu"_topic,
                   {
                       {"review", tr("~Review game"), keys::ctrl('E'), "review"_topic, [this] { review(); },
                        [this] { return reviewer_.can_start(); }},
                       {"cancel-review", tr("~Cancel review"), keys::none, "review"_topic,
                        [this] { reviewer_.cancel_review(); }, [this] { return reviewer_.is_reviewing(); }},
                       {"try-again", tr("~Try again"), keys::ctrl('T'), "try-again"_topic,
                        [this] { reviewer_.try_again(); }, [this] { return reviewer_.move_to_try() != 0; }},
                       separator(),
                       analysis,
                   });
}

Command GameWindow::view_menu() {
    const auto has_record = [] { return pm::settings().get(record_setting); };
    return submenu("view", tr("~View"), "view-menu"_topic,
                   {
                       choice_command(tr("~2D view"), keys::ctrl('2'), "views"_topic, view_setting,
                                      static_cast<int>(View::flat)),
                       choice_command(tr("~3D view"), keys::ctrl('3'), "views"_topic, view_setting,
                                      static_cast<int>(View::solid)),
                       flag_command(tr("~Flip the board"), keys::ctrl('F'), "flip"_topic, flipped_setting),
                       separator(),
                       flag_command(tr("~Game record"), keys::ctrl('R'), "game-record"_topic, record_setting),
                       {"wider-record", tr("~Wider record"), keys::ctrl(keys::shift(keys::left)),
                        "record-width"_topic, [] { widen_record(40); }, has_record},
                       {"narrower-record", tr("~Narrower record"), keys::ctrl(keys::shift(keys::right)),
                        "record-width"_topic, [] { widen_record(-40); }, has_record},
                       menu_bar_command("menu-bar"_topic),
                   });
}

Command GameWindow::engine_menu() {
    Command stockfish = choice_command(tr("~Stockfish"), keys::none, "engine"_topic, engine_setting,
                                       static_cast<int>(EngineChoice::stockfish));
    stockfish.enabled = [] { return !find_stockfish().empty(); };
    Command another = choice_command(tr("~Other..."), keys::none, "engine"_topic, engine_setting,
                                     static_cast<int>(EngineChoice::other));
    another.action = [this] { ask_for_engine(*this); };
    return submenu("engines", tr("~Engine"), "engine"_topic,
                   {choice_command(tr("~Built-in"), keys::none, "engine"_topic, engine_setting,
                                   static_cast<int>(EngineChoice::own)),
                    stockfish, another});
}

Command GameWindow::options_menu() {
    const auto players = [this](const char* id, const std::string& label, Players choice) -> Command {
        return {id,
                label,
                keys::none,
                "players"_topic,
                [this, choice] { choose_players(play_, choice); },
                nullptr,
                [this, choice] { return terms_in_force(play_).players == choice; }};
    };
    return submenu("options", tr("~Options"), "options-menu"_topic,
                   {
                       players("play-white", tr("I play ~White"), Players::player_is_white),
                       players("play-black", tr("I play ~Black"), Players::player_is_black),
                       players("two-players", tr("~Two players"), Players::two),
                       separator(),
                       level_menu(play_),
                       engine_menu(),
                       {"clocks", tr("~Clocks"), keys::none, "clocks"_topic, [this] { switch_clocks(play_); },
                        nullptr, [this] { return terms_in_force(play_).has_clocks; }},
                       flag_command(tr("S~ound"), keys::none, "sound"_topic, desk::sound_setting),
                       encoding_menu(),
                       separator(),
                       settings_command(),
                   });
}

std::vector<Command> GameWindow::board_commands() {
    const auto cursor = [this](const char* id, const std::string& label, desk::Shortcut key, int right,
                               int away) -> Command {
        return {id, label, key, "keyboard"_topic, [this, right, away] { table_->move_cursor(right, away); }};
    };
    const auto page = [this](const char* id, const std::string& label, desk::TopicId topic,
                             SettingsPage which) -> Command {
        return {id, label, keys::none, topic, [this, which] { show_notebook(static_cast<int>(which)); }};
    };
    const auto say = [](const char* id, const std::string& label, desk::Shortcut key,
                        const std::function<std::string()>& words) -> Command {
        return {id, label, keys::ctrl(keys::shift(key)), "screen-reader"_topic,
                [words] { desk::announce(words()); }};
    };
    // A pause hides the pieces from everyone.
    const auto army = [this](Side side) {
        return play_.state() == PlayState::paused ? label_of(play_.state())
                                                  : army_words(play_.game().position(), side);
    };
    const auto clocks = [this] {
        const auto clock = [&](Side side) { return clock_words(play_.saved_game(), side, scope().now()); };
        return play_.saved_game().clocks ? base::sentences({clock(white), clock(black)})
                                         : tr("This game has no clocks.");
    };
    return {
        cursor("cursor-left", tr("Move the cursor left"), keys::left, -1, 0),
        cursor("cursor-right", tr("Move the cursor right"), keys::right, 1, 0),
        cursor("cursor-up", tr("Move the cursor up"), keys::up, 0, 1),
        cursor("cursor-down", tr("Move the cursor down"), keys::down, 0, -1),
        {"enter",
         tr("Pick up or put down a piece, or play a typed move"),
         {keys::enter, keys::space},
         "keyboard"_topic,
         [this] { table_->enter(); }},
        {"put-back", tr("Let go of the piece, clear a typed move, or hide the cursor"), keys::esc,
         "keyboard"_topic, [this] { cancel(); }},
        {"popup", tr("Open the popup menu"), keys::popup, "popups"_topic,
         [this] { table_->popup_at_cursor(); }},
        say("say-move", tr("Say the last move (screen reader)"), 'L',
            [this] { return situation_words(play_.saved_game()); }),
        say("say-white", tr("Say where White's pieces are (screen reader)"), 'W',
            [army] { return army(white); }),
        say("say-black", tr("Say where Black's pieces are (screen reader)"), 'B',
            [army] { return army(black); }),
        say("say-piece", tr("Describe the piece at the cursor (screen reader)"), 'D',
            [this] { return table_->piece_at_cursor(); }),
        say("say-clocks", tr("Say the time left (screen reader)"), 'T', clocks),
        page("pieces-page", tr("Piece ~set..."), "pieces-page"_topic, SettingsPage::pieces),
        page("colors-page", tr("~Colors..."), "colors-page"_topic, SettingsPage::colours),
        page("background-page", tr("~Background..."), "background-page"_topic, SettingsPage::background),
    };
}

std::vector<Command> GameWindow::piece_commands(Square square) {
    const Position& position = play_.game().position();
    const Piece piece = position.at(square);
    Command moves = submenu("move-to", tr("~Move to"), "piece-popup"_topic, {});
    for (const Move move : legal_moves(position)) {
        if (move.from() != square || !play_.player_may_move()) continue;
        moves.items.push_back({coordinates(move), square_name(move.to()) + '\t' + algebraic(position, move),
                               keys::none, "piece-popup"_topic, [this, move, version = play_.version()] {
                                   if (play_.version() == version) play_.move(move);
                               }});
    }
    moves.enabled = [any = !moves.items.empty()] { return any; };
    std::vector<Command> items{desk::heading(piece_heading(position, square)),
                               moves,
                               {"rule", tr("~How it moves"), keys::none, topic_of(piece.kind),
                                [this, piece] { pm::show_help(topic_of(piece.kind), *this); }}};
    for (Command& command : commands().pick({"-", "pieces-page", "colors-page"}))
        items.push_back(std::move(command));
    return items;
}

void GameWindow::show_popup(const Table::Target& target) {
    const auto open = [&](std::vector<Command> items, desk::TopicId topic) {
        pm::open_popup(*this, std::move(items), topic, target.at);
    };
    if (target.piece && !play_.paused() && play_.game().position().at(*target.piece)) {
        open(piece_commands(*target.piece), "piece-popup"_topic);
    } else if (target.on_board) {
        std::vector<Command> items = commands().pick({"take-back", "redo", "hint", "move-now", "-", "view-0",
                                                      "view-1", "flipped", "colors-page", "-", "set-up"});
        items.back().label = tr("~Set up position...");  // U is Undo here.
        open(std::move(items), "board-popup"_topic);
    } else {
        std::vector<Command> items =
            commands().pick({"settings", "background-page", "menu-bar", "-", "new", "-"});
        items[2].label = tr("Menu b~ar");  // M opens the Move menu here.
        items.insert(items.end(), commands().menus.begin(), commands().menus.end());
        open(std::move(items), "table-popup"_topic);
    }
}

void GameWindow::show_record_popup(pm::Point at) {
    pm::open_popup(
        *this,
        commands().pick({"comment", "promote-line", "delete-line", "-", "review", "try-again", "-", "names"}),
        "record-popup"_topic, at);
}

}  // namespace chess
