#pragma once

#include "mined/ui/game_files.h"
#include "mined/ui/history/replay_parts.h"

namespace mined {

// The replay viewer. It has a game of its own, so watching changes nothing else.
class ReplayWindow : public pm::Window {
public:
    // `name` goes into the title.
    ReplayWindow(const std::string& name, GameFile file, GameFiles& files);

    // And starts playing. If the board does not fit the screen, it closes and throws a base::Error.
    void open_over(pm::Window& other);

private:
    void add_controls();
    void add_buttons();
    desk::Commands command_table();
    desk::Command replay_menu();
    desk::Command go_menu();
    desk::Command speed_menu();

    void set_playing(bool playing);
    void set_speed(int speed);
    void advance();
    void announce_moment() const;
    // Stops playing, and makes the move.
    void jump(const std::function<void()>& move);
    const Guess* guess_toward(int direction) const;
    void show_odds(bool shown) { odds_.set_on(shown, playback_.game().field()); }
    Scene scene() const;
    void show_help(const desk::Explanation& wanted) override;
    void on_minimized(bool minimized) override;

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

}  // namespace mined
