#include "klondike/ui/dialogs.h"

#include <fmt/core.h>

#include "base/text.h"
#include "klondike/rules/notation.h"
#include "pm/controls/entry.h"
#include "pm/controls/label.h"
#include "pm/controls/list_box.h"
#include "pm/core/program.h"
#include "pm/core/sprite.h"
#include "pm/dialogs/messages.h"

namespace klondike {
namespace {

constexpr std::array statistics_rows{"Games played",  "Games won",          "Won with help",
                                     "Wins in a row", "Most wins in a row", "Best time",
                                     "Fewest moves",  "Best score",         "Vegas balance"};

std::array<std::string, statistics_rows.size()> tally_texts(const Tally& tally) {
    const auto record = [](std::int64_t value, const std::string& text) { return value == 0 ? "-" : text; };
    return {std::to_string(tally.played),
            tally.played == 0 ? "0" : fmt::format("{} ({}%)", tally.won, tally.won * 100 / tally.played),
            std::to_string(tally.won_with_help),
            std::to_string(tally.streak),
            std::to_string(tally.longest_streak),
            record(tally.best_time, base::clock_text(tally.best_time)),
            record(tally.fewest_moves, std::to_string(tally.fewest_moves)),
            record(tally.best_score, std::to_string(tally.best_score)),
            score_text(Scoring::vegas, tally.vegas_balance)};
}

void fill_statistics(pm::ListBox& list, const Statistics& statistics) {
    const std::array columns{tally_texts(statistics.draw_one), tally_texts(statistics.draw_three)};
    list.set_rows(base::count(statistics_rows), [columns](int row, int column) -> std::string {
        return column == 0 ? base::nth(statistics_rows, row) : base::nth(base::nth(columns, column - 1), row);
    });
}

}  // namespace

void show_deal_dialog(pm::Window& owner, Play& play) {
    auto& dialog = pm::create<pm::Dialog>(owner, "Choose Deal", "deal-dialog"_topic);
    int& deal = dialog.keep(play.game().deal());
    dialog.content().add<pm::Form>().field<pm::SpinButton>("Deal ~number:", "The deal", "deal-number"_topic,
                                                           pm::bind_variable(deal), pm::Range{1, max_deal});
    dialog.add_ok([&play, &deal] { play.start_deal(deal); });
    dialog.add_cancel();
    dialog.open();
}

void show_statistics(pm::Window& owner, const StatisticsFile& file) {
    auto& dialog = pm::create<pm::Dialog>(owner, "Statistics", "statistics-dialog"_topic);
    auto& list = dialog.content().add<pm::ListBox>(
        "statistics-list"_topic,
        std::vector<pm::ListBox::Heading>{
            {"", 150}, {"Draw one", 90, pm::Align::right}, {"Draw three", 90, pm::Align::right}},
        base::count(statistics_rows));
    std::int64_t& played = dialog.keep(std::int64_t{0});
    const auto fill = [&list, &played, file, task = std::make_shared<base::Task>(dialog.scope())] {
        task->start_after_writes(
            pm::program().storage, [file](const std::stop_token&) { return file.read(); },
            [&list, &played](const Statistics& statistics) {
                played = statistics.played();
                fill_statistics(list, statistics);
            });
    };
    fill();
    const auto ask = [&dialog, &played, file, fill] {
        const std::string question =
            fmt::format("Set the statistics of {} back to zero?\nThe present ones are kept as {}.",
                        base::counted(played, "game"), base::file_name(file.old_path()));
        pm::confirm(dialog, "Reset Statistics", "statistics-reset"_topic, question, "~Reset", [file, fill] {
            file.reset();
            fill();
        });
    };
    dialog.add_ok();
    dialog.add_button("~Reset...", ask, "statistics-reset"_topic).enable_if([&played] { return played > 0; });
    dialog.open();
}

pm::Window& show_win(pm::Window& owner, Play& play) {
    const Game& game = play.game();
    std::string details =
        fmt::format("Deal {} took {}.", game.deal(), base::counted(game.move_count(), "move"));
    if (game.rules().timed) details += "\nYour time is " + base::clock_text(play.time()) + ".";
    if (game.rules().scoring != Scoring::none) {
        details += "\nYour score is " + score_text(game.rules().scoring, game.score(play.time())) + ".";
    }
    if (play.assisted()) details += "\nA win with help sets no record.";

    auto& dialog = pm::create<pm::Dialog>(owner, "Win", "win-dialog"_topic);
    pm::Column& words = pm::beside_icon(dialog, pm::program_icon(32));
    words.add<pm::Label>("You have won!");
    words.add<pm::Label>(details).plain();
    dialog.add_accept(
        "~New game", [&play] { play.new_game(); }, "new-game"_topic);
    dialog.add_accept("~Close", {});
    dialog.open();
    return dialog;
}

}  // namespace klondike
