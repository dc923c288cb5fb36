#pragma once

#include "klondike/play/hand.h"
#include "klondike/ui/motion.h"
#include "klondike/ui/note.h"
#include "pm/controls/control.h"
#include "pm/media/background.h"

namespace klondike {

// The cards on their background. It works out what should show, and repaints only the difference.
class Table : public pm::Control {
public:
    Table(Play& play, Assistant& assistant, Hand& hand, Deck& deck, pm::Background& background);

    TableLayout layout() const { return {area(), play_.position(), deck_.needs_room()}; }
    void start_cascade();

    // Button 2, on a pile (where the hand's cursor now is) or on the background.
    std::function<void(bool on_pile, pm::Point at)> on_popup;

    // High enough for a whole run from king to ace.
    pm::Extent natural_size() const override {
        return {TableLayout::table_for(pm::dense(84)).w, 7 * pm::dense(84)};
    }
    // Readable cards, and room below them for a note.
    pm::Extent least_size() const override { return TableLayout::table_for(std::max(44, pm::px(32))); }
    bool takes_focus() const override { return true; }
    void on_focus(bool /*gained*/) override {}
    bool on_pointer(const pm::Pointer& pointer) override;
    bool on_key(const pm::Key& key) override;
    desk::TopicId topic_at(pm::Point point) override;
    desk::TopicId topic_at_focus() override;
    std::string lead_at(std::optional<pm::Point> point) override;
    pm::Accessible accessible() override;

private:
    // From the bottom up.
    enum class Layer { lying, gliding, dragged };
    // A card, a slot or a mark, where it shows now.
    struct Piece {
        Look look;
        pm::Rect area;
        Layer layer = Layer::lying;
        bool operator==(const Piece&) const = default;
    };
    struct CardState {
        Glide glide;
        PileId pile = stock;
        bool airborne = false;
    };

    pm::Accessible accessible_pile(PileId pile);
    pm::Accessible accessible_card(Place place);
    void follow_press(const pm::Pointer& pointer);
    void drop();
    // How far the card is from its place, while it is dragged.
    std::optional<pm::Point> drag_of(Place place) const;
    pm::Rect dragged_card() const { return layout().card(hand_.cursor()).moved(drag_.x, drag_.y); }
    std::optional<PileId> drop_target() const;
    void end_cascade();
    void move_cards(base::Milliseconds now);
    std::vector<Piece> pieces_at(base::Milliseconds now) const;
    void add_marks(std::vector<Piece>& pieces, Place place, const pm::Rect& card, Layer layer) const;
    void repaint_joined(const std::vector<pm::Rect>& parts);
    void paint_pieces(const pm::Rect& table);

    void refresh() override;
    void arrange() override;
    void paint() override;

    Play& play_;
    Assistant& assistant_;
    Hand& hand_;
    Deck& deck_;
    pm::Background& background_;
    std::array<CardState, deck_size> cards_;
    std::vector<Piece> pieces_;
    pm::Point pressed_at_;
    bool ended_pause_ = false;  // by the last click, which may be half of a double click
    pm::Point drag_;
    Note note_;
    std::optional<Cascade> cascade_;
    pm::Rect arranged_for_;
    int deals_ = 0;
    std::pair<int, int> versions_;
    // Any timer makes the window refresh its controls.
    base::Timer next_frame_{scope()};
};

}  // namespace klondike
