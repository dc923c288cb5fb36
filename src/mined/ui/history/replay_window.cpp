#include "base/index.h"
#include "base/words.h"
#include "desk/announce.h"
#include "desk/keys.h"
#include "mined/formats/shared_board.h"
#include "mined/play/speech.h"
#include "mined/ui/counter_panel.h"
#include "mined/ui/figure_table.h"
#include "mined/ui/history/replay_parts.h"
#include "mined/ui/history/windows.h"
#include "pm/controls/buttons.h"
#include "pm/controls/label.h"
#include "pm/core/text.h"
#include "pm/frame/frame.h"
#include "pm/help/help.h"
#include "pm/platform/clipboard.h"

namespace mined {
namespace {

struct ReplaySpeed {
    const char* label;
    const char* note;
    int percent;
};
constexpr std::array<ReplaySpeed, 6> replay_speeds{{{tr_later("~Quarter speed"), "¼×", 25},
                                                    {tr_later("~Half speed"), "½×", 50},
                                                    {tr_later("~As played"), "1×", 100},
                                                    {tr_later("~Double speed"), "2×", 200},
                                                    {tr_later("~Four times as fast"), "4×", 400},
                                                    {tr_later("~Eight times as fast"), "8×", 800}}};
constexpr int speed_as_played = 2;
constexpr int frame_ms = 16;

// A click leaves the keyboard focus on the board, so that the arrows go on stepping.
template <typename Kind>
class Quiet : public Kind {
public:
    using Kind::Kind;
    bool focuses_on_click() const override { return false; }
};

bool is_narrower(const std::string& one, const std::string& other) {
    return pm::text_width(one, pm::control_font()) < pm::text_width(other, pm::control_font());
}

int slider_value(base::Milliseconds time) {
    return static_cast<int>(std::min<base::Milliseconds>(time, INT32_MAX));
}

// The replay viewer. It has a game of its own, so watching changes nothing else.
class ReplayWindow : public pm::Window {
public:
    ReplayWindow(const std::string& name, GameFile file, GameFiles& files)
        : Window(tr("Replay - {name}", {{"name", name}}), "replay-viewer"_topic),
          playback_(std::move(file.replay)),
          assisted_(file.assisted),
          date_(file.date),
          files_(files),
          speed_(speed_as_played) {
        add_controls();
        set_commands(command_table());
        add_buttons();
        board_->take_focus();
    }

    // And starts playing. If the board does not fit the screen, it closes and throws a base::Error.
    void open_over(pm::Window& other) {
        const pm::Extent size = natural_size();
        if (size.w > other.desktop().w || size.h > other.desktop().h) {
            close();
            throw base::Error(tr("the board {size} is too large for this screen",
                                 {{"size", to_text(playback_.replay().board.size())}}));
        }
        open_at(other.on_screen().centred(size));
        set_playing(true);
        finding_guesses_.start(
            [replay = playback_.replay()](const std::stop_token& stop) { return guesses_in(replay, stop); },
            [this](std::vector<Guess> guesses) {
                std::vector<pm::Slider::Mark> marks;
                marks.reserve(guesses.size());
                for (const Guess& guess : guesses) {
                    marks.push_back(guess_mark(guess.forced, slider_value(playback_.time_of(guess.event))));
                }
                slider_->set_marks(std::move(marks));
                guesses_ = std::move(guesses);
            });
    }

private:
    void add_controls() {
        auto& top = body().margin(6).gap(6).add<pm::Row>();
        board_ = &top.add<ReplayBoard>(playback_, [this] { return scene(); });
        auto& side = top.add<pm::Column>().gap(6);
        const auto counters = [this] { return Counters::of(playback_.game(), playback_.figures().time_ms); };
        // It does not stretch, so that the board gets all the spare room.
        side.add<CounterPanel>(counters, nullptr, side_width).stretch(pm::Stretch::none);
        side.add<FigureTable>("figures"_topic, [this] { return all_figure_lines(playback_.figures()); });
        side.add<GuessKey>(guesses_);

        const pm::Binding<int> time{[this] { return slider_value(playback_.now_ms()); },
                                    [this](int now) { jump([&] { playback_.seek(now); }); }};
        slider_ = &body().add<Quiet<pm::Slider>>(
            "replay-slider"_topic, time,
            pm::Range{slider_value(playback_.first_ms()), slider_value(playback_.last_ms())}, 100);
        slider_->set_accessible_name(tr("Time in milliseconds"));
    }

    void add_buttons() {
        auto& row = body().add<pm::Row>().gap(6);
        const auto add = [&](const std::string& label, const char* id) -> pm::Button& {
            const desk::Command& command = *commands().find(id);
            auto& button = row.add<pm::Button>(label, command.topic, command.action).keep_focus_away();
            button.enable_if(command.enabled);
            return button;
        };
        const std::string pause = tr_in("replay", "Pause");
        const std::string play = tr_in("replay", "Play");
        add(std::max(pause, play, is_narrower), "play").label_from([=, this] {
            return next_frame_.running() ? pause : play;
        });
        add("<", "step-back").set_accessible_name(desk::Caption(tr("~Previous click")).name());
        add(">", "step").set_accessible_name(desk::Caption(tr("~Next click")).name());
        add(tr("Play on from here"), "play-on");
        row.add<Quiet<pm::CheckBox>>(
            tr("~Odds"), "replay-odds"_topic,
            pm::Binding<bool>{[this] { return odds_.is_on(); }, [this](bool shown) { show_odds(shown); }});
        row.add<pm::Spacer>();
        row.add<pm::Label>(tr("Speed:"));
        row.add<pm::Label>([this] { return base::nth(replay_speeds, speed_).note; }).fix_width(24);
        row.add<Quiet<pm::Slider>>(
               "replay-speed"_topic,
               pm::Binding<int>{[this] { return speed_; }, [this](int speed) { set_speed(speed); }},
               pm::Range{0, base::count(replay_speeds) - 1}, 1, 74)
            .stretch(pm::Stretch::none)
            .set_accessible_name(desk::Caption(tr("~Speed")).name());
    }

    desk::Commands command_table() {
        const auto show = [this](desk::TopicId topic) {
            return [this, topic] { pm::show_help(topic, *this); };
        };
        const desk::Command help = desk::submenu(
            "help-menu", tr("~Help"), topic(),
            {{"help", tr("~Watching a replay"), keys::none, topic(), show(topic())},
             {"help-figures", tr("~Game stats"), keys::none, "figures"_topic, show("figures"_topic)}});
        // The plain arrows go through the game, so here the cursor's need Shift.
        std::vector<desk::Command> cursor = board_->cursor_commands();
        for (desk::Shortcut& key : cursor.front().keys) key = keys::shift(key);
        return {{replay_menu(), go_menu(), speed_menu(), help}, cursor};
    }

    desk::Command replay_menu() {
        const auto play_on = [this] {
            set_playing(false);
            files_.play_on(playback_.game_so_far());
        };
        const auto save = [this] {
            set_playing(false);
            files_.save_as(*this, [this] {
                return GameFile{.replay = playback_.replay(), .assisted = assisted_, .date = date_};
            });
        };
        return desk::submenu(
            "replay", tr("~Replay"), topic(),
            {
                {"play",
                 tr("~Play or pause"),
                 {keys::space, 'P'},
                 "replay-steps"_topic,
                 [this] { set_playing(!next_frame_.running()); }},
                {"odds",
                 tr("Show ~odds"),
                 'O',
                 "replay-odds"_topic,
                 [this] { show_odds(!odds_.is_on()); },
                 {},
                 [this] { return odds_.is_on(); }},
                desk::separator(),
                {"play-on", tr("Play on from ~here"), keys::ctrl(keys::enter), "replay-play-on"_topic,
                 play_on, [this] { return playback_.game().field().result() == Result::unfinished; }},
                {"save", tr("Save ~as..."), keys::save, "save-game"_topic, save},
                {"copy-link", tr("Copy board as ~link"), keys::ctrl('L'), "copy-link"_topic,
                 [this] { pm::copy_text(board_link(playback_.replay().board)); }},
                desk::separator(),
                {"close", tr("~Close"), {keys::esc, keys::function(3)}, topic(), [this] { close(); }},
            });
    }

    desk::Command go_menu() {
        const auto step = [this](const char* id, const std::string& label, desk::Shortcuts shortcuts,
                                 void (Playback::*move)(), bool (Playback::*is_there)() const) {
            desk::Command command{id, label, std::move(shortcuts), "replay-steps"_topic};
            command.action = [this, move] { jump([&] { (playback_.*move)(); }); };
            command.enabled = [this, is_there] { return !(playback_.*is_there)(); };
            return command;
        };
        const auto guess = [this](const char* id, const std::string& label, desk::Shortcut key,
                                  int direction) {
            desk::Command command{id, label, key, "replay-guesses"_topic};
            command.action = [this, direction] {
                if (const Guess* next = guess_toward(direction))
                    jump([&] { playback_.go_before(next->event); });
            };
            command.enabled = [this, direction] { return guess_toward(direction) != nullptr; };
            return command;
        };
        return desk::submenu(
            "go", tr("~Go"), "replay-steps"_topic,
            {
                step("step", tr("~Next click"), {keys::right, '>'}, &Playback::step_forward,
                     &Playback::at_end),
                step("step-back", tr("~Previous click"), {keys::left, '<'}, &Playback::step_back,
                     &Playback::at_start),
                desk::separator(),
                guess("guess", tr("Next ~guess"), keys::down, 1),
                guess("guess-back", tr("Previous g~uess"), keys::up, -1),
                desk::separator(),
                step("start", tr_in("of a replay", "~Start"), keys::home, &Playback::rewind,
                     &Playback::at_start),
                step("end", tr_in("of a replay", "~End"), keys::end, &Playback::go_to_end, &Playback::at_end),
            });
    }

    desk::Command speed_menu() {
        const desk::TopicId topic = "replay-speed"_topic;
        desk::Command menu{.id = "speed", .label = tr("~Speed"), .topic = topic};
        menu.items = {{"faster",
                       tr("Fas~ter"),
                       {'+', '=', keys::shift('=')},
                       topic,
                       [this] { set_speed(speed_ + 1); },
                       [this] { return speed_ + 1 < base::count(replay_speeds); }},
                      {"slower", tr("~Slower"), '-', topic, [this] { set_speed(speed_ - 1); },
                       [this] { return speed_ > 0; }},
                      desk::separator()};
        for (int speed = 0; speed < base::count(replay_speeds); ++speed) {
            const ReplaySpeed& choice = base::nth(replay_speeds, speed);
            menu.items.push_back({"speed-" + std::to_string(choice.percent),
                                  tr(choice.label) + "\t" + choice.note,
                                  keys::none,
                                  topic,
                                  [this, speed] { set_speed(speed); },
                                  {},
                                  [this, speed] { return speed_ == speed; }});
        }
        return menu;
    }

    void set_playing(bool playing) {
        if (!playing) return next_frame_.stop();
        if (playback_.at_end()) playback_.rewind();
        started_at_ = base::steady_ms();
        started_from_ = playback_.now_ms();
        next_frame_.start(frame_ms);
    }

    void set_speed(int speed) {
        speed_ = speed;
        if (next_frame_.running()) set_playing(true);
    }

    void advance() {
        playback_.seek(started_from_ +
                       (base::steady_ms() - started_at_) * base::nth(replay_speeds, speed_).percent / 100);
        odds_.follow(playback_.game().field());
        if (playback_.at_end()) return announce_moment();
        next_frame_.start(frame_ms);
    }

    // Stops playing, and makes the move.
    void jump(const std::function<void()>& move) {
        set_playing(false);
        move();
        board_->rest_cursor();  // A guess is marked in the same way.
        odds_.follow(playback_.game().field());
        announce_moment();
    }

    // The guess that comes next, as the cursor shows it, or else the last move.
    void announce_moment() const {
        if (!desk::on_announcement) return;
        if (const auto guess = scene().cursor)
            return desk::announce(
                tr("The next move is a guess at {place}.", {{"place", place_words(*guess)}}));
        desk::announce(playback_.game().can_undo() ? last_move_words(playback_.game())
                                                   : tr("No move has been made yet."));
    }

    const Guess* guess_toward(int direction) const {
        if (!guesses_) return nullptr;
        const Guess* found = nullptr;
        for (const Guess& guess : *guesses_) {
            if (direction > 0 && guess.event > playback_.events_played()) return &guess;
            if (direction < 0 && guess.event < playback_.events_played()) found = &guess;
        }
        return found;
    }

    Scene scene() const {
        Scene scene{
            .field = &playback_.game().field(), .pressed = playback_.game().pressed(), .coloured = true};
        scene.odds = odds_.get();
        if (!guesses_ || next_frame_.running()) return scene;
        for (const Guess& guess : *guesses_) {
            if (guess.event != playback_.events_played()) continue;
            // A pressed square would hide its odds.
            scene.pressed.clear();
            scene.cursor = guess.square;
        }
        return scene;
    }

    // What F1 says about a square is true only at this moment of the replay, so pause it.
    void show_help(const desk::Explanation& wanted) override {
        if (!wanted.lead.empty()) set_playing(false);
        Window::show_help(wanted);
    }

    void on_minimized(bool minimized) override {
        if (minimized) set_playing(false);
    }

    void show_odds(bool shown) { odds_.set_on(shown, playback_.game().field()); }

    Playback playback_;
    bool assisted_;
    std::int64_t date_;
    GameFiles& files_;
    ReplayBoard* board_ = nullptr;
    pm::Slider* slider_ = nullptr;

    int speed_;  // an index into the speeds
    // The clock and the replay's time when playing last started.
    base::Milliseconds started_at_ = 0;
    base::Milliseconds started_from_ = 0;
    base::Timer next_frame_{scope(), [this] { advance(); }};

    std::optional<std::vector<Guess>> guesses_;
    base::Task finding_guesses_{scope()};

    LiveOdds odds_{scope()};
};

}  // namespace

pm::Window& open_replay(pm::Window& middle_of, GameFiles& files, const std::string& name, GameFile file) {
    auto& window = pm::create<ReplayWindow>(name, std::move(file), files);
    window.open_over(middle_of);
    return window;
}

}  // namespace mined
