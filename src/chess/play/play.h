#pragma once

#include "chess/play/animation.h"
#include "chess/play/assistant.h"
#include "chess/play/move_sound.h"
#include "chess/play/settings.h"
#include "chess/play/timekeeper.h"
#include "desk/play/play.h"

namespace chess {

struct Remark {
    std::string text;
    bool is_notice = false;  // It asks for attention.

    bool operator==(const Remark&) const = default;
};

// The game in progress. Every change goes through here, and is then shown, heard, saved and answered.
class Play : public desk::Play {
public:
    // Resumes the saved game, if there is one. Nothing happens before begin().
    explicit Play(const desk::Host& host);
    void begin();
    // Before the last save. Placing the pieces was work, so the next start shows them even if no move has
    // been made, and the game that they replaced stays among the unfinished ones.
    void keep_set_up_position();

    const SavedGame& saved_game() const { return saved_; }
    const Game& game() const { return saved_.game; }
    // With the players' names in its tags.
    Game named_game() const;
    std::string player_name(Side side) const;
    // A new number after every change of the game or of the position shown, and one for every other game.
    int version() const { return version_; }
    int game_number() const { return game_number_; }
    // Of the main line.
    bool has_result() const { return has_result_; }
    // The followed line has an end, and that is shown.
    bool is_over() const { return is_over_; }
    bool is_players_turn() const { return is_players_turn_ || is_trial(); }
    // It is finished, or has been opened with moves to look through.
    bool is_looked_through() const { return has_result() || (saved_.studied && game().length() > 0); }
    bool computer_will_move() const;
    bool engine_is_starting() const { return computer_.is_starting(); }
    const Animation& animation() const { return animation_; }
    Move hint() const { return hint_; }

    // It lasts until the next change.
    const Remark& last_remark() const { return remark_; }
    void remark(std::string text, bool is_notice = false) { remark_ = {std::move(text), is_notice}; }
    // Says why a move cannot be made.
    void refuse(std::string reason);

    void new_game() { start_fresh(Position(), chosen_players()); }
    // The player takes the side to move.
    void start_from(const Position& position);
    // For looking through, so the computer plays neither side.
    void open(Game game, std::optional<GameSource> source);
    // The game may have gone on while it was being written.
    void saved_to(const GameSource& source, const Game& written);
    Players players() const;
    void choose_players(Players players);

    // A legal move of the player's. One that was dragged has arrived already.
    void move(Move move, bool dragged = false);
    // Along the followed line. Before a side line's first move, the main line is followed again.
    void show(int plies) { go_to(game().node_after(std::clamp(plies, 0, game().length()))); }
    void step(int plies) { show(game().shown() + plies); }
    bool can_step(int plies) const { return plies < 0 ? game().shown() > 0 : !game().at_end(); }
    void go_to(int node);
    // To another move from the position before the shown one; 0 if there is none that way.
    int neighbour(int step) const;
    // Before the first move of a game that has replaced another, it brings that one back.
    bool can_take_back() const { return can_go_back() || saved_.can_take_back(); }
    bool can_go_back() const { return can_bring_back() || left_game_; }
    // The game before this one has stayed among the unfinished ones.
    bool has_kept_last_game() const { return kept_for_ == game_number_; }
    void take_back();
    void redo();
    void end(Outcome outcome);
    // For notes, names and side lines. The followed line must stay valid.
    void edit(const std::function<void(Game&)>& change_game);
    void promote();
    // Until the next change, the player's moves go to `judge` and are not played.
    void start_trial(std::function<void(Move)> judge) { judge_ = std::move(judge); }
    bool is_trial() const { return judge_ != nullptr; }
    // Plays a move that nobody answers.
    void demonstrate(Move move);
    void ask_for_hint();
    void move_now();
    // The computer then waits, as after a failure of its engine.
    void stop_engine();

    std::function<void(const std::string& failure)> on_engine_failure;

private:
    void resume(const base::XmlElement& root) override;
    base::StoredFile::Writer saved_form() const override;
    void follow_resume() override;
    bool under_way() const override { return saved_.is_under_way(); }
    std::string summary() const override;
    void follow_pause() override { keep_time(); }

    Players chosen_players() const { return static_cast<Players>(settings().get(players_setting)); }
    SavedGame fresh_game(const Position& position, Players players) const;
    void start_fresh(const Position& position, Players players) { start(fresh_game(position, players)); }
    void start(SavedGame saved);
    void note_work();
    void make_move(Move move, bool animated);
    void follow_setting(const std::string& key);
    void change(const std::function<void()>& edit, bool animated = true);
    void take_stock();
    void archive(bool replaces);
    void go_on();
    void keep_time();
    void ask_computer();

    SavedGame saved_;
    bool has_result_ = false;
    bool is_over_ = false;
    bool is_players_turn_ = true;
    int version_ = 0;
    int game_number_ = 0;
    int kept_for_ = -1;
    // A replaced game that was finished or only set up. It is not stored, but it too can be brought back.
    std::optional<SavedGame> left_game_;
    std::function<void(Move)> judge_;
    Remark remark_;
    Move hint_{};
    // The player has made the game's next move again, so the computer owes the one after it.
    bool repeats_answer_ = false;
    bool engine_failed_ = false;

    Assistant computer_{host().scope, [this] { keep_time(); }};
    Assistant adviser_{host().scope};
    Animation animation_{host().scope, [this] { go_on(); }};
    Timekeeper timekeeper_{host().scope, [this] { keep_time(); }};
    MoveSound sound_;
};

}  // namespace chess
