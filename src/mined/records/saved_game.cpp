#include "mined/records/saved_game.h"

#include <fmt/core.h>

#include <climits>

#include "base/text.h"
#include "base/words.h"
#include "mined/records/replay_bytes.h"
#include "mined/rules/game.h"

namespace mined {

void write_saved_game(tinyxml2::XMLPrinter& printer, const SavedGame& saved) {
    base::write_element(printer, "game",
                        {{"size", to_text(saved.size)},
                         {"seed", saved.seed},
                         {"time-ms", saved.time_ms},
                         {"assisted", saved.assisted},
                         {"counted", saved.counted},
                         {"set-up", saved.set_up},
                         {"player", saved.replay.player}},
                        base::to_hex(encode_replay(saved.replay)));
}

SavedGame read_saved_game(const base::XmlElement& root) {
    const base::XmlElement& game = base::required_child(root, "game");
    const auto time = base::number_attribute(game, "time-ms", 0, LLONG_MAX / 2);
    const auto seed = base::parse_number<std::uint64_t>(base::required_attribute(game, "seed"));
    const std::string size_text = base::required_attribute(game, "size");
    try {
        if (!seed) throw base::Error(tr("the seed is not a number"));
        const Size size = parse_size(size_text);
        const auto bytes = base::from_hex(base::trim(base::text_of(game)));
        if (!bytes) throw base::Error(tr("the moves are not in hexadecimal"));
        Replay replay = decode_replay(*bytes);
        const Size laid = replay.board.size();
        const bool awaits_mines = laid == Size{size.width, size.height, 0} && size.mines < size.squares();
        if (laid != size && !awaits_mines) throw base::Error(tr("the board is not of the stated size"));
        replay.player = base::attribute(game, "player");
        return {std::move(replay),
                size,
                *seed,
                time,
                base::flag_attribute(game, "assisted"),
                base::flag_attribute(game, "counted"),
                base::flag_attribute(game, "set-up")};
    } catch (const base::Error& error) {
        throw base::error_at(game, error.what());
    }
}

// Only the moves, because events are also recorded while no move is made, and when a game is resumed.
std::string work_in(const base::XmlElement& root) {
    const SavedGame saved = read_saved_game(root);
    const Game game = play(saved.replay, saved.size);
    std::string work;
    for (const auto& [kind, square] : game.moves())
        work += fmt::format("{} {} {}\n", static_cast<int>(kind), square.x, square.y);
    return work;
}

}  // namespace mined
