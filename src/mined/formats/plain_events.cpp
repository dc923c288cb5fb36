#include "mined/formats/plain_events.h"

#include <utility>

#include "mined/rules/recording.h"

namespace mined {
namespace {

// A cancel becomes the release of each held button beside the board, where a release does nothing.
std::vector<Event> without_cancels(const Replay& replay) {
    using enum Event::Kind;
    const int beside_x = replay.board.size().width * replay.square_size;
    const int beside_y = replay.board.size().height * replay.square_size;
    std::vector<Event> events;
    std::vector<Event::Kind> releases_due;
    for (const Event& event : replay.events) {
        if (event.kind == cancel) {
            if (releases_due.empty()) events.push_back({move, event.time_ms, event.x, event.y});
            for (const Event::Kind release : std::exchange(releases_due, {})) {
                events.push_back({release, event.time_ms, beside_x, beside_y});
            }
            continue;
        }
        const auto hold = [&](Event::Kind release) {
            std::erase(releases_due, release);
            releases_due.push_back(release);
        };
        std::erase(releases_due, event.kind);
        if (event.kind == left_press || event.kind == shift_press) hold(left_release);
        if (event.kind == right_press) hold(right_release);
        if (event.kind == middle_press) hold(middle_release);
        events.push_back(event);
    }
    return events;
}

// The pointer's path, and a fresh click for each move that stood. The clicks as they were made will not
// do: one that had no effect might have one once an undone move is left out.
std::vector<Event> without_undone_moves(const Replay& replay) {
    using enum Event::Kind;
    Game game(replay);
    std::vector<std::size_t> made_by;  // for each move that stands, its event
    for (std::size_t index = 0; index < replay.events.size(); ++index) {
        game.handle(replay.events[index]);
        made_by.resize(game.moves().size(), index);
    }

    std::vector<Event> events;
    bool question_marks = replay.question_marks;
    std::size_t next = 0;
    for (std::size_t index = 0; index < replay.events.size(); ++index) {
        const Event& event = replay.events[index];
        if (event.kind == move) events.push_back(event);
        if (next == made_by.size() || made_by[next] != index) continue;
        const Move made = game.moves()[next++];
        const bool doubts = made.kind == Move::Kind::mark_or_doubt;
        if (made.marks() && std::exchange(question_marks, doubts) != doubts)
            events.push_back({toggle_marks, event.time_ms});
        for (const Event& each : Recording::click_for(made))
            events.push_back({each.kind, event.time_ms, each.x, each.y});
    }
    return events;
}

}  // namespace

Replay with_plain_events(Replay replay) {
    replay = Recording::in_its_squares(std::move(replay));
    const bool undone = std::any_of(replay.events.begin(), replay.events.end(), [](const Event& event) {
        return event.kind == Event::Kind::undo || event.kind == Event::Kind::redo;
    });
    replay.events = undone ? without_undone_moves(replay) : without_cancels(replay);
    return replay;
}

}  // namespace mined
