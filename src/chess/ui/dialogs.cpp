#include "chess/ui/dialogs.h"

#include <unistd.h>

#include "base/files.h"
#include "chess/play/settings.h"
#include "chess/ui/piece_button.h"
#include "pm/core/program.h"
#include "pm/dialogs/dialog.h"
#include "pm/dialogs/file_dialog.h"

namespace chess {

void ask_for_promotion(pm::Window& owner, PiecePictures& pictures, Side side,
                       const std::function<void(Kind)>& chosen) {
    auto& dialog = pm::create<pm::Dialog>(owner, "Promote Pawn", "promotion-dialog"_topic);
    constexpr std::pair<Kind, const char*> choices[] = {
        {queen, "~Queen"}, {rook, "~Rook"}, {bishop, "~Bishop"}, {knight, "K~night"}};
    pm::Row& row = dialog.content().add<pm::Row>();
    for (const auto& [kind, label] : choices) {
        const auto choose = [&dialog, chosen, promotion = kind] {
            dialog.close();
            chosen(promotion);
        };
        // Each picture stands over its button.
        const int width = dialog.add_button(label, choose).natural_size().w / pm::px(1);
        row.add<PieceButton>(pictures, Piece{side, kind}, width, choose);
    }
    dialog.add_cancel();
    dialog.open();
}

void ask_for_engine(pm::Window& owner) {
    pm::FileRequest request{.title = "Find a UCI Engine",
                            .suggestion = pm::settings().get(engine_program_setting)};
    pm::choose_file(owner, std::move(request), [](const std::string& path) {
        if (base::is_folder(path) || ::access(path.c_str(), X_OK) != 0)
            throw base::FileError(path, "this is not a program that you may run");
        pm::settings().set(engine_program_setting, path);
        pm::settings().set(engine_setting, static_cast<int>(EngineChoice::other));
    });
}

}  // namespace chess
