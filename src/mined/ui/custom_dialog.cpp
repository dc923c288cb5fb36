#include "base/words.h"
#include "mined/play/settings.h"
#include "mined/ui/game_window.h"
#include "pm/controls/entry.h"
#include "pm/core/program.h"

namespace mined {

void GameWindow::ask_for_custom_size() {
    const pm::Extent room = room_for_board(true);
    const auto most = [](int pixels) {
        return std::clamp(pixels / BoardView::least_square, min_custom_side, max_custom_side);
    };
    const Size largest{most(room.w), most(room.h)};
    auto& dialog = pm::create<pm::Dialog>(*this, tr("Custom Level"), "custom-dialog"_topic);
    Size& size = dialog.keep(setting::remembered(pm::settings(), setting::custom_size));
    size.width = std::min(size.width, largest.width);
    size.height = std::min(size.height, largest.height);
    size.mines = std::min(size.mines, size.squares() - 1);

    auto& form = dialog.content().add<pm::Form>();
    auto& width =
        form.field<pm::SpinButton>(tr("~Width:"), tr("The width"), "custom-width"_topic,
                                   pm::bind_variable(size.width), pm::Range{min_custom_side, largest.width});
    auto& height = form.field<pm::SpinButton>(tr("H~eight:"), tr("The height"), "custom-height"_topic,
                                              pm::bind_variable(size.height),
                                              pm::Range{min_custom_side, largest.height});
    auto& row = form.field<pm::Row>(tr("~Mines:"));
    auto& mines = row.add<pm::SpinButton>(tr("The number of mines"), "custom-mines"_topic,
                                          pm::bind_variable(size.mines), [&size] {
                                              return pm::Range{1, size.squares() - 1};
                                          });
    row.add<pm::Button>(tr("~Auto mines"), "custom-auto"_topic,
                        [&size, &width, &height, &mines] {
                            width.validate();
                            height.validate();
                            size.mines = fair_mines(size.width, size.height);
                            mines.reset_text();
                        })
        .keep_focus_away();
    dialog.ask([this, &size] {
        pm::settings().set(setting::custom_size, to_text(size));
        choose_level(size);
    });
}

}  // namespace mined
