#include "klondike/ui/dialogs.h"

#include <algorithm>

#include "base/text.h"
#include "base/words.h"
#include "klondike/rules/notation.h"
#include "pm/controls/entry.h"
#include "pm/controls/label.h"
#include "pm/controls/list_box.h"
#include "pm/core/program.h"
#include "pm/core/sprite.h"
#include "pm/core/text.h"
#include "pm/dialogs/messages.h"

namespace klondike {
namespace {

constexpr std::array statistics_rows{
    tr_later("Games played"),  tr_later("Games won"),          tr_later("Won with help"),
    tr_later("Wins in a row"), tr_later("Most wins in a row"), tr_later("Best time"),
    tr_later("Fewest moves"),  tr_later("Best score"),         tr_later("Vegas balance")};

std::array<std::string, statistics_rows.size()> tally_texts(const Tally& tally) {
    const auto record = [](std::int64_t value, const std::string& text) { return value == 0 ? "-" : text; };
    return {std::to_string(tally.played),
            tally.played == 0
                ? "0"
                : tr("{won} ({percent}%)", {{"won", tally.won}, {"percent", tally.won * 100 / tally.played}}),
            std::to_string(tally.won_with_help),
            std::to_string(tally.streak),
            std::to_string(tally.longest_streak),
            record(tally.best_time, base::clock_text(tally.best_time)),
            record(tally.fewest_moves, std::to_string(tally.fewest_moves)),
            record(tally.best_score, std::to_string(tally.best_score)),
            score_text(Scoring::vegas, tally.vegas_balance)};
}

// Unscaled, as a ListBox takes it.
int column_width(const std::string& text) {
    return pm::text_width(text, pm::control_font()) / pm::scale() + 20;
}

void fill_statistics(pm::ListBox& list, const Statistics& statistics) {
    const std::array columns{tally_texts(statistics.draw_one), tally_texts(statistics.draw_three)};
    list.set_rows(base::count(statistics_rows), [columns](int row, int column) -> std::string {
        return column == 0 ? tr(base::nth(statistics_rows, row))
                           : base::nth(base::nth(columns, column - 1), row);
    });
}

}  // namespace

void show_deal_dialog(pm::Window& owner, Play& play) {
    auto& dialog = pm::create<pm::Dialog>(owner, tr("Choose Deal"), "deal-dialog"_topic);
    int& deal = dialog.keep(play.game().deal());
    dialog.content().add<pm::Form>().field<pm::SpinButton>(tr("Deal ~number:"), tr("The deal"),
                                                           "deal-number"_topic, pm::bind_variable(deal),
                                                           pm::Range{1, max_deal});
    dialog.ask([&play, &deal] { play.start_deal(deal); });
}

void show_statistics(pm::Window& owner, const Play& play) {
    const StatisticsFile file = play.statistics();
    auto& dialog = pm::create<pm::Dialog>(owner, tr("Statistics"), "statistics-dialog"_topic);
    int names_width = 0;
    for (const char* name : statistics_rows) names_width = std::max(names_width, column_width(tr(name)));
    const auto heading = [](const std::string& title) {
        return pm::ListBox::Heading{title, std::max(90, column_width(title)), pm::Align::right};
    };
    auto& list = dialog.content().add<pm::ListBox>(
        "statistics-list"_topic,
        std::vector<pm::ListBox::Heading>{
            {"", names_width}, heading(tr("Draw one")), heading(tr("Draw three"))},
        base::count(statistics_rows));
    list.set_accessible_name(tr("Statistics"));
    std::int64_t& played = dialog.keep(std::int64_t{0});
    const auto fill = [&list, &played, file, unfinished = play.unfinished_games(),
                       task = std::make_shared<base::Task>(dialog.scope())] {
        task->start_after_writes(
            pm::program().storage, [=](const std::stop_token&) { return file.read(unfinished()); },
            [&list, &played](const Statistics& statistics) {
                played = statistics.played();
                fill_statistics(list, statistics);
            });
    };
    fill();
    const auto ask = [&dialog, &played, file, fill] {
        const std::string question =
            tr_count("Do you want to reset the statistics? They cover {count} game.",
                     "Do you want to reset the statistics? They cover {count} games.", played) +
            "\n" +
            tr("A copy will be kept in the file {file}.", {{"file", base::file_name(file.old_path())}});
        pm::confirm(dialog, tr("Reset Statistics"), "statistics-reset"_topic, question, tr("~Reset"),
                    [file, fill] {
                        file.reset(base::unix_ms());
                        fill();
                    });
    };
    dialog.add_ok();
    dialog.add_button(tr("~Reset..."), ask, "statistics-reset"_topic).enable_if([&played] {
        return played > 0;
    });
    dialog.open();
}

pm::Window& show_win(pm::Window& owner, Play& play) {
    const Game& game = play.game();
    std::string details =
        tr_count("You finished deal {deal} in {count} move.", "You finished deal {deal} in {count} moves.",
                 game.move_count(), {{"deal", game.deal()}});
    if (game.rules().timed)
        details += "\n" + tr("Your time is {time}.", {{"time", base::clock_text(play.time())}});
    if (game.rules().scoring != Scoring::none) {
        details += "\n" + tr("Your score is {score}.",
                             {{"score", score_text(game.rules().scoring, game.score(play.time()))}});
    }
    if (play.assisted()) details += "\n" + tr("You had help, so this win cannot set a record.");

    auto& dialog =
        pm::create<pm::Dialog>(owner, tr_in("title of the dialog after a win", "Win"), "win-dialog"_topic);
    pm::Column& words = pm::beside_icon(dialog, pm::program_icon(32));
    words.add<pm::Label>(tr("You have won!"));
    words.add<pm::Label>(details).plain();
    dialog.add_accept(
        tr("~New game"), [&play] { play.new_game(); }, "new-game"_topic);
    dialog.add_accept(tr("~Close"), {});
    dialog.open();
    return dialog;
}

}  // namespace klondike
