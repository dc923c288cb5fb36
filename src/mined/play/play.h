#pragma once

#include "desk/play/play.h"
#include "mined/play/assistant.h"
#include "mined/play/scorekeeper.h"
#include "mined/records/saved_game.h"
#include "mined/rules/recording.h"
#include "mined/solver/no_guess.h"

namespace mined {

// What the command line asks for. With none of it, the saved game goes on.
struct Opening {
    std::optional<Size> size{};
    std::optional<std::uint64_t> seed{};  // for the first board that is dealt, which is then assisted
    std::optional<Board> board{};
};

// The game in progress. It deals the board, and keeps what stands outside Undo: the clock and the "assisted"
// mark. It saves each move, and records the end.
class Play : public desk::Play {
public:
    // Goes on with the saved game, paused, if there is one; else it starts at the remembered level.
    explicit Play(const desk::Host& host) : Play(host, Scorekeeper(host)) {}

    const Recording& recording() const { return recording_; }
    const Game& game() const { return recording_.game(); }
    const Field& field() const { return recording_.field(); }
    Assistant& assistant() { return assistant_; }
    Scorekeeper& scorekeeper() { return scorekeeper_; }

    // It goes up whenever the field changes or another game starts.
    int changes() const { return changes_; }
    bool is_over() const { return recording_.is_over(); }
    // A hand that was still flagging when the game ended must not start the next.
    bool has_ended_within(base::Milliseconds time) const { return is_over() && now() < changed_at_ + time; }
    bool is_live() const { return !is_over() && !paused(); }
    bool is_hidden() const { return !is_over() && paused(); }
    bool assisted() const { return assisted_; }
    bool clock_runs() const { return clock_.running(); }
    // Since the first uncover, without pauses.
    base::Milliseconds elapsed() const { return clock_.elapsed(now()); }
    // Where its time would rank.
    ScoreTable score_table() const;

    // Each of these shows another game. The one before keeps its record.
    void open(const Opening& opening);
    void new_game();
    void choose_level(Size size);
    // A given board, or a game to play on from: assisted either way.
    void play_from(Replay replay);
    // On a new board that has no mines yet, this is about the game that has just ended.
    bool can_retry() const { return field().is_laid() || can_bring_back_finished_game(); }
    void retry();

    void input(const Event& event);
    // Before the first move, it returns to the game before.
    bool can_undo() const { return can_bring_back() || (game().can_undo() && !is_hidden()); }
    void undo();
    // As a click; nothing happens while a button is down.
    void make(Move move);
    // Uncovers the square or clears around it; but one that the hint shows to be a mine is flagged.
    void uncover_by_key(Square square);
    // After on_too_dense.
    void start_ordinary_board(Square first);
    void mark_assisted();
    // Of the game that ended last, and of those to come.
    void name_player(const std::string& name);

    std::function<void()> on_start = [] {};
    std::function<void()> on_change = [] {};
    // With a win's places among the high scores. While the history is locked it comes first without them.
    std::function<void(const Places&)> on_end = [](const Places&) {};
    // No board without a guess, or none of the grade, turned up.
    std::function<void(Square first)> on_too_dense = [](Square) {};

private:
    Play(const desk::Host& host, Scorekeeper scorekeeper);

    void resume(const base::XmlElement& root) override;
    base::StoredFile::Writer saved_form() const override;
    void follow_resume() override { set_paused(false); }
    Stage stage() const override;
    bool is_brief() const override { return elapsed() < 60'000; }
    bool is_new_game() const override { return !set_up_; }
    void follow_pause() override;

    SavedGame saved_game() const;
    SavedGame fresh_game(Size size) const;
    SavedGame given_game(Replay replay) const;
    enum class Origin { fresh, saved };
    void begin(SavedGame start, Origin origin);
    void replace_with(SavedGame start);
    void follow_settings();
    void run_clock();
    void lay(Board board, FirstSquare promise);
    Deal deal_from(Square first, FirstSquare promise) const;
    void deal_without_guesses(Square first);
    void stop_dealing();
    void end();

    Recording recording_{Replay(), Size()};
    std::uint64_t seed_ = 0;
    base::Stopwatch clock_;
    bool assisted_ = false;
    bool counted_ = false;
    bool set_up_ = false;
    int changes_ = 0;
    base::Milliseconds changed_at_ = 0;
    base::Milliseconds undo_rests_until_ = 0;

    std::optional<std::uint64_t> chosen_seed_;
    base::Task dealing_{host().scope};
    std::vector<Event> waiting_;  // for the board

    Assistant assistant_{*this};
    Scorekeeper scorekeeper_;
    HistoryUpgrade upgrade_{scorekeeper_, host().scope};
    std::optional<SavedGame> last_ending_;
    HistoryQuery ranking_{scorekeeper_, host().scope};
};

}  // namespace mined
