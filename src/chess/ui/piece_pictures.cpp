#include "chess/ui/piece_pictures.h"

#include "chess/play/settings.h"
#include "pm/core/look.h"

namespace chess {

PiecePictures::PiecePictures(const base::Scope& scope, desk::OwnFiles& files)
    : files_(files), images_(files.set(piece_set_setting, piece_set_kind)) {
    files.settings().on_change(scope, [this](const std::string& key) {
        if (key == piece_set_setting.key) {
            images_ = PieceImages(files_.set(piece_set_setting, piece_set_kind));
        } else if (key != white_pieces_setting.key && key != black_pieces_setting.key) {
            return;
        }
        ready_.clear();
        ++version_;
    });
}

const pm::Picture& PiecePictures::picture(View view, Piece piece, int width) {
    // Enough for every piece on every row; sizes that a resized window has left behind then go.
    if (ready_.size() > 160) ready_.clear();
    pm::Picture& ready = ready_[{picture_id(view, piece), width}];
    if (ready.empty()) {
        const int colour =
            files_.settings().get(piece.side == white ? white_pieces_setting : black_pieces_setting);
        ready = pm::Picture(images_.image(view, piece, width, desk::opaque(colour)));
    }
    return ready;
}

void paint_behind_pieces(const pm::Rect& place) {
    if (pm::scheme().is_dark()) pm::fill(place, pm::scheme().faint);
}

}  // namespace chess
