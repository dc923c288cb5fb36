#include "klondike/ui/main_window.h"

#include <fmt/core.h>

#include "klondike/ui/dialogs.h"
#include "klondike/ui/preferences.h"
#include "klondike/ui/table.h"
#include "pm/application.h"
#include "pm/controls/label.h"
#include "pm/main_window.h"
#include "pm/menus/tracker.h"

namespace klondike {
namespace {

using desk::Command;
using desk::separator;
using pm::settings;

Command switch_for(const base::FlagSetting& setting, const std::string& label, const std::string& keys,
                   desk::TopicId topic) {
    return {.id = setting.key,
            .label = label,
            .keys = keys,
            .topic = topic,
            .action = [setting] { settings().set(setting, !settings().get(setting)); },
            .checked = [setting] { return settings().get(setting); }};
}

class KlondikeWindow : public pm::MainWindow {
public:
    explicit KlondikeWindow(std::optional<int> deal)
        : MainWindow("main-window"_topic),
          session_(sounds_, deal),
          table_(body().gap(0).add<Table>(session_, adviser_, hand_, deck_, background_)) {
        add_status_line();
        set_commands(
            {{game_menu(), assist_menu(), options_menu(), help_menu("~Playing Klondike", "playing"_topic)},
             card_commands()});
        show_menu_bar_if([] { return settings().get(menu_bar_setting); });
        table_.on_popup = [this](bool on_pile, pm::Point at) { open_popup(on_pile, at, false); };
        session_.on_change = [this] { follow_game(); };
        session_.on_win = [this] {
            table_.celebrate();
            pm::post([self = pm::Ref(*this)] {
                if (self && self->session_.position().won())
                    self->win_ = show_win(self->front(), self->session_);
            });
        };
        session_.on_rules_deferred = [this] { adviser_.say("The new rules apply from the next deal."); };
        settings().on_change([this](const std::string& key) {
            if (key == watch_setting.key) adviser_.position_changed();
        });
        follow_game();
    }

private:
    void before_exit() override { session_.save(); }

    void on_minimized(bool minimized) override {
        if (minimized) paused_by_player_ = session_.paused();
        if (!session_.position().won()) session_.set_paused(minimized || paused_by_player_);
    }

    void follow_game() {
        hand_.position_changed();
        adviser_.position_changed();
        if (!session_.position().won()) win_.close();
        tick();
    }

    // Any timer makes the window refresh its controls.
    void tick() {
        if (session_.clock_runs() && session_.game().rules().timed)
            next_second_.start(1000 - session_.time() % 1000);
    }

    void add_status_line() {
        const Game& game = session_.game();
        pm::Row& line = body().add<pm::Row>();
        line.margin(3).gap(10);
        const auto field = [&](const char* label, desk::TopicId topic, const char* widest,
                               pm::TextSource text) -> pm::Control& {
            return line.add<pm::Readout>(label, topic, std::move(text), widest);
        };
        field("Deal", "deal-field"_topic, "0000000000", [&game] { return std::to_string(game.deal()); });
        field("Pass", "pass-field"_topic, "3 of 3", [&game] {
            return fmt::format("{} of {}", game.position().pass, game.rules().stock.passes);
        }).show_if([&game] { return game.rules().stock.passes != unlimited_passes; });
        line.add<pm::Spacer>();
        field("Moves", "moves-field"_topic, "0000", [&game] { return std::to_string(game.move_count()); });
        field("Score", "score-field"_topic, "00000", [this, &game] {
            return score_text(game.rules().scoring, game.score(session_.time()));
        }).show_if([&game] { return game.rules().scoring != Scoring::none; });
        field("Time", "time-field"_topic, "00:00:00", [this] {
            return clock_text(session_.time());
        }).show_if([&game] { return game.rules().timed; });
    }

    std::function<bool()> in_play() const {
        return [this] { return session_.takes_moves(); };
    }

    Command game_menu() {
        return {
            .id = "game",
            .label = "~Game",
            .topic = "game-menu"_topic,
            .items = {
                {"new-game", "~New game", "Ctrl+N", "new-game"_topic, [this] { session_.new_game(); }},
                {"restart", "Restar~t this deal", "Ctrl+R", "restart"_topic, [this] { session_.restart(); }},
                {"choose-deal", "Choose ~deal...", "Ctrl+D", "choose-deal"_topic,
                 [this] { show_deal_dialog(*this, session_); }},
                separator(),
                {"undo", "~Undo", "Ctrl+Z", "undo"_topic, [this] { session_.undo(); },
                 [this] { return session_.game().can_undo() && !session_.paused(); }},
                {"redo", "~Redo", "Ctrl+Y Ctrl+Shift+Z", "redo"_topic, [this] { session_.redo(); },
                 [this] { return session_.game().can_redo() && !session_.paused(); }},
                {"finish", "~Finish", "Ctrl+F", "finish"_topic, [this] { session_.finish(); },
                 [this] { return session_.can_finish(); }},
                {"pause", "~Pause", "P Pause", "pause"_topic,
                 [this] { session_.set_paused(!session_.paused()); },
                 [this] { return session_.takes_moves() || session_.paused(); },
                 [this] { return session_.paused(); }},
                separator(),
                {"statistics", "~Statistics...", "", "statistics"_topic,
                 [this] { show_statistics(*this, session_.statistics()); }},
                separator(),
                exit_command(),
            }};
    }

    Command assist_menu() {
        return {.id = "assist",
                .label = "~Assist",
                .topic = "assist-menu"_topic,
                .items = {
                    {"hint", "~Hint", "H", "hint"_topic, [this] { adviser_.give_hint(); }, in_play()},
                    {"verdict", "~Can this game be won?", "C", "verdict"_topic,
                     [this] { adviser_.give_verdict(); }, in_play()},
                    {"last-winnable", "Go ~back to the last winnable position", "Ctrl+B",
                     "last-winnable"_topic, [this] { adviser_.go_back_to_winnable(); }, in_play()},
                    separator(),
                    switch_for(watch_setting, "~Answer after every move", "", "solver-watches"_topic),
                    switch_for(winnable_only_setting, "~Winnable deals only", "", "winnable-only"_topic),
                }};
    }

    Command options_menu() {
        return {.id = "options",
                .label = "~Options",
                .topic = "options-menu"_topic,
                .items = {
                    switch_for(autoflip_setting, "~Autoflip", "", "autoflip"_topic),
                    switch_for(desk::sound_setting, "S~ound", "", "sound-switch"_topic),
                    switch_for(menu_bar_setting, "~Menu bar", "Ctrl+M", "menu-bar"_topic),
                    separator(),
                    settings_command("settings", "~Settings...", "settings"_topic, std::nullopt),
                }};
    }

    Command settings_command(const char* id, const char* label, desk::TopicId topic,
                             std::optional<SettingsPage> page) {
        return {id, label, "", topic, [this, page] {
                    const bool was_open = static_cast<bool>(notebook_);
                    if (!was_open) notebook_ = make_settings(*this, deck_, background_, sounds_);
                    if (page) notebook_->turn_to(static_cast<int>(*page));
                    was_open ? notebook_->activate() : notebook_->open_beside(on_screen());
                }};
    }

    // A key that works on the table brings the focus there, so that F1 explains the pile at the cursor.
    Command table_key(const std::string& id, const std::string& label, const std::string& keys,
                      desk::TopicId topic, const std::function<void()>& action) {
        const auto on_table = [this, action] {
            table_.take_focus();
            follow_keys();
            action();
        };
        return {id, label, keys, topic, on_table, in_play()};
    }

    std::vector<Command> card_commands() {
        const desk::TopicId keyboard = "keyboard"_topic;
        std::vector<Command> commands{
            table_key("across", "Cursor from pile to pile", "Left Right", keyboard,
                      [this] { hand_.move_across(pm::current_key() == "Left" ? -1 : 1); }),
            table_key("along", "Cursor up or down", "Up Down", keyboard,
                      [this] { hand_.move_down(pm::current_key() == "Up" ? -1 : 1); }),
            table_key("choose", "~Pick up or put down", "Space", "pick-up"_topic,
                      [this] { hand_.choose_at_cursor(); }),
            table_key("home", "Send h~ome", "Enter F", "send-home"_topic,
                      [this] {
                          // Only Enter goes on to draw or to turn a card.
                          if (hand_.card() || pm::current_key() != "F") hand_.send_home();
                      }),
            table_key("draw", "~Draw", "D", "stock"_topic, [this] { hand_.draw(); }),
            table_key("let-go", "Let go of the card", "Esc", keyboard, [this] { hand_.let_go(); }),
            table_key("waste", "Pick from the waste", "W", keyboard, [this] { hand_.choose_pile(waste); }),
            table_key("column", "Pick from a column, or put on it", "1 2 3 4 5 6 7", keyboard,
                      [this] { hand_.choose_pile(first_column + pm::current_key().name[0] - '1'); }),
        };
        Command move_menu{.id = "move", .label = "~Move to column", .topic = "move-to-column"_topic};
        for (PileId column = first_column; column < pile_count; ++column) {
            const std::string number = std::to_string(column - first_column + 1);
            move_menu.items.push_back({"move-" + number, "~" + number, "", "move-to-column"_topic,
                                       [this, column] { hand_.put_on(column); },
                                       [this, column] { return hand_.fits(column); }});
        }
        commands.push_back(std::move(move_menu));
        commands.push_back(table_key("card-popup", "Card popup", "Shift+F10", "card-popup"_topic, [this] {
            const pm::Rect card = table_.layout().card(hand_.cursor());
            open_popup(true, {card.x + card.w / 2, card.y + card.w / 4}, true);
        }));
        commands.push_back({"table-popup", "Background popup", "B", "table-popup"_topic, [this] {
                                const pm::Rect middle = table_.area().centred({});
                                open_popup(false, {middle.x, middle.y}, true);
                            }});
        commands.push_back(
            settings_command("faces", "Card ~faces...", "faces-page"_topic, SettingsPage::faces));
        commands.push_back(
            settings_command("backs", "Card ~backs...", "backs-page"_topic, SettingsPage::backs));
        return commands;
    }

    void open_popup(bool on_pile, pm::Point at, bool from_keyboard) {
        if (!on_pile) {
            const auto items = commands().pick({"settings", "menu-bar", "-", "new-game", "undo", "redo", "-",
                                                "game", "assist", "options", "help"});
            return pm::open_popup(*this, items, "table-popup"_topic, at, from_keyboard);
        }
        auto items = commands().pick(
            {"home", "move", "choose", "draw", "-", "undo", "redo", "hint", "-", "faces", "backs"});
        items.front().enabled = [this] { return hand_.fits(first_foundation); };
        if (const auto card = hand_.card())
            items.insert(items.begin(), desk::heading("The " + card_name(*card)));
        pm::open_popup(*this, items, "card-popup"_topic, at, from_keyboard);
    }

    desk::OwnFiles files_{pm::app().storage(), settings(), "klondike"};
    desk::Sounds sounds_{
        files_,
        {{"deal", "Deal"}, {"flip", "Flip"}, {"drop", "Drop"}, {"illegal", "Illegal move"}, {"win", "Win"}}};
    pm::Background background_{files_, 0x13804A};
    Deck deck_{files_};
    Session session_;
    Adviser adviser_{session_};
    Hand hand_{session_, adviser_};
    Table& table_;
    pm::Ref<pm::Notebook> notebook_;
    pm::Ref<pm::Window> win_;
    pm::Timer next_second_{[this] { tick(); }};
    bool paused_by_player_ = false;
};

}  // namespace

int play(std::optional<int> deal, int scale) {
    pm::Application application({"klondike", "klondike", "Klondike",
                                 "An independent remake, after the solitaire of OS/2 Warp. Its code, cards, "
                                 "sounds and help are our own."},
                                scale);
    pm::create<KlondikeWindow>(deal).open_remembered();
    return application.run();
}

}  // namespace klondike
