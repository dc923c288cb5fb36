#pragma once

#include <array>
#include <functional>
#include <map>
#include <optional>
#include <vector>

#include "chess/ui/piece_pictures.h"
#include "chess/view/board_images.h"
#include "chess/view/hand.h"
#include "pm/controls/control.h"
#include "pm/media/picture.h"

namespace chess {

// All that is to be seen on the board at one moment.
struct Scene {
    // A piece that is carried, or on its way.
    struct Lifted {
        Piece piece;
        Spot foot;  // in the control's pixels

        bool operator==(const Lifted&) const = default;
    };

    Squares& marked(Mark mark) { return marks[static_cast<int>(mark)]; }

    std::array<Piece, 64> pieces{};
    std::array<Squares, mark_count> marks{};
    std::vector<Lifted> lifted;
    Move arrow{};
};

// Shows a scene, and repaints only the parts that have changed.
class BoardControl : public pm::Control {
public:
    BoardControl(PiecePictures& pictures, desk::TopicId topic) : Control(topic), pictures_(pictures) {}

    bool takes_focus() const override { return true; }

protected:
    virtual View view() const = 0;
    virtual Scene scene() = 0;

    // For a screen reader, in either view: the squares as a table, with the far row first.
    pm::Accessible squares(const std::array<Piece, 64>& pieces, std::optional<Square> cursor,
                           const std::function<void(Square)>& move_cursor,
                           const std::function<void()>& click_at_cursor);

    const Projection& projection() const { return projection_; }
    PiecePictures& pictures() const { return pictures_; }
    Spot spot_of(pm::Point point) const { return {point.x - area().x + 0.5, point.y - area().y + 0.5}; }
    pm::Point point_of(Spot spot) const;
    Spot foot_of(Square square) const { return projection_.to_screen(projection_.middle_of(square)); }
    Aim aim(const Position& position, pm::Point point);
    bool is_over_board(pm::Point point) const;
    // What a key types, or 0. Moves and pieces have Latin letters, so in another script it is the key's own.
    static char latin_character(const pm::Key& key);

    void refresh() override;
    void arrange() override { follow_look(); }
    void paint() override;

private:
    pm::Rect rect_of(const Box& box) const { return {area().x + box.x, area().y + box.y, box.w, box.h}; }
    void follow_look();
    void make_board();
    void paint_names() const;
    void paint_piece(Piece piece, Spot foot);

    PiecePictures& pictures_;
    Projection projection_;
    Scene shown_;
    int pictures_version_ = 0;
    std::pair<int, int> square_colours_;
    pm::Picture board_;
    pm::Picture arrow_;
    std::map<std::pair<Square, int>, pm::Picture> marks_;
};

}  // namespace chess
