#include "chess/ui/dialogs.h"

#include <unistd.h>

#include <algorithm>

#include "base/files.h"
#include "base/words.h"
#include "chess/play/settings.h"
#include "chess/ui/piece_button.h"
#include "pm/controls/entry.h"
#include "pm/controls/label.h"
#include "pm/controls/sliders.h"
#include "pm/core/program.h"
#include "pm/core/text.h"
#include "pm/dialogs/dialog.h"
#include "pm/dialogs/file_dialog.h"
#include "pm/dialogs/messages.h"

namespace chess {

void ask_for_promotion(pm::Window& owner, PiecePictures& pictures, Side side,
                       const std::function<void(Kind)>& chosen) {
    auto& dialog = pm::create<pm::Dialog>(owner, tr("Promote Pawn"), "promotion-dialog"_topic);
    constexpr std::pair<Kind, const char*> choices[] = {{queen, tr_later("~Queen")},
                                                        {rook, tr_later("~Rook")},
                                                        {bishop, tr_later("~Bishop")},
                                                        {knight, tr_later("K~night")}};
    pm::Row& row = dialog.content().add<pm::Row>();
    for (const auto& [kind, label] : choices) {
        pm::Button& button = dialog.add_closing(tr(label), std::bind_front(chosen, kind));
        // Each picture stands over its button.
        row.add<PieceButton>(pictures, Piece{side, kind}, button.natural_size().w / pm::px(1),
                             [&button] { button.activate(); });
    }
    dialog.add_cancel();
    dialog.open();
}

void ask_for_new_game(pm::Window& owner, Play& play) {
    auto& dialog = pm::create<pm::Dialog>(owner, tr("New Game"), "new-game-dialog"_topic);
    int& players = dialog.keep(pm::settings().get(players_setting));
    int& level = dialog.keep(pm::settings().get(level_setting));
    bool& has_clocks = dialog.keep(pm::settings().get(clocks_setting));
    int& minutes = dialog.keep(pm::settings().get(minutes_setting));
    int& increment = dialog.keep(pm::settings().get(increment_setting));

    pm::Row& top = dialog.content().add<pm::Row>();
    top.add<pm::RadioGroup>(
        std::vector<std::string>{tr("I play ~White"), tr("I play ~Black"), tr("~Two players")},
        "players"_topic, pm::bind_variable(players));
    pm::Column& clocks = top.gap(24).add<pm::Column>();
    clocks.gap(4).add<pm::CheckBox>(tr("Use cloc~ks"), "clocks"_topic, pm::bind_variable(has_clocks));
    pm::Form& times = clocks.add<pm::Form>();
    times.enable_if([&has_clocks] { return has_clocks; });
    times.field<pm::SpinButton>(tr("~Minutes each:"), tr("The number of minutes"), "clocks"_topic,
                                pm::bind_variable(minutes),
                                pm::Range{minutes_setting.least, minutes_setting.most});
    times.field<pm::SpinButton>(tr("~Extra seconds:"), tr("The number of extra seconds"), "clocks"_topic,
                                pm::bind_variable(increment),
                                pm::Range{increment_setting.least, increment_setting.most});
    pm::Row& strength = dialog.content().add<pm::Row>();
    strength.enable_if([&players] { return static_cast<Players>(players) != Players::two; });
    strength.add<pm::Form>().field<pm::Slider>(tr("~Level:"), "levels"_topic, pm::bind_variable(level),
                                               pm::Range{1, top_level});
    int widest = 0;
    for (const Level& each : levels)
        widest = std::max(widest, pm::text_width(tr(each.name), pm::plain_font()));
    strength.add<pm::Label>([&level] { return tr(level_of(level).name); })
        .plain()
        .fix_width(widest / pm::px(1) + 8);

    dialog.ask([&] {
        pm::settings().set(players_setting, players);
        pm::settings().set(level_setting, level);
        pm::settings().set(clocks_setting, has_clocks);
        pm::settings().set(minutes_setting, minutes);
        pm::settings().set(increment_setting, increment);
        play.new_game();
    });
}

pm::Window& game_over_box(pm::Window& owner, Play& play, const std::function<void()>& review) {
    auto& box = pm::create<pm::Dialog>(owner, tr("Game Over"), "game-over"_topic, pm::Window::Kind::modeless);
    pm::beside_icon(box, pm::icon_of(pm::Severity::information))
        .add<pm::Label>(describe(play.game().outcome()))
        .wrap(280);
    box.add_closing(tr("~New game"), std::bind_front(&Play::new_game, &play), "new-game"_topic);
    box.add_closing(tr("~Review"), review, "review"_topic);
    box.add_closing(tr("~Close"));
    return box;
}

void ask_for_engine(pm::Window& owner) {
    pm::FileRequest request{.title = tr("Choose a UCI Engine"),
                            .suggestion = pm::settings().get(engine_program_setting)};
    pm::choose_file(owner, std::move(request), [](const std::string& path) {
        if (base::is_folder(path) || ::access(path.c_str(), X_OK) != 0)
            throw base::FileError(path, tr("it is not a program that you can run"));
        pm::settings().set(engine_program_setting, path);
        pm::settings().set(engine_setting, static_cast<int>(EngineChoice::other));
    });
}

}  // namespace chess
