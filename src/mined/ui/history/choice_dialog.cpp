#include "mined/ui/history/choice_dialog.h"

#include "pm/controls/entry.h"
#include "pm/dialogs/dialog.h"

namespace mined {
namespace {

template <typename Enum>
pm::Binding<int> bind_enum(Enum& value) {
    return {[&value] { return static_cast<int>(value); },
            [&value](int index) { value = static_cast<Enum>(index); }};
}

}  // namespace

void ask_for_choice(pm::Window& owner, const GameChoice& present,
                    const std::function<void(const GameChoice&)>& take) {
    using Labels = std::vector<std::string>;
    auto& dialog = pm::create<pm::Dialog>(owner, "Choose Games", "statistics-choose"_topic);
    GameChoice& choice = dialog.keep(present);
    dialog.content()
        .add<pm::GroupBox>("Flags")
        .add<pm::RadioGroup>(Labels{"~Either way", "~With flags", "~No flags"}, "statistics-flags"_topic,
                             bind_enum(choice.flags))
        .columns(3);
    auto& dates = dialog.content().add<pm::GroupBox>("Dates", "statistics-dates"_topic);
    dates
        .add<pm::RadioGroup>(Labels{"~All", "To~day", "Last ~7 days", "Last ~30 days", "The~se:"},
                             "statistics-dates"_topic, bind_enum(choice.period))
        .columns(2);
    auto& row = dates.add<pm::Row>();
    for (const auto& [label, day] : {std::pair{"~From", &choice.first_day}, {"~To", &choice.last_day}}) {
        const auto set = [&choice, day = day](const std::string& typed) {
            *day = typed;
            choice.period = GameChoice::Period::between;
        };
        row.add<pm::Form>().field<pm::Entry>(label, "statistics-dates"_topic,
                                             pm::Binding<std::string>{pm::bind_variable(*day).get, set}, 90,
                                             20);
    }
    dialog.content().add<pm::CheckBox>("Count ~imported games", "statistics-imported"_topic,
                                       pm::bind_variable(choice.imported));
    dialog.add_ok([&choice, take] {
        choice.dates(base::unix_time());  // It refuses what is no date.
        take(choice);
    });
    dialog.add_cancel();
    dialog.open();
}

}  // namespace mined
