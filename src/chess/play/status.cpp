#include "chess/play/status.h"

#include "base/words.h"

namespace chess {
namespace {

constexpr const char* looking_back =
    tr_later("You are viewing an earlier move. Press End to return to the game.");
constexpr const char* engine_stopped =
    tr_later("The engine has stopped. Choose Move now (Ctrl+G) to start it again.");

// The status line is a row of separate messages.
void add_message(std::string& line, std::string_view message) {
    if (!line.empty()) line += "    ";
    line += message;
}

std::string position_text(const Play& play) {
    const Game& game = play.game();
    if (play.saved_game().shows_ending()) return describe(game.outcome());
    std::string text = game.last_move_text();
    if (game.position().in_check()) add_message(text, tr("Check!"));
    if (play.saved_game().is_looking_back()) {
        add_message(text, tr(looking_back));
    } else if (play.player_may_move()) {
        add_message(text, game.position().turn() == white ? tr("White to move.") : tr("Black to move."));
    } else {
        add_message(text,
                    play.opponent.is_stopped() ? tr(engine_stopped) : tr("The computer is thinking..."));
    }
    return text;
}

}  // namespace

std::string title_of(const SavedGame& saved) {
    const bool has_changes = saved.work == Work::unsaved || saved.work == Work::reviewed;
    if (!saved.source)
        return has_changes && saved.phase == Phase::studying ? tr("Chess: Untitled (changed)") : tr("Chess");
    const base::Filling file("file", shown_name(saved.source->path));
    return has_changes ? tr("Chess: {file} (changed)", {file}) : tr("Chess: {file}", {file});
}

std::string label_of(PlayState state) {
    constexpr const char* labels[] = {tr_later("Playing"),   tr_later("Playing"),  tr_later("Paused"),
                                      tr_later("Game over"), tr_later("Studying"), tr_later("Try again")};
    return tr(labels[static_cast<int>(state)]);
}

Remark status_of(const Play& play, const GameFiles& files, const Reviewer& reviewer) {
    using Tone = Remark::Tone;
    const PlayState state = play.state();
    if (!play.voice.last_remark().text.empty()) return play.voice.last_remark();
    if (std::string work = files.work_in_hand(); !work.empty()) {
        add_message(work, tr("(Esc cancels)"));
        return {work};
    }
    if (state == PlayState::paused) return {tr("Click the board or press Enter to continue."), Tone::notice};
    if (play.opponent.is_starting() || reviewer.engine_is_starting())
        return {tr("The engine is starting...    (Esc cancels)")};
    if (const std::string work = reviewer.work_in_hand(); !work.empty())
        return {work, state == PlayState::trying_again ? Tone::notice : Tone::plain};
    std::string text = position_text(play);
    if (state == PlayState::looking_back) return {text, Tone::notice};
    if (play.game().shows_side_line()) {
        add_message(text, tr("This is a variation. Ctrl+B returns to the main line."));
    } else if (play.can_bring_back()) {
        add_message(text, tr(Play::bring_back_note));
    }
    return {text, play.saved_game().shows_ending() ? Tone::notice : Tone::plain};
}

std::string why_no_move(const Play& play) {
    if (play.saved_game().is_looking_back())
        return tr("You cannot move in this position. Press End to return to the game.");
    if (play.saved_game().shows_ending()) return tr("The game is over. Press F2 for a new game.");
    return play.opponent.is_stopped() ? tr(engine_stopped) : tr("It is the computer's move.");
}

}  // namespace chess
