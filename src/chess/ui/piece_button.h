#pragma once

#include "chess/ui/piece_pictures.h"
#include "pm/controls/buttons.h"

namespace chess {

// A square button with a piece on it, or a cross for no piece.
class PieceButton : public pm::Pressable {
public:
    PieceButton(PiecePictures& pictures, Piece piece, int size, std::function<void()> action,
                Condition latched = {});

    pm::Extent natural_size() const override { return {pm::px(size_), pm::px(size_)}; }
    pm::Accessible accessible() override;
    // The keyboard has letters for them.
    bool takes_focus() const override { return false; }

private:
    void refresh() override { track(down_, latched_ && latched_()); }
    void paint() override;

    PiecePictures& pictures_;
    Piece piece_;
    int size_;
    Condition latched_;
    bool down_ = false;
};

}  // namespace chess
