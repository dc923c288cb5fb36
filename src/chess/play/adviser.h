#pragma once

#include <tuple>

#include "chess/play/reviewer.h"

namespace chess {

// What the chosen engine thinks of the shown position: a hint on request, and the analysis while that is on.
class Adviser {
public:
    struct Finding {
        std::string verdict{};  // the score and the depth, or why there is none
        std::string line{};
        Move best{};

        bool operator==(const Finding&) const = default;
    };

    Adviser(Play& play, Reviewer& reviewer);

    void ask_for_hint();
    // It lasts until the next change.
    Move hint() const { return hint_version_ == play_.version() ? hint_ : Move{}; }

    // There is no analysis during play, nor while it would give away the answer of Try again.
    bool shows_analysis() const {
        return play_.is_open_to_study() && play_.host().settings.get(analysis_setting);
    }
    Finding finding() const { return analysed_ == shown_place() ? finding_ : Finding(); }
    // Starts or stops the analysis. Call it after each change of the game.
    void follow();

private:
    // The numbers of the game and of the node, and the engine.
    using Place = std::tuple<int, int, int>;

    std::optional<Place> shown_place() const;

    Play& play_;
    const Reviewer& reviewer_;
    Move hint_{};
    int hint_version_ = 0;
    std::optional<Place> analysed_;
    Finding finding_;
    Assistant assistant_{play_.host()};
    Assistant analyst_{play_.host()};
};

}  // namespace chess
