#pragma once

#include "chess/play/adviser.h"
#include "chess/play/status.h"
#include "chess/ui/board_control.h"
#include "pm/media/background.h"

namespace chess {

// The board on its background, where moves are made with the mouse, the cursor keys or by typing.
class Table : public BoardControl {
public:
    // What Button 2 was pressed on.
    struct Target {
        pm::Point at;
        bool on_board = false;
        std::optional<Square> piece{};  // The square may be empty.
    };

    Table(Play& play, const Adviser& adviser, PiecePictures& pictures, pm::Background& background);

    std::function<void(const Target& target)> on_popup;

    // The first use only shows the cursor. In a game that is not being played, while no cursor shows, it
    // steps through the moves.
    void move_cursor(int right, int away);
    // Plays what was typed, or else clicks the cursor's square.
    void enter();
    // Takes a character of a move, or Backspace.
    bool type(const pm::Key& key);
    void put_back();
    bool has_begun_move() const { return hand_.chosen() || !typed_.empty(); }
    void popup_at_cursor();
    std::string piece_at_cursor() const;

    pm::Extent natural_size() const override { return {pm::dense(570), pm::dense(520)}; }
    pm::Extent least_size() const override { return {pm::px(220), pm::px(220)}; }
    pm::Accessible accessible() override;
    bool on_pointer(const pm::Pointer& pointer) override;
    desk::TopicId topic_at(pm::Point point) override;
    desk::TopicId topic_at_focus() override;
    std::string lead_at(std::optional<pm::Point> point) override;

private:
    View view() const override;
    Scene scene() override;
    void refresh() override;
    void paint() override;

    void add_marks(Scene& scene) const;
    void add_glide(Scene& scene) const;
    // Whether the player may move. If not, and a piece was meant, it says why.
    bool may_touch(bool piece);
    // Asks for the promotion, or says why the move is illegal.
    void try_move(const std::optional<Hand::Wish>& wish);
    void show_typed();
    void click_at_cursor();

    Play& play_;
    const Adviser& adviser_;
    pm::Background& background_;
    int background_version_ = 0;
    int play_version_ = 0;
    Hand hand_;
    std::optional<Square> cursor_;
    std::string typed_;
};

// How that kind of piece moves.
desk::TopicId topic_of(Kind kind);

}  // namespace chess
