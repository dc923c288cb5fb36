#pragma once

#include <map>

#include "chess/view/piece_images.h"
#include "desk/media/own_files.h"
#include "pm/media/picture.h"
#include "pm/platform/geometry.h"

namespace chess {

// The pieces in the player's set and colours, ready for the screen. It follows the settings.
class PiecePictures {
public:
    PiecePictures(const base::Scope& scope, desk::OwnFiles& files);

    // It lasts until the next call.
    const pm::Picture& picture(View view, Piece piece, int width);
    PieceImages& images() { return images_; }
    // A new number whenever the look changes.
    int version() const { return version_; }

private:
    desk::OwnFiles& files_;
    PieceImages images_;
    std::map<std::pair<int, int>, pm::Picture> ready_;  // by picture id and width
    int version_ = 0;
};

// For pieces off the board: black ones would be lost on a dark scheme's face.
void paint_behind_pieces(const pm::Rect& place);

}  // namespace chess
