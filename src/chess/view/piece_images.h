#pragma once

#include <array>
#include <map>

#include "chess/rules/position.h"
#include "chess/view/projection.h"
#include "desk/media/picture_set.h"

namespace chess {

constexpr desk::SetKind piece_set_kind{[](int id) { return id >= 1 && id <= 24; }};

// Our pieces come in this width, and in a larger one that takes several times as long to read.
constexpr int usual_picture_width = 96;

// A piece's number in a set.
constexpr int picture_id(View view, Piece piece) {
    return 1 + (view == View::flat ? 12 : 0) + 6 * piece.side + piece.kind;
}

// The pieces of the player's set, with ours for whatever that lacks.
class PieceImages {
public:
    explicit PieceImages(std::optional<desk::PictureSet> set = std::nullopt) : set_(std::move(set)) {}

    // Exactly `width` wide, and as high or, if solid, twice as high. A grey piece takes the colour.
    desk::Image image(View view, Piece piece, int width, desk::Rgba colour);

private:
    struct Source {
        desk::Image picture;
        bool from_white = false;  // a black piece that the set lacks
        bool tinted = false;
        int body_grey = 0;  // the shade that becomes the player's colour
    };

    const Source& source(View view, Piece piece, int width);

    std::optional<desk::PictureSet> set_;
    std::map<std::pair<int, std::string>, Source> sources_;  // by picture id and our folder
};

// A flat board without a rim, for paper and for the help. Each row has a character a square, from the top:
// a piece's FEN letter, '*' for a dot, or '.'. The lower left square is dark.
desk::Image diagram(PieceImages& pieces, const std::vector<std::string_view>& rows, int square_size);

}  // namespace chess
