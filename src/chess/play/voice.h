#pragma once

#include "chess/rules/game.h"
#include "desk/play/host.h"

namespace chess {

struct Remark {
    // A screen reader is not told of an echo, because it has said the keys already.
    enum class Tone { plain, notice, echo };

    std::string text;
    Tone tone = Tone::plain;

    bool operator==(const Remark&) const = default;
};

// What the player is told of the game: remarks in the status line, sounds, and words for a screen reader.
class Voice {
public:
    explicit Voice(const desk::Host& host) : host_(host) {}

    // It lasts until the next change of the game.
    const Remark& last_remark() const { return remark_; }
    void remark(std::string text, Remark::Tone tone = Remark::Tone::plain);
    void clear_remark() { remark_ = {}; }
    // Says why a move cannot be made.
    void refuse(std::string reason);

    // The sound of these two waits until the piece has arrived.
    void tell_move(const Game& game);
    void tell_ending(const Game& game);
    bool has_waiting_sound() const { return sound_ != nullptr; }
    void play_waiting_sound();
    // After a step through the game.
    void tell_place(const Game& game) const;

    // A screen reader reads the move that has the focus by itself, so moves are not announced then.
    bool record_has_focus = false;

private:
    const desk::Host& host_;
    Remark remark_;
    const char* sound_ = nullptr;
};

}  // namespace chess
