#pragma once

#include "chess/play/animation.h"
#include "chess/play/opponent.h"
#include "chess/play/players.h"
#include "chess/play/timekeeper.h"
#include "chess/play/voice.h"
#include "desk/play/play.h"

namespace chess {

// What the player is doing. The first three belong to Phase::playing.
enum class PlayState { playing, looking_back, paused, finished, studying, trying_again };

// How a move is shown. A piece that was dragged has arrived already.
enum class Motion { glide, none };

// The game on the board. Every change goes through here, and is then shown, heard, saved and answered.
// SavedGame has the rules of playing and studying, new_games.h the ways to begin, and actions.h the rest of
// what the player can do.
class Play : public desk::Play {
public:
    using Change = std::function<void(SavedGame&)>;
    static constexpr const char* too_deep = tr_later("Variations cannot be nested any deeper in this game.");

    // Resumes the saved game, if there is one. Nothing happens before begin().
    explicit Play(const desk::Host& host);
    void begin() { go_on(); }

    const SavedGame& saved_game() const { return saved_; }
    const Game& game() const { return saved_.game; }
    PlayState state() const;
    bool is_open_to_study() const { return state() == PlayState::finished || state() == PlayState::studying; }
    bool player_may_move() const { return state() == PlayState::trying_again || saved_.player_may_move(); }
    // A new number after every change of the game or of the position shown, and one for every other game.
    int version() const { return version_; }
    int game_number() const { return game_number_; }

    // Shows another game. The one before keeps its record.
    void start(SavedGame saved);
    void new_game();
    // A legal move of the player's.
    void move(Move move, Motion motion = Motion::glide);
    // Anything else that the player does on the board. It ends a pause.
    void act(const Change& action, Motion motion = Motion::glide, Work work = Work::unsaved);
    // For notes, names and variations. The main line must keep its moves.
    void edit(const std::function<void(Game&)>& change_game, Work work = Work::unsaved);
    // For the side, the level and the clocks.
    void change_terms(const Change& action);
    // The game may have gone on while it was being written.
    void saved_to(const GameSource& source, const Game& written);

    // Until the next change, the player's moves go to `judge` and are not played.
    void start_trial(std::function<void(Move)> judge);
    // Plays the move as a variation, even in a game that is being played.
    void end_trial(Move move);

    Voice voice{host()};
    Opponent opponent{host(), [this](Move move) { make_computers_move(move); }, [this] { keep_time(); }};
    Animation animation{host().scope, [this] { go_on(); }};
    // After each change, once its piece has arrived.
    std::function<void()> on_change = [] {};

private:
    Stage stage() const override;
    base::StoredFile::Writer saved_form() const override;
    void resume(const base::XmlElement& root) override;
    void follow_resume() override;
    bool is_new_game() const override { return saved_.is_playing(); }
    void follow_pause() override;

    void change(const Change& action, Motion motion);
    bool has_room_for(Move move);
    void make_computers_move(Move move);
    void finish();
    void go_on();
    void keep_time();

    SavedGame saved_;
    int version_ = 0;
    int game_number_ = 0;
    std::function<void(Move)> judge_;
    Timekeeper timekeeper_{host().scope, [this] { keep_time(); }};
};

}  // namespace chess
