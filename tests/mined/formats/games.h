#pragma once

#include "mined/formats/made_files.h"
#include "mined/rules/figures.h"
#include "mined/rules/helpers.h"

// Games for the tests of formats and records.
namespace mined {

inline void add_click(Replay& replay, Square square, int time_ms,
                      Event::Kind press = Event::Kind::left_press) {
    const auto release =
        press == Event::Kind::right_press ? Event::Kind::right_release : Event::Kind::left_release;
    for (const Event::Kind kind : {press, release}) {
        replay.events.push_back({kind, time_ms, square.x * 16 + 8, square.y * 16 + 8});
    }
}

// On 3x1x1, in two clicks.
inline Replay short_game(int time_ms, Result result = Result::won) {
    Replay replay;
    replay.board = board_from(".*.");
    add_click(replay, {0, 0}, 500);
    add_click(replay, {result == Result::won ? 2 : 1, 0}, 500 + time_ms);
    return replay;
}

// Any events at all, on and beside the board. Most of those that would lose the game are left out.
inline Replay pick_replay(bool with_undo) {
    Replay replay;
    replay.board = pick_board();
    replay.question_marks = test::pick(0, 1) == 1;
    replay.square_size = test::pick(4, 30);
    const Size size = replay.board.size();
    base::Rng rng = test::pick_rng();
    Game game(replay);
    Event event{.time_ms = test::pick(0, 5000)};
    for (int left = test::pick(0, 300); left > 0; --left) {
        event.kind = static_cast<Event::Kind>(rng.below(static_cast<int>(Event::Kind::cancel) + 1));
        event.time_ms += rng.below(200);
        event.x = std::clamp(event.x + rng.below(41) - 20, -5, size.width * replay.square_size + 5);
        event.y = std::clamp(event.y + rng.below(41) - 20, -5, size.height * replay.square_size + 5);
        if (!with_undo && (event.kind == Event::Kind::undo || event.kind == Event::Kind::redo)) continue;
        Game tried = game;
        tried.handle(event);
        if (tried.field().result() == Result::lost && rng.below(20) != 0) continue;
        game = tried;
        replay.events.push_back(event);
    }
    return replay;
}

}  // namespace mined
