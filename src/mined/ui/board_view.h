#pragma once

#include <map>

#include "mined/solver/hint.h"
#include "mined/ui/tile.h"
#include "pm/platform/canvas.h"
#include "pm/windows/window.h"

namespace mined {

// What a board shows at one moment. The pointers need only last for that moment.
struct Scene {
    const Field* field = nullptr;
    std::vector<Square> pressed{};
    bool coloured = false;           // as beside the counter panel
    bool hidden = false;             // paused
    std::optional<Square> cursor{};  // while the board does not show its own
    const Odds* odds = nullptr;
    const Hint* hint = nullptr;
    // An exercise has no field: it has this, and perhaps pictures to show in place of some squares.
    const Position* position = nullptr;
    std::vector<std::pair<Square, Picture>> pictures{};

    Size size() const {
        if (field != nullptr) return field->size();
        return position != nullptr ? position->size() : Size{1, 1, 0};
    }
};

// Draws a scene with the largest squares that fit, and repaints only the squares that change. Its cursor is
// where the keys act and the screen reader reads, unless the mouse was used last.
class BoardView : public pm::Control {
public:
    static constexpr int least_square = 16;

    BoardView(desk::TopicId topic, std::function<Scene()> scene);

    // The side of a square in natural_size(). At first it follows the setting and the scale. If it is under
    // least_square, the board can shrink that far.
    std::function<int()> wanted_square;

    virtual int square_size() const;
    // Without the border.
    virtual pm::Rect board_area() const;
    pm::Rect square_area(Square square) const;
    // Nothing off the board.
    std::optional<Square> square_at(pm::Point point) const;
    // What a board of that size needs, with its border.
    static pm::Extent size_for(Size size, int square);

    // The keys that move the cursor, which come first, and those that describe the squares near it.
    std::vector<desk::Command> cursor_commands();

    pm::Extent natural_size() const override { return size_for(size_, wanted_square()); }
    pm::Extent least_size() const override { return size_for(size_, least_side_); }
    bool takes_focus() const override { return true; }
    desk::TopicId topic_at(pm::Point point) override;
    // What the hint, the odds or the number on the square say.
    std::string lead_at(std::optional<pm::Point> point) override;
    pm::Accessible accessible() override;

    // It keeps its place, but is hidden until the next key.
    void rest_cursor() {
        if (cursor_state_ == Cursor::shown) cursor_state_ = Cursor::resting;
    }

protected:
    enum class Cursor : std::uint8_t { off, shown, resting };

    virtual pm::Accessible accessible_square(Square square);
    const Size& board_size() const { return size_; }
    // That of the square's picture.
    desk::TopicId topic_of(Square square) const;
    bool cursor_shows() const { return cursor_state_ == Cursor::shown && has_focus(); }
    void put_cursor(Square square);
    std::optional<Square> pointed_at() const { return pointer_ ? square_at(*pointer_) : std::nullopt; }
    void refresh() override;
    // Override it to draw over the board.
    void paint() override;

    Square cursor_;
    Cursor cursor_state_ = Cursor::off;
    std::optional<pm::Point> pointer_;

private:
    Square current_square() const;
    void move_cursor(desk::Shortcut key);
    void go_to_next_number();
    std::string words_for(Square square) const { return tile_words(tiles_[size_.index(square)]); }
    void paint_pause() const;

    std::function<Scene()> scene_;
    Size size_{1, 1, 0};
    std::vector<Tile> tiles_{1};
    bool hidden_ = false;
    int look_ = 0;
    int least_side_ = least_square;
    std::map<Tile, pm::Offscreen> drawn_;
};

}  // namespace mined
