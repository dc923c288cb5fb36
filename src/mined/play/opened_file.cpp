#include "mined/play/opened_file.h"

#include "base/error.h"
#include "base/words.h"
#include "mined/rules/recording.h"
#include "mined/solver/fitting_board.h"

namespace mined {

GameFile set_up(GameFile file, std::uint64_t seed, const std::stop_token& stop) {
    if (!file.position) return file;
    const Position& position = *file.position;
    const Size& size = position.size();
    if (!file.has_mines() && size.squares() > 10'000)
        throw base::Error(
            tr("a position of {size} is larger than the limit of 10,000 squares", {{"size", to_text(size)}}));
    base::Rng rng(seed);
    if (!file.has_mines()) file.replay.board = fitting_board(position, rng, stop);

    Field field(file.replay.board);
    const auto make_where = [&](Move::Kind kind, const auto& wanted) {
        for (const Square square : size.all_where(wanted)) {
            if (!field.apply({kind, square})) continue;
            for (const Event& event : Recording::click_for({kind, square}))
                file.replay.events.push_back(event);
        }
    };
    // A cascade must not uncover what the position leaves covered, so a flag stands in its way meanwhile.
    const auto is_in_the_way = [&](Square square) {
        return position.at(square) == Position::covered &&
               std::ranges::any_of(size.around(square), [&](Square each) { return position.at(each) == 0; });
    };
    make_where(Move::Kind::mark, [&](Square square) {
        return position.at(square) == Position::flagged || is_in_the_way(square);
    });
    make_where(Move::Kind::uncover, [&](Square square) { return !position.is_covered(square); });
    make_where(Move::Kind::mark, is_in_the_way);
    return file;
}

}  // namespace mined
