#include "chess/play/status.h"

namespace chess {
namespace {

std::string state_of_game(const Play& play) {
    const Game& game = play.game();
    if (play.is_over()) return describe(game.outcome());
    std::string text = game.shown() == 0 ? "" : game.last_move_text() + "    ";
    if (game.position().in_check()) text += "Check! ";
    if (play.is_players_turn()) return text + name_of(game.position().turn()) + " to move.";
    return text + (play.computer_will_move() ? "The computer is thinking..."
                                             : "The computer waits. Move now makes it play.");
}

}  // namespace

Remark status_of(const Play& play, const GameFiles& files, const Reviewer& reviewer) {
    if (!play.last_remark().text.empty()) return play.last_remark();
    if (const std::string work = files.work_in_hand(); !work.empty()) return {work + "    (Esc cancels)"};
    if (play.engine_is_starting() || reviewer.engine_is_starting())
        return {"The engine is starting...    (Esc cancels)"};
    if (const std::string work = reviewer.work_in_hand(); !work.empty()) return {work, play.is_trial()};
    std::string text = state_of_game(play);
    if (play.game().shows_side_line()) {
        text = "Side line: " + text + "    (Ctrl+B leaves it, Ctrl+L promotes it)";
    } else if (play.can_go_back()) {
        text += std::string("    ") + Play::bring_back_note;
    } else if (play.has_kept_last_game() && (play.saved_game().studied || play.game().length() == 0)) {
        text += "    Your last game is under Unfinished games.";
    }
    return {text, play.is_over()};
}

std::string why_not_players_turn(const Play& play) {
    if (play.is_over()) return describe(play.game().outcome()) + " Take back a move, or start a new game.";
    return play.computer_will_move() ? "It is the computer's move."
                                     : "It is the computer's move. Choose Move now.";
}

}  // namespace chess
