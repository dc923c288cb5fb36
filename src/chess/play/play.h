#pragma once

#include "chess/play/animation.h"
#include "chess/play/move_sound.h"
#include "chess/play/opponent.h"
#include "chess/play/players.h"
#include "chess/play/timekeeper.h"
#include "desk/play/play.h"

namespace chess {

struct Remark {
    // A screen reader is not told of an echo, because it has said the keys already.
    enum class Tone { plain, notice, echo };

    std::string text;
    Tone tone = Tone::plain;

    bool operator==(const Remark&) const = default;
};

// What the player is doing. The first three belong to Phase::playing.
enum class PlayState { playing, looking_back, paused, finished, studying, trying_again };

// The game on the board. Every change goes through here, and is then shown, heard, saved and answered.
// SavedGame has the rules of playing and studying, and new_games.h the ways to begin.
class Play : public desk::Play {
public:
    // Resumes the saved game, if there is one. Nothing happens before begin().
    explicit Play(const desk::Host& host);
    void begin() { go_on(); }

    const SavedGame& saved_game() const { return saved_; }
    const Game& game() const { return saved_.game; }
    Game named_game() const { return chess::named_game(saved_, settings()); }
    PlayState state() const;
    bool player_may_move() const { return state() == PlayState::trying_again || saved_.player_may_move(); }
    // A new number after every change of the game or of the position shown, and one for every other game.
    int version() const { return version_; }
    int game_number() const { return game_number_; }
    const Animation& animation() const { return animation_; }
    Opponent& opponent() { return opponent_; }
    const Opponent& opponent() const { return opponent_; }

    // It lasts until the next change.
    const Remark& last_remark() const { return remark_; }
    void remark(std::string text, Remark::Tone tone = Remark::Tone::plain);
    // Says why a move cannot be made.
    void refuse(std::string reason);

    // Shows another game. The one before keeps its record.
    void start(SavedGame saved);
    void new_game();
    // For the side, the level and the clocks.
    void change_terms(const std::function<void(SavedGame&)>& change_saved);
    // The game may have gone on while it was being written.
    void saved_to(const GameSource& source, const Game& written);

    // A legal move of the player's. One that was dragged has arrived already.
    enum class Motion { glide, none };
    void move(Move move, Motion motion = Motion::glide);
    // Plays a move as a variation, even in a game that is being played.
    void demonstrate(Move move);
    // Until the next change, the player's moves go to `judge` and are not played.
    void start_trial(std::function<void(Move)> judge);
    void move_now();
    void end(Outcome outcome);
    // For notes, names and variations. The main line must keep its moves.
    void edit(const std::function<void(Game&)>& change_game);
    void promote();

    // Along the followed line. Game::max_plies goes to its end, or returns to the game that is being played.
    void step(int plies);
    bool can_step(int plies) const;
    void go_to(int node);
    // Before the first move of a game that has replaced another, it brings that one back.
    bool can_take_back() const { return can_bring_back() || saved_.can_take_back(); }
    void take_back();
    void redo();

    // A screen reader reads the move that has the focus by itself, so steps are not announced then.
    bool record_has_focus = false;
    // After each change, once its piece has arrived.
    std::function<void()> on_change = [] {};

private:
    Stage stage() const override;
    base::StoredFile::Writer saved_form() const override;
    void resume(const base::XmlElement& root) override;
    void follow_resume() override;
    void follow_pause() override;

    void note_work(const std::function<void()>& action);
    void act(const std::function<void()>& action, Motion motion = Motion::glide);
    void look(const std::function<void()>& action);
    void change(const std::function<void()>& action, Motion motion);
    bool has_room_for(Move move);
    void make_computers_move(Move move);
    // With a sound, and in words for a screen reader.
    void make_heard();
    void make_ending_heard();
    void finish();
    void face_player();
    void go_on();
    void keep_time();

    SavedGame saved_;
    int version_ = 0;
    int game_number_ = 0;
    std::function<void(Move)> judge_;
    Remark remark_;

    Opponent opponent_{host(), [this](Move move) { make_computers_move(move); }, [this] { keep_time(); }};
    Animation animation_{host().scope, [this] { go_on(); }};
    Timekeeper timekeeper_{host().scope, [this] { keep_time(); }};
    MoveSound sound_;
};

}  // namespace chess
