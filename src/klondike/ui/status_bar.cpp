#include "klondike/ui/status_bar.h"

#include "base/words.h"
#include "klondike/rules/notation.h"
#include "pm/controls/buttons.h"
#include "pm/controls/label.h"

namespace klondike {
namespace {

constexpr int status_gap = 6;

}  // namespace

StatusBar::StatusBar(const Play& play, const desk::Command& undo, const desk::Command& hint)
    : Row("fields"_topic) {
    const Game& game = play.game();
    margin(status_gap / 2).gap(status_gap);
    const auto button = [this](const std::string& label, const desk::Command& command) -> pm::Control& {
        return add<pm::Button>(label, command.topic, command.action)
            .keep_focus_away()
            .enable_if(command.enabled);
    };
    const auto field = [this](const std::string& label, desk::TopicId topic, const std::string& widest,
                              pm::TextSource text) -> pm::Control& {
        return add<pm::Readout>(label, topic, std::move(text), widest);
    };
    const auto deal = [&game] { return std::to_string(game.deal()); };
    const auto draw = [&game] { return std::to_string(game.rules().stock.draw); };
    const auto cards_left = [&game] { return std::to_string(game.position()[stock].size()); };
    const auto pass = [&game] {
        return tr("{pass} of {passes}",
                  {{"pass", game.position().pass}, {"passes", game.rules().stock.passes}});
    };
    const auto moves = [&game] { return std::to_string(game.move_count()); };
    const auto score = [&] { return score_text(game.rules().scoring, game.score(play.time())); };
    const auto time = [&play] { return base::clock_text(play.time()); };

    offer(Part::deal, field(tr_in("number of the deal", "Deal"), "deal-field"_topic, "0000000000", deal));
    offer(Part::draw, field(tr_in("cards drawn at a time", "Draw"), "draw-rule"_topic, "3", draw));
    offer(Part::stock, field(tr_in("pile of cards", "Stock"), "stock-field"_topic, "00", cards_left));
    offer(Part::pass,
          field(tr_in("time through the stock", "Pass"), "pass-field"_topic,
                tr("{pass} of {passes}", {{"pass", 3}, {"passes", 3}}), pass),
          [&game] { return game.rules().stock.passes != unlimited_passes; });
    add<pm::Spacer>();
    offer(Part::moves, field(tr("Moves"), "moves-field"_topic, "0000", moves));
    offer(Part::score, field(tr("Score"), "score-field"_topic, "00000", score),
          [&game] { return game.rules().scoring != Scoring::none; });
    offer(Part::time, field(tr("Time"), "time-field"_topic, "0:00:00", time),
          [&game] { return game.rules().timed; });
    offer(Part::undo, button(tr("Undo"), undo));
    offer(Part::hint, button(tr("Hint"), hint));
}

void StatusBar::offer(Part part, pm::Control& control, std::function<bool()> is_wanted) {
    entries_[part] = {&control, std::move(is_wanted)};
    control.show_if([this, part] { return entries_.at(part).is_wanted() && width_up_to(part) <= area().w; });
}

int StatusBar::width_up_to(Part part) const {
    int width = pm::px(status_gap);
    for (const auto& [other, entry] : entries_) {
        if (other <= part && entry.is_wanted()) width += entry.control->natural_size().w + pm::px(status_gap);
    }
    return width;
}

}  // namespace klondike
