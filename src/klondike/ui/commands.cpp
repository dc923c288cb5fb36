// Klondike's one table of commands, and the popups that are picked from it.
#include <algorithm>

#include "base/words.h"
#include "desk/announce.h"
#include "desk/keys.h"
#include "klondike/play/settings.h"
#include "klondike/rules/card_names.h"
#include "klondike/rules/pile_words.h"
#include "klondike/ui/dialogs.h"
#include "klondike/ui/game_window.h"
#include "klondike/ui/notebook.h"
#include "pm/app/setting_commands.h"
#include "pm/frame/tracker.h"

namespace klondike {

using desk::Command;
using desk::separator;
using desk::submenu;
using pm::flag_command;

desk::Commands GameWindow::command_table() {
    return {{game_menu(), assist_menu(), options_menu(), help_menu(tr("~Playing Klondike"), "playing"_topic)},
            card_commands()};
}

Command GameWindow::game_menu() {
    return submenu(
        "game", tr("~Game"), "game-menu"_topic,
        {
            {"new-game", tr("~New game"), keys::new_game, "new-game"_topic, [this] { play_.new_game(); }},
            {"restart", tr("Restar~t this deal"), keys::ctrl('R'), "restart"_topic,
             [this] { play_.restart(); }},
            {"choose-deal", tr("Choose ~deal..."), keys::ctrl('D'), "choose-deal"_topic,
             [this] { show_deal_dialog(*this, play_); }},
            unfinished_games_command(tr("Unfinished ga~mes...")),
            separator(),
            {"undo", tr("~Undo"), keys::undo, "undo"_topic, [this] { play_.undo(); },
             [this] { return play_.can_undo(); }},
            {"redo", tr("~Redo"), keys::redo, "redo"_topic, [this] { play_.redo(); },
             [this] { return play_.game().can_redo() && !play_.paused(); }},
            {"finish", tr_in("play the remaining cards", "~Finish"), keys::ctrl('F'), "finish"_topic,
             [this] { play_.finish(); }, [this] { return play_.can_finish(); }},
            {"pause", tr("~Pause"), keys::pause, "pause"_topic, [this] { play_.set_paused(!play_.paused()); },
             [this] { return play_.takes_moves() || play_.paused(); }, [this] { return play_.paused(); }},
            separator(),
            {"statistics", tr("~Statistics..."), keys::none, "statistics"_topic,
             [this] { show_statistics(*this, play_); }},
            separator(),
            exit_command(),
        });
}

Command GameWindow::assist_menu() {
    const auto in_play = [this] { return play_.takes_moves(); };
    const auto question = [&](const char* id, const std::string& label, desk::Shortcut key,
                              desk::TopicId topic, void (Assistant::*ask)()) -> Command {
        return {id, label, {key}, topic, std::bind_front(ask, &assistant_), in_play};
    };
    return submenu(
        "assist", tr("~Assist"), "assist-menu"_topic,
        {
            question("hint", tr("~Hint"), 'H', "hint"_topic, &Assistant::give_hint),
            question("verdict", tr("~Can this game be won?"), 'C', "verdict"_topic, &Assistant::give_verdict),
            question("last-winnable", tr("Go ~back to the last winnable position"), keys::ctrl('B'),
                     "last-winnable"_topic, &Assistant::go_back_to_winnable),
            separator(),
            flag_command(tr("Check ~after each move whether I can still win"), {}, "solver-watches"_topic,
                         always_answer_setting),
            flag_command(tr("~Winnable deals only"), {}, "winnable-only"_topic, winnable_only_setting),
        });
}

Command GameWindow::options_menu() {
    return submenu(
        "options", tr("~Options"), "options-menu"_topic,
        {
            pm::choice_command(tr("Draw o~ne"), {}, "draw-rule"_topic, draw_setting, 0),
            pm::choice_command(tr("Draw ~three"), {}, "draw-rule"_topic, draw_setting, 1),
            separator(),
            flag_command(tr("~Autoflip"), {}, "autoflip"_topic, autoflip_setting),
            flag_command(tr("Move safe cards to t~he foundations"), {}, "auto-home"_topic, auto_home_setting),
            flag_command(tr("S~ound"), {}, "sound-switch"_topic, desk::sound_setting),
            menu_bar_command("menu-bar"_topic),
            separator(),
            settings_command(),
        });
}

std::vector<Command> GameWindow::card_commands() {
    // A key that works on the table brings the focus there, so that F1 explains the pile at the cursor.
    const auto table_key = [this](const char* id, const std::string& label, const desk::Shortcuts& keys,
                                  desk::TopicId topic, const std::function<void()>& action) -> Command {
        const auto on_table = [this, action] {
            table_.take_focus();
            follow_keys();
            action();
        };
        return {id, label, keys, topic, on_table, [this] { return play_.takes_moves(); }};
    };
    const desk::TopicId keyboard = "keyboard"_topic;
    return {
        table_key("across", tr("Move the cursor to another pile"), {keys::left, keys::right}, keyboard,
                  [this] { hand_.move_across(pm::current_key().step_across()); }),
        table_key("along", tr("Move the cursor up or down"), {keys::up, keys::down}, keyboard,
                  [this] { hand_.move_down(pm::current_key().step_down()); }),
        table_key("choose", tr("~Pick up or put down"), {keys::space}, "pick-up"_topic,
                  [this] {
                      if (hand_.aim(pointed_place())) hand_.choose(hand_.cursor());
                  }),
        table_key("home", tr("Move to f~oundation"), {keys::enter, 'F'}, "send-home"_topic,
                  [this] {
                      if (!hand_.holds_any() && !hand_.aim(pointed_place())) return;
                      // F only moves to a foundation. Enter may also move to a column, draw or turn a card.
                      if (pm::current_key() == 'F') return hand_.send_home();
                      hand_.make_best_move();
                  }),
        table_key("draw", tr_in("take cards from the stock", "~Draw"), {'D'}, "stock"_topic,
                  [this] { hand_.draw(); }),
        table_key("let-go", tr("Let go of the card"), {keys::esc}, keyboard, [this] { hand_.put_back(); }),
        table_key("waste", tr("Pick up the top card of the waste"), {'W'}, keyboard,
                  [this] { hand_.choose_pile(waste); }),
        table_key("column", tr("Pick up from a column, or put down on it"),
                  {'1', '2', '3', '4', '5', '6', '7'}, keyboard,
                  [this] { hand_.choose_pile(first_column + pm::current_key().code - '1'); }),
        table_key("read-pile", tr("Read the pile at the cursor (screen reader)"), {'R'},
                  "screen-reader"_topic,
                  [this] {
                      desk::announce(pile_words(play_.position(), hand_.cursor().pile, Detail::every_card));
                  }),
        table_key("read-table", tr("Sum up the table (screen reader)"), {'T'}, "screen-reader"_topic,
                  [this] { desk::announce(table_words(play_.position())); }),
        move_menu(),
        table_key("card-popup", tr("Open the popup menu for a card"), keys::popup, "card-popup"_topic,
                  [this] {
                      hand_.aim(std::nullopt);
                      const pm::Rect card = table_.layout().card(hand_.cursor());
                      open_card_popup({card.x + card.w / 2, card.y + card.w / 4});
                  }),
        {"table-popup", tr("Open the popup menu for the table"), 'B', "table-popup"_topic,
         [this] {
             const pm::Rect middle = table_.area().centred({});
             open_background_popup({middle.x, middle.y});
         }},
        {"faces", tr("Card ~faces..."), {}, "faces-page"_topic, [this] { show_notebook(faces_page); }},
        {"backs", tr("Card ~backs..."), {}, "backs-page"_topic, [this] { show_notebook(backs_page); }},
    };
}

Command GameWindow::move_menu() {
    std::vector<Command> columns;
    for (PileId column = first_column; column < pile_count; ++column) {
        const std::string number = std::to_string(column_number(column));
        columns.push_back({"move-" + number,
                           "~" + number,
                           {},
                           "move-to-column"_topic,
                           [this, column] { hand_.put_on(column); },
                           [this, column] { return hand_.fits(column); }});
    }
    Command menu = submenu("move", tr("~Move to column"), "move-to-column"_topic, columns);
    menu.enabled = [columns] {
        return std::any_of(columns.begin(), columns.end(), std::mem_fn(&Command::is_enabled));
    };
    return menu;
}

void GameWindow::open_card_popup(pm::Point at) {
    auto items = commands().pick(
        {"home", "move", "choose", "draw", "-", "undo", "redo", "hint", "-", "faces", "backs"});
    // The popup shows which card is meant, so these need no aiming.
    items[0].action = [this] { hand_.send_home(); };
    items[2].action = [this] { hand_.choose(hand_.cursor()); };
    items[0].enabled = [this] { return hand_.fits(first_foundation); };
    if (const auto card = hand_.card()) items.insert(items.begin(), desk::heading(card_label(*card)));
    pm::open_popup(*this, items, "card-popup"_topic, at);
}

void GameWindow::open_background_popup(pm::Point at) {
    const auto items = commands().pick(
        {"settings", "menu-bar", "-", "new-game", "undo", "redo", "-", "game", "assist", "options", "help"});
    pm::open_popup(*this, items, "table-popup"_topic, at);
}

}  // namespace klondike
