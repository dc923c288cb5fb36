#pragma once

#include "base/rng.h"
#include "desk/play/host.h"
#include "mined/play/exercise.h"
#include "mined/records/practice_record.h"

namespace mined {

// Deals one position after another, and keeps count of how each first answer goes. It knows nothing of the
// game in progress, and only reads the history.
class Practice {
public:
    // The first four are the Techniques. The values are stored.
    enum class Kind : std::uint8_t { one, two, chain, count, mistakes, mixed };

    // As the record names it; "" for `mixed`, which stands there for all.
    static std::string id_of(Kind kind);

    explicit Practice(desk::Host host);

    ExercisePlay& play() { return play_; }
    const std::optional<Exercise>& exercise() const { return play_.exercise(); }
    const PracticeRecord& record() const { return record_; }
    Kind chosen() const { return chosen_; }
    // Of the position on the board: never `mixed`.
    Kind dealt() const { return dealt_; }
    bool is_dealing() const { return dealing_.running(); }

    // Each deals a position. My mistakes may have none.
    void choose(Kind kind);
    void next();
    // It counts among My mistakes.
    void start_with(Position lost);

    std::function<void()> on_record_change = [] {};

private:
    struct Dealt {
        Kind kind;
        std::optional<Exercise> exercise{};
        std::vector<Position> mistakes{};  // if the history was read for it
    };

    template <typename Work>
    void deal(Work work);
    void note_answer(const Exercise& exercise);

    desk::Host host_;
    PracticeRecord record_;
    Kind chosen_;
    Kind dealt_ = Kind::one;
    std::vector<Position> mistakes_;
    std::string key_;                             // of the mistake that was dealt last
    std::optional<base::Milliseconds> asked_at_;  // until the first answer
    ExercisePlay play_{host_.scope};
    base::Task dealing_{host_.scope};
    base::Task reading_{host_.scope};
};

}  // namespace mined
