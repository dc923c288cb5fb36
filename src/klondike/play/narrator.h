#pragma once

#include "klondike/play/play.h"

namespace klondike {

// Has a screen reader say what each change of the game did.
class Narrator {
public:
    explicit Narrator(const Play& play) : play_(play) { remember(); }

    void position_changed();

private:
    void remember();
    void tell_moves();
    void tell_undo() const;

    const Play& play_;
    // As of the last change.
    desk::GameKey game_ = 0;
    Position position_;
    int played_ = 0;
    bool paused_ = false;
    bool took_moves_ = false;
};

}  // namespace klondike
