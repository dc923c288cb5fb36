#pragma once

#include <algorithm>
#include <map>
#include <optional>

#include "desk/media/picture_set.h"
#include "klondike/rules/card.h"
#include "klondike/view/glyph.h"

namespace klondike {

constexpr int back_count = 9;
extern const desk::SetKind card_set_kind;

constexpr int card_height(int width) {
    return width * 3 / 2;
}
// Narrower cards have larger indices and a single pip.
constexpr int small_card = 56;
// The top of a card, as far as its rank and suit reach.
constexpr int index_height(int width, bool large = false) {
    return width * (large ? 45 : width < small_card ? 36 : 30) / 100;
}

struct FaceStyle {
    bool large_index = false;
    bool four_colours = false;
    bool whole_cards = false;  // The set's pictures have their own edge, rank and suit.

    bool operator==(const FaceStyle&) const = default;
};
// Unless the set says so itself, it goes by the shape of most of its faces, and by a sign in their corner.
bool has_whole_cards(const desk::PictureSet& set);

// What lies in the place of an empty pile.
enum class Slot { column, foundation, turn_waste, stock_spent };
// What a slot must stand out from.
enum class Ground { dark, light, picture };

// A ring around a card or a slot.
enum class Mark { cursor, picked, hint, target };
// How far it reaches beyond the card: no further than the clear paper below an index.
constexpr int mark_reach(int width) {
    return std::max(1, width * 2 / 100);
}

// Null if the set has no picture for it.
const desk::Image* face_in(const std::optional<desk::PictureSet>& set, Card card);
// The chosen set's picture of a back, or ours; `number` is 1 to 9.
desk::Image back_picture(const std::optional<desk::PictureSet>& set, int number, bool for_button = false);

// Draws cards of one width.
class CardArt {
public:
    explicit CardArt(int width, FaceStyle style = {})
        : width_(width), height_(card_height(width)), style_(style) {}

    int width() const { return width_; }

    desk::Image face(Card card, const std::optional<desk::PictureSet>& set);
    desk::Image back(const desk::Image& picture) const;
    desk::Image slot(Slot slot, Ground ground) const;
    // It is larger than a card by mark_reach() on each side.
    desk::Image mark(Mark mark) const;

private:
    int part(int hundredths) const { return (width_ * hundredths + 50) / 100; }
    float radius() const { return static_cast<float>(width_) * 0.07F; }
    const desk::Image& pip(Suit suit, int height);
    desk::Rgba ink_of(Suit suit) const;
    desk::Image own_picture(Card card) const;
    void draw_under_large_index(desk::Image& image, Card card, const desk::Image* chosen);
    void draw_pips(desk::Image& image, Card card);
    void draw_indices(desk::Image& image, Card card, bool on_patches);
    desk::Image cut_out(desk::Image image) const;

    int width_;
    int height_;
    FaceStyle style_;
    std::map<std::pair<Suit, int>, desk::Image> pips_;
};

}  // namespace klondike
