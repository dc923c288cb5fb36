#include "chess/play/actions.h"

#include <algorithm>

#include "base/words.h"
#include "desk/announce.h"

namespace chess {
namespace {

// The new position is announced before the computer can answer.
void look(Play& play, const Play::Change& change) {
    play.act([&](SavedGame& saved) {
        change(saved);
        play.voice.tell_place(saved.game);
    });
}

}  // namespace

bool can_step(const Play& play, int plies) {
    if (plies < 0) return play.game().shown() > 0;
    return !play.game().at_end() || (plies == Game::max_plies && play.saved_game().is_looking_back());
}

void step(Play& play, int plies) {
    const SavedGame& saved = play.saved_game();
    if (plies == Game::max_plies && saved.is_looking_back()) return go_to(play, saved.present_node());
    go_to(play, saved.game.node_after(std::clamp(saved.game.shown() + plies, 0, saved.game.length())));
}

void go_to(Play& play, int node) {
    if (node != play.game().shown_node() || play.state() == PlayState::trying_again)
        look(play, [node](SavedGame& saved) { saved.go_to(node); });
}

void take_back(Play& play) {
    if (play.can_bring_back()) return play.bring_back();
    if (!play.saved_game().can_take_back()) return;
    desk::announce(tr("Undone."));
    look(play, &SavedGame::take_back);
}

void redo(Play& play) {
    look(play, &SavedGame::redo);
}

void promote_line(Play& play) {
    if (play.game().is_full()) return play.voice.refuse(tr(Play::too_deep));
    play.act(&SavedGame::promote, Motion::none);
    play.voice.remark(tr("This is now the main line. The old one is kept as a variation."));
}

void move_now(Play& play) {
    const bool was_stopped = play.opponent.is_stopped();
    if (was_stopped) play.opponent.reset();
    play.act([](SavedGame& saved) { saved.go_to(saved.present_node()); }, Motion::none);
    if (!was_stopped) play.opponent.hurry();
}

void end_game(Play& play, Outcome outcome) {
    const auto declare = [&](SavedGame& saved) {
        saved.game.end(outcome);
        saved.played = saved.game.length();
        play.voice.tell_ending(saved.game);
    };
    if (play.saved_game().is_playing()) play.act(declare, Motion::none);
}

}  // namespace chess
