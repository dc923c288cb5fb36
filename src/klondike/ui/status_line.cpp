#include "klondike/ui/status_line.h"

#include <fmt/core.h>

#include "klondike/rules/notation.h"
#include "pm/controls/label.h"

namespace klondike {

void add_status_line(pm::Column& body, const Session& session) {
    const Game& game = session.game();
    pm::Row& line = body.add<pm::Row>();
    line.margin(3).gap(10);
    const auto field = [&](const char* label, desk::TopicId topic, const char* widest,
                           pm::TextSource text) -> pm::Control& {
        return line.add<pm::Readout>(label, topic, std::move(text), widest);
    };
    field("Deal", "deal-field"_topic, "0000000000", [&game] { return std::to_string(game.deal()); });
    field("Pass", "pass-field"_topic, "3 of 3", [&game] {
        return fmt::format("{} of {}", game.position().pass, game.rules().stock.passes);
    }).show_if([&game] { return game.rules().stock.passes != unlimited_passes; });
    line.add<pm::Spacer>();
    field("Moves", "moves-field"_topic, "0000", [&game] { return std::to_string(game.move_count()); });
    field("Score", "score-field"_topic, "00000", [&session, &game] {
        return score_text(game.rules().scoring, game.score(session.time()));
    }).show_if([&game] { return game.rules().scoring != Scoring::none; });
    field("Time", "time-field"_topic, "00:00:00", [&session] {
        return base::clock_text(session.time());
    }).show_if([&game] { return game.rules().timed; });
}

}  // namespace klondike
