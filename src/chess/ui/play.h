#pragma once

#include <functional>

#include "base/save_slot.h"
#include "chess/records/session.h"
#include "chess/ui/settings.h"
#include "chess/ui/thinker.h"
#include "desk/media/sounds.h"
#include "pm/core/program.h"

namespace chess {

// The game in the window. Every change goes through here, and is then shown, heard, saved and answered.
class Play {
public:
    // A move on its way across the board. The game has it already.
    struct Glide {
        Position before;
        Move move{};
        Milliseconds start = 0;
        Milliseconds length = 0;
    };

    // Resumes the saved game, if there is one. Nothing happens before begin().
    explicit Play(desk::Sounds& sounds);
    void begin() { go_on(); }

    const Session& session() const { return session_; }
    const Game& game() const { return session_.game; }
    // With the players' names in its tags.
    Game named_game() const;
    std::string player_name(Side side) const;
    // A new number after every change of the game or of the position shown.
    int version() const { return version_; }
    bool has_result() const { return outcome_.over(); }
    // It has a result, and its last position is shown.
    bool is_over() const { return has_result() && game().at_end(); }
    bool is_players_turn() const { return players_turn_; }
    const std::optional<Glide>& glide() const { return glide_; }
    Move hint() const { return hint_; }

    // What is going on, or the last remark. A notice asks for attention.
    std::string status() const;
    bool status_is_notice() const { return remark_.empty() ? is_over() : remark_is_notice_; }
    void remark(std::string text);
    // Says why a move cannot be made.
    void refuse(std::string reason);
    // Why the player cannot move now, or "".
    std::string why_not_players_turn() const;

    void new_game();
    // The player takes the side to move.
    void start_from(const Position& position);
    // For looking through, so the computer plays neither side.
    void open(Game game, std::optional<GameSource> source);
    void saved_to(const GameSource& source);
    Players players() const;
    void choose_players(Players players);

    // A legal move. One that was dragged has arrived already.
    void move(Move move, bool dragged = false);
    void show(int plies);
    void take_back();
    void redo();
    void end(Outcome outcome);
    void ask_for_hint();
    void move_now();

    void pause_clocks(bool paused);
    void save();

    std::function<void(const std::string& failure)> on_engine_failure;

private:
    void start(Session session);
    void follow_setting(const std::string& key);
    void change(const std::function<void()>& edit, bool animated = true);
    void advance_glide();
    void arrive();
    void go_on();
    void keep_time();
    void ask_computer();

    desk::Sounds& sounds_;
    Session session_;
    base::SaveSlot slot_;
    Outcome outcome_;
    bool players_turn_ = false;
    int version_ = 0;

    std::string remark_;
    bool remark_is_notice_ = false;
    Move hint_{};
    std::optional<Glide> glide_;
    const char* arrival_sound_ = nullptr;
    // The player has made the game's next move again, so the computer owes the one after it.
    bool repeats_answer_ = false;
    bool paused_ = false;
    bool engine_failed_ = false;
    Milliseconds ticked_at_ = 0;
    Milliseconds saved_at_ = 0;

    Thinker computer_;
    Thinker adviser_;
    base::Timer frame_{base::Scope(pm::program().loop), [this] { advance_glide(); }};
    base::Timer tick_{base::Scope(pm::program().loop), [this] { keep_time(); }};
};

}  // namespace chess
