#include "chess/ui/piece_button.h"

#include "base/words.h"
#include "chess/rules/names.h"
#include "pm/platform/accessible.h"

namespace chess {

PieceButton::PieceButton(PiecePictures& pictures, Piece piece, int size, std::function<void()> action,
                         Condition latched)
    : Pressable("", {}, std::move(action)),
      pictures_(pictures),
      piece_(piece),
      size_(size),
      latched_(std::move(latched)) {}

pm::Accessible PieceButton::accessible() {
    return {.role = latched_ ? pm::Accessible::Role::radio_button : pm::Accessible::Role::button,
            .name = piece_ ? piece_name(piece_) : tr("Empty square"),
            .actions = {{"click", [this] { activate(); }}},
            .checked = down_};
}

void PieceButton::paint() {
    using pm::px;
    pm::draw_key(area(), looks_pressed() || down_);
    const pm::Rect inside = area().inset(px(2));
    if (down_) pm::fill(inside, pm::scheme().is_dark() ? pm::scheme().active_frame : pm::scheme().hit);
    if (!down_ && piece_) paint_behind_pieces(inside);
    if (piece_) return pictures_.picture(View::flat, piece_, inside.w).draw(inside.x, inside.y);
    const pm::Rect cross = inside.inset(px(6));
    for (int step = 0; step <= cross.w - px(3); ++step) {
        for (const int x : {cross.x + step, cross.right() - px(3) - step})
            pm::fill({x, cross.y + step, px(3), px(3)}, pm::scheme().alert);
    }
}

}  // namespace chess
