#include "chess/play/voice.h"

#include <utility>

#include "chess/play/speech.h"
#include "desk/announce.h"

namespace chess {

void Voice::remark(std::string text, Remark::Tone tone) {
    if (tone != Remark::Tone::echo) desk::announce(text);
    remark_ = {std::move(text), tone};
}

void Voice::refuse(std::string reason) {
    remark(std::move(reason), Remark::Tone::notice);
    host_.play_sound("illegal");
}

void Voice::tell_move(const Game& game) {
    sound_ = game.captured_in(game.shown() - 1) != no_kind ? "capture" : "move";
    if (game.position().in_check()) sound_ = "check";
    if (game.at_end() && game.outcome().over()) sound_ = "end";
    if (!record_has_focus) desk::announce(ply_words(game, game.shown()));
}

void Voice::tell_ending(const Game& game) {
    sound_ = "end";
    desk::announce(describe(game.outcome()));
}

void Voice::play_waiting_sound() {
    if (has_waiting_sound()) host_.play_sound(std::exchange(sound_, nullptr));
}

void Voice::tell_place(const Game& game) const {
    if (!record_has_focus) desk::announce(record_words(game, game.shown()));
}

}  // namespace chess
