#include "base/index.h"
#include "base/words.h"
#include "mined/ui/history/windows.h"
#include "pm/controls/entry.h"
#include "pm/controls/label.h"
#include "pm/controls/list_box.h"
#include "pm/dialogs/dialog.h"

namespace mined {
namespace {

template <typename Enum>
pm::Binding<int> bind_enum(Enum& value) {
    return {[&value] { return static_cast<int>(value); },
            [&value](int index) { value = static_cast<Enum>(index); }};
}

// "Me" and "All players" stand before the names.
class PlayerList : public pm::ListBox {
public:
    PlayerList(const Scorekeeper& keeper, GameChoice& choice)
        : ListBox("statistics-player"_topic, {{"", 240}}, 4), choice_(choice), reading_(keeper, scope()) {
        show(choice.players == GameChoice::Players::named ? std::vector<PlayerName>{{choice.player}}
                                                          : players_);
        on_select = [this](int row) {
            choice_.players = static_cast<GameChoice::Players>(std::min(row, first_name_row));
            choice_.player = row < first_name_row ? "" : base::nth(players_, row - first_name_row).name;
        };
        reading_.ask(std::mem_fn(&History::players),
                     [this](std::vector<PlayerName> found) { show(std::move(found)); });
    }

private:
    static constexpr int first_name_row = static_cast<int>(GameChoice::Players::named);

    void show(std::vector<PlayerName> players) {
        players_ = std::move(players);
        std::vector<std::string> rows{tr("Me"), tr("All players")};
        for (const PlayerName& player : players_) rows.push_back(shown_name(player.name));
        set_rows(std::move(rows));
        const auto named = std::ranges::find(players_, choice_.player, &PlayerName::name) - players_.begin();
        const int row = static_cast<int>(choice_.players);
        select(row < first_name_row ? row : row + static_cast<int>(named));
    }

    GameChoice& choice_;
    std::vector<PlayerName> players_;
    HistoryQuery reading_;
};

// Each name on an imported game, with a box to tick.
class OwnNameList : public pm::ListBox {
public:
    explicit OwnNameList(const Scorekeeper& keeper)
        : ListBox("statistics-imported"_topic,
                  {{tr_in("this name is mine", "Me"), 44},
                   {tr("Name"), 240},
                   {tr("Games"), 70, pm::Align::right}},
                  8),
          reading_(keeper, scope()) {
        reading_.ask(
            [](const History& history) { return std::pair(history.players(), history.own_names()); },
            [this](auto found) {
                std::tie(players_, own) = std::move(found);
                std::erase_if(players_, [](const PlayerName& each) { return each.imported_games == 0; });
                std::ranges::stable_sort(players_, std::greater(), &PlayerName::imported_games);
                set_rows(base::count(players_), [this](int row, int column) {
                    const PlayerName& player = base::nth(players_, row);
                    return column == 1 ? shown_name(player.name) : std::to_string(player.imported_games);
                });
            });
    }

    bool on_key(const pm::Key& key) override {
        if (key != keys::space) return ListBox::on_key(key);
        toggle(current());
        return true;
    }
    bool on_pointer(const pm::Pointer& pointer) override {
        if (pointer.pressed() && !pointer.twice && rows_area().contains(pointer.at))
            toggle(row_at(pointer.at));
        return ListBox::on_pointer(pointer);
    }

    OwnNames own;

private:
    void toggle(int row) {
        if (row < 0 || row >= count()) return;
        const std::string& name = base::nth(players_, row).name;
        if (own.names.erase(name) == 0) own.names.insert(name);
        repaint();
    }
    std::string spoken_cell(int row, int column) override {
        if (column > 0) return ListBox::spoken_cell(row, column);
        return own.names.contains(base::nth(players_, row).name) ? tr("Yes") : tr("No");
    }
    void paint_cell(int row, int column, const pm::Rect& cell, pm::Colour ink) override {
        if (column > 0) return ListBox::paint_cell(row, column, cell, ink);
        const pm::Rect box = cell.centred({pm::px(14), pm::px(14)});
        pm::draw_field(box);
        if (own.names.contains(base::nth(players_, row).name)) pm::draw_tick(box, pm::scheme().text);
    }

    std::vector<PlayerName> players_;
    HistoryQuery reading_;
};

}  // namespace

void ask_for_own_names(pm::Window& owner, const Scorekeeper& keeper) {
    auto& dialog = pm::create<pm::Dialog>(owner, tr("My Names"), "statistics-imported"_topic);
    dialog.content()
        .add<pm::Label>(tr("These names are on the games that you have imported. Tick those that are yours, "
                           "and their times will count in your statistics."))
        .plain()
        .wrap(370);
    auto& list = dialog.content().add<OwnNameList>(keeper);
    list.set_accessible_name(tr_in("of the players of imported games", "Names"));
    dialog.content()
        .add<pm::CheckBox>(tr("~Let my imported games enter the high scores"), "statistics-imported"_topic,
                           pm::bind_variable(list.own.enter_high_scores))
        .enable_if([&list] { return !list.own.names.empty(); });
    dialog.ask([&list, &keeper] {
        // An empty list may not have been read yet, and must not wipe the names.
        if (list.count() > 0)
            keeper.change([own = list.own](const History& history) { history.set_own_names(own); });
    });
}

void ask_for_choice(pm::Window& owner, const Scorekeeper& keeper, const GameChoice& present,
                    const std::function<void(const GameChoice&)>& take) {
    using Labels = std::vector<std::string>;
    auto& dialog = pm::create<pm::Dialog>(owner, tr("Filter Games"), "statistics-choose"_topic);
    GameChoice& choice = dialog.keep(present);
    dialog.content()
        .add<pm::GroupBox>(tr("Flags"))
        .add<pm::RadioGroup>(Labels{tr("~Either"), tr("~With flags"), tr("~No flags")},
                             "statistics-flags"_topic, bind_enum(choice.flags))
        .columns(3);
    auto& dates = dialog.content().add<pm::GroupBox>(tr("Dates"), "statistics-dates"_topic);
    dates
        .add<pm::RadioGroup>(Labels{tr_in("dates", "~All"), tr("To~day"), tr("Last ~7 days"),
                                    tr("Last ~30 days"), tr("The~se dates:")},
                             "statistics-dates"_topic, bind_enum(choice.period))
        .columns(2);
    auto& row = dates.add<pm::Row>();
    for (const auto& [label, day] :
         {std::pair{tr_in("dates", "~From"), &choice.first_day}, {tr_in("dates", "~To"), &choice.last_day}}) {
        const auto set = [&choice, day = day](const std::string& typed) {
            *day = typed;
            choice.period = GameChoice::Period::between;
        };
        row.add<pm::Form>().field<pm::Entry>(label, "statistics-dates"_topic,
                                             pm::Binding<std::string>{pm::bind_variable(*day).get, set}, 90,
                                             20);
    }
    dialog.content().add<pm::GroupBox>(tr("~Player")).add<PlayerList>(keeper, choice);
    dialog.ask([&choice, take] {
        choice.dates(base::unix_time());  // Throws if a date cannot be read.
        take(choice);
    });
}

}  // namespace mined
