#pragma once

#include "chess/core/helpers.h"
#include "chess/formats/remarks.h"
#include "chess/play/actions.h"
#include "chess/play/adviser.h"
#include "chess/play/new_games.h"
#include "chess/play/status.h"
#include "support/host.h"

namespace chess {

// One run of Chess with no display. Destroying it is a kill, once the writes that wait are done.
struct ChessRun : test::GameRun {
    explicit ChessRun(const test::TempFolder& home, std::uint64_t seed = 1) : GameRun(home / "home", seed) {
        play.on_change = [this] { adviser.follow(); };
        play.opponent.on_failure = [this](const std::string& failure) { told.push_back(failure); };
        files.on_other_games = [this](const GameFiles::OtherGames& found) { others.push_back(found); };
        play.begin();
    }

    void moves(std::string_view text) {
        for (const std::string_view move : base::split(text, ' '))
            play.move(parse_move(play.game().position(), move));
    }
    void show(int plies) { go_to(play, play.game().node_after(std::min(plies, play.game().length()))); }
    void comment(const std::string& words) {
        play.edit([&](Game& game) { set_comment(game.edit_remarks(game.shown_node()), words); });
    }
    // Until no piece glides and no engine thinks. The clocks run meanwhile.
    void rest() {
        for (settle(); play.animation.running(); settle()) loop.pass(10);
    }
    void open(const std::string& path, int index = 0) {
        files.read(
            path, [path, encoding = files.encoding()] { return PgnFile::read(path, encoding); },
            [this, index](const GameFiles::Games& games) { files.open(games, index); });
        settle();
    }

    std::string line() const { return play.game().movetext(); }
    std::string status() const { return status_of(play, files, reviewer).text; }
    Milliseconds left(Side side) const {
        return play.saved_game().clocks.value_or(Clocks(-1, -1, 0)).left(side, loop.now());
    }

    std::vector<GameFiles::OtherGames> others;
    Play play{host()};
    GameFiles files{play};
    Reviewer reviewer{play};
    Adviser adviser{play, reviewer};
};

}  // namespace chess
