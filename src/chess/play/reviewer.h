#pragma once

#include "chess/engine/review.h"
#include "chess/play/play.h"

namespace chess {

// Reviews the game on the board with the chosen engine, and lets the player try its bad moves again.
class Reviewer {
public:
    explicit Reviewer(Play& play) : play_(play) {}

    bool can_start() const { return !is_reviewing() && play_.game().successor(0) != 0; }
    // The notes come into the game all at once, at the end. Another game on the board ends it.
    void start();
    bool is_reviewing() const { return reviewing_.is_thinking(); }
    bool engine_is_starting() const { return reviewing_.is_starting() || judging_.is_starting(); }
    int percent_done() const { return 100 * *searches_ / (plies_ + 1); }

    // The shown move if it is marked as bad, or else the player's next such move, going round; 0 if there is
    // none.
    int move_to_try() const;
    void try_again();

    // For the status line; "" if there is none.
    std::string work_in_hand() const;
    // Ends Try again by playing the better move.
    void show_answer();
    void cancel_review();

    // While a review runs, and once more when it has ended.
    std::function<void()> on_progress = [] {};

private:
    bool is_trial() const { return play_.state() == PlayState::trying_again; }
    std::function<void(const std::string&)> teller() const;
    void watch();
    void finish(const std::vector<ReviewedMove>& moves);
    void judge(Move move);
    // `message` has a place for the move.
    void end_trial(Move move, const char* message);

    Play& play_;
    int game_number_ = 0;
    int plies_ = 0;
    std::shared_ptr<std::atomic<int>> searches_ = std::make_shared<std::atomic<int>>(0);
    int tried_node_ = 0;
    Assistant reviewing_{play_.host()};
    Assistant judging_{play_.host()};
    base::Timer watch_{play_.host().scope, [this] { watch(); }};
};

}  // namespace chess
