#pragma once

#include "base/save_slot.h"
#include "mined/rules/session.h"
#include "pm/core/program.h"

namespace mined {

// The game in the main window: it deals the board, feeds the session and keeps it saved.
class Play {
public:
    // Goes on with the saved game, if there is one; else it starts at the remembered level.
    Play();

    const Session& session() const { return session_; }
    const Field& field() const { return session_.field(); }
    // It goes up whenever the field changes or another game starts.
    int changes() const { return changes_; }
    // Moves can be made.
    bool is_live() const { return !session_.is_over() && !session_.paused(); }

    // These two leave the saved game alone until the first move; replace_saved_game() does not wait.
    void start(Size size);
    // A given board, or a game to play on from: assisted either way.
    void start(Replay replay);
    void replace_saved_game();
    // The next board that is dealt comes from this seed, and is assisted.
    void choose_seed(std::uint64_t seed) { chosen_seed_ = seed; }

    void input(const Event& event);
    // As a click; nothing happens while a button is down.
    void make(Move move);
    // After on_too_dense.
    void start_ordinary_board(Square first);
    void set_paused(bool paused);
    void mark_assisted();
    void settings_changed();
    // Keeps the time since the last move too.
    void save();
    base::SaveSlot& slot() { return slot_; }

    std::function<void()> on_start;
    std::function<void()> on_change;
    // `first_time` is false when Redo repeats the ending.
    std::function<void(bool first_time)> on_end;
    // No board without a guess turned up.
    std::function<void(Square first)> on_too_dense;

private:
    void begin(Session session);
    void lay(Board board, FirstSquare promise);
    void deal_without_guesses(Square first);
    void stop_dealing();

    Session session_;
    base::SaveSlot slot_;
    std::optional<std::uint64_t> chosen_seed_;
    int changes_ = 0;
    base::Task dealing_{base::Scope(pm::program().loop)};
    std::vector<Event> waiting_;  // for the board
};

}  // namespace mined
