#include "pm/app/unfinished_games.h"

#include "base/index.h"
#include "pm/controls/list_box.h"
#include "pm/dialogs/messages.h"

namespace pm {
namespace {

void offer_games(Window& owner, desk::Play& play, const std::vector<base::SavedFile>& games) {
    auto& dialog = create<Dialog>(owner, "Unfinished Games", "unfinished-dialog"_topic);
    auto& list = dialog.content().add<ListBox>(
        "unfinished-list"_topic, std::vector<ListBox::Heading>{{"Last played", 125}, {"Game", 300}}, 6);
    list.set_rows(base::count(games), [games](int row, int column) {
        const base::SaveLabel& label = base::nth(games, row).label;
        if (column == 0) return base::local_date_and_time(label.moved / 1000);
        return label.summary.empty() ? "A game from an earlier version" : label.summary;
    });
    list.select(0);
    list.on_open = [&dialog, &play, games](int row) {
        dialog.close();
        play.take_up(base::nth(games, row));
    };
    dialog.add_button("~Resume", [&list] { list.on_open(list.current()); });
    dialog.add_cancel();
    dialog.open();
}

}  // namespace

void show_unfinished_games(Window& owner, desk::Play& play) {
    play.list_unfinished([&owner, &play](const std::vector<base::SavedFile>& games) {
        if (games.empty()) return show_message(owner.front(), "No other game is waiting to be finished.");
        offer_games(owner.front(), play, games);
    });
}

}  // namespace pm
