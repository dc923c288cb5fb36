#include "klondike/view/card_art.h"

#include <algorithm>
#include <array>
#include <cmath>

#include "base/index.h"

namespace klondike {
namespace {

using desk::Image;

constexpr desk::Rgba paper = desk::opaque(0xFFFFFF);
constexpr desk::Rgba card_edge = desk::opaque(0x30303A);

constexpr float rank_pen = 17;
constexpr std::array<Glyph, 13> rank_glyphs{{
    {"M 15 91 L 43 9 L 71 91 M 25 66 L 61 66 M 9 91 L 24 91 M 62 91 L 77 91", 86, rank_pen},
    {"M 12 29 C 12 3 62 1 62 30 C 62 54 12 60 11 91 L 63 91", 73, rank_pen},
    {"M 14 9 L 60 9 L 34 41 C 74 38 72 91 36 91 C 22 91 13 85 10 76", 73, rank_pen},
    {"M 54 91 L 54 9 L 9 67 L 69 67", 78, rank_pen},
    {"M 59 9 L 18 9 L 14 48 C 34 30 64 39 64 65 C 64 96 19 99 10 76", 73, rank_pen},
    {"M 55 11 C 26 2 10 26 10 62 C 10 101 64 100 64 65 C 64 34 16 33 10 62", 73, rank_pen},
    {"M 9 18 L 9 9 L 64 9 C 44 34 32 60 31 91", 73, rank_pen},
    {"M 37 46 C 6 46 6 9 37 9 C 68 9 68 46 37 46 C 1 46 1 91 37 91 C 73 91 73 46 37 46", 74, rank_pen},
    {"M 18 89 C 47 98 63 74 63 38 C 63 -1 9 0 9 35 C 9 66 57 67 63 38", 73, rank_pen},
    {"M 9 17 L 19 9 L 19 91 M 46 36 C 46 0 92 0 92 36 L 92 64 C 92 100 46 100 46 64 L 46 36", 101, rank_pen},
    {"M 36 9 L 66 9 M 52 9 L 52 66 C 52 99 9 99 9 69", 75, rank_pen},
    {"M 9 40 C 9 -1 69 -1 69 40 L 69 58 C 69 99 9 99 9 58 L 9 40 M 42 64 C 56 70 60 90 77 91", 86, rank_pen},
    {"M 17 9 L 17 91 M 66 9 L 17 62 M 38 42 L 68 91 M 9 9 L 26 9 M 9 91 L 26 91 M 58 9 L 74 9 M 60 91 L 76 "
     "91",
     85, rank_pen},
}};

constexpr std::array<Glyph, 4> suit_glyphs{{
    {"M 48 0 C 70 0 78 24 63 41 C 80 30 96 42 96 58 C 96 82 62 88 52 63 C 52 82 57 93 68 100 L 28 100 "
     "C 39 93 44 82 44 63 C 34 88 0 82 0 58 C 0 42 16 30 33 41 C 18 24 26 0 48 0",
     96},
    {"M 40 0 C 51 19 64 35 80 50 C 64 65 51 81 40 100 C 29 81 16 65 0 50 C 16 35 29 19 40 0", 80},
    {"M 47 24 C 51 9 60 2 71 2 C 85 2 94 14 94 30 C 94 56 60 72 47 100 C 34 72 0 56 0 30 C 0 14 9 2 23 2 "
     "C 34 2 43 9 47 24",
     94},
    {"M 44 0 C 56 24 88 38 88 61 C 88 84 58 89 48 68 C 48 84 53 94 63 100 L 25 100 C 35 94 40 84 40 68 "
     "C 30 89 0 84 0 61 C 0 38 32 24 44 0",
     88},
}};

constexpr Glyph turn_glyph{
    "M 89 58 C 85 78 69 90 50 90 C 28 90 10 72 10 50 C 10 28 28 10 50 10 C 64 10 76 17 84 30 "
    "M 88 8 L 86 33 L 62 31",
    100, 12};
constexpr Glyph cross_glyph{"M 15 15 L 85 85 M 85 15 L 15 85", 100, 12};

// For 2 to 10, a pair of digits for each pip: its column of 0 to 2, and its height of 0 to c (twelfths).
constexpr std::array<std::string_view, 9> pip_places{
    "101c",           "10161c",           "00200c2c",           "0020160c2c",          "002006260c2c",
    "00201306260c2c", "0020130626190c2c", "002004241608280c2c", "002012042408281a0c2c"};

// The Warp ids: 2 up to ace of hearts, then spades, diamonds and clubs.
int face_id(Card card) {
    constexpr std::array suit_order{3, 2, 0, 1};
    return 4401 + 13 * suit_order[static_cast<std::size_t>(card.suit())] + (card.rank() + 11) % 13;
}

bool is_card_picture(int id) {
    const auto within = [id](int first, int count) {
        return (id >= first && id < first + count) || (id >= first + 100 && id < first + 100 + count);
    };
    return within(4301, deck_size) || within(4101, back_count) || within(4121, back_count);
}

void draw_centred(Image& image, const Image& top, int x, int y) {
    image.draw(top, x - top.width() / 2, y - top.height() / 2);
}

// Gives each pixel the color `shade(pixel, distance)`. The distance is from the middle of the pixel to the
// image's edge, with its corners rounded, and is negative inside.
template <typename Shade>
Image shaded_by_edge(Image image, float radius, const Shade& shade) {
    for (int y = 0; y < image.height(); ++y) {
        const float down = radius - 0.5F - static_cast<float>(std::min(y, image.height() - 1 - y));
        for (int x = 0; x < image.width(); ++x) {
            const float across = radius - 0.5F - static_cast<float>(std::min(x, image.width() - 1 - x));
            const float reach = across > 0 && down > 0 ? std::hypot(across, down) : std::max(across, down);
            image.at(x, y) = shade(image.at(x, y), reach - radius);
        }
    }
    return image;
}

// Warp's faces, which are only the middle of a card, are 3 by 5. A whole card is wider, and its corner is
// plain but for the rank.
bool looks_like_a_whole_card(const Image& picture) {
    const int shape = 100 * picture.width() / picture.height();
    if (shape < 62 || shape > 82) return false;
    const Image corner = desk::scaled(desk::cropped(picture, picture.width() / 25, picture.height() / 30,
                                                    picture.width() / 4 + 1, picture.height() / 4 + 1),
                                      24, 32);
    std::vector<int> shades;
    for (const desk::Rgba pixel : corner.pixels()) {
        const desk::Rgba seen = desk::over(pixel, paper);
        shades.push_back((seen.red + seen.green + seen.blue) / 3);
    }
    std::sort(shades.begin(), shades.end());
    const int ground = shades[shades.size() / 2];
    int plain = 0;
    int inked = 0;
    for (const int shade : shades) {
        plain += std::abs(shade - ground) < 16 ? 1 : 0;
        inked += std::abs(shade - ground) > 64 ? 1 : 0;
    }
    return plain > base::count(shades) * 2 / 5 && inked > base::count(shades) / 50;
}

}  // namespace

const desk::SetKind card_set_kind{is_card_picture};

const Image* face_in(const std::optional<desk::PictureSet>& set, Card card) {
    return set ? set->find({face_id(card), face_id(card) - 100}) : nullptr;
}

bool has_whole_cards(const desk::PictureSet& set) {
    int lead = 0;
    for (int index = 0; index < deck_size; ++index) {
        const int id = face_id(Card::at(index));
        if (const Image* face = set.find({id, id - 100})) lead += looks_like_a_whole_card(*face) ? 1 : -1;
    }
    return set.whole_faces.value_or(lead > 0);
}

Image back_picture(const std::optional<desk::PictureSet>& set, int number, bool for_button) {
    if (const Image* small = set && for_button ? set->find({4220 + number, 4120 + number}) : nullptr)
        return *small;
    return desk::picture_or_default(set, {4200 + number, 4100 + number}, "klondike");
}

// Of four colours, the red suits keep warm ones and the black suits cold ones, so that they still alternate.
desk::Rgba CardArt::ink_of(Suit suit) const {
    if (style_.four_colours && suit == Suit::clubs) return desk::opaque(0x1446C8);
    if (style_.four_colours && suit == Suit::diamonds) return desk::opaque(0xB04E00);
    return desk::opaque(Card(ace, suit).red() ? 0xC8102E : 0x1A1A24);
}

const Image& CardArt::pip(Suit suit, int height) {
    Image& image = pips_[{suit, height}];
    if (image.empty()) image = render(suit_glyphs[static_cast<std::size_t>(suit)], height, ink_of(suit));
    return image;
}

void CardArt::draw_pips(Image& image, Card card) {
    // Many small pips would blur into the indices.
    if (card.rank() == ace || card.rank() >= jack || width_ < small_card) {
        return draw_centred(image, pip(card.suit(), part(58)), width_ / 2, height_ / 2);
    }
    // The more pips, the smaller, so that clear paper stays between them.
    const Image& upright = pip(card.suit(), part(card.rank() <= 6 ? 26 : card.rank() <= 8 ? 21 : 17));
    const Image turned = desk::upside_down(upright);
    const int top = part(card.rank() <= 3 ? 25 : 32);
    const int left = part(card.rank() <= 6 ? 27 : 25) - upright.width() / 2;
    const std::string_view places = base::nth(pip_places, card.rank() - 2);
    for (std::size_t index = 0; index < places.size(); index += 2) {
        const int column = places[index] - '0';
        const int row = static_cast<int>(std::string_view("0123456789abc").find(places[index + 1]));
        image.draw(row > 6 ? turned : upright, left + (width_ - 2 * left - upright.width()) * column / 2,
                   top + ((height_ - 2 * top - upright.height()) * row + 6) / 12);
    }
}

void CardArt::draw_indices(Image& image, Card card, bool on_patches) {
    const int margin = part(5);
    const int height = index_height(width_, style_.large_index) - margin - std::max(1, part(2));
    const Image rank = render(base::nth(rank_glyphs, card.rank() - 1), height, ink_of(card.suit()));
    const Image& suit = pip(card.suit(), width_ < small_card ? height : height * 7 / 8);
    for (const auto& [sign, x] : {std::pair{&rank, margin}, {&suit, width_ - margin - suit.width()}}) {
        const int turned_x = width_ - x - sign->width();
        const int turned_y = height_ - margin - sign->height();
        if (on_patches) {
            const int rim = std::max(1, part(2));
            const Image patch(sign->width() + 2 * rim, sign->height() + 2 * rim, paper);
            image.draw(patch, x - rim, margin - rim);
            image.draw(patch, turned_x - rim, turned_y - rim);
        }
        image.draw(*sign, x, margin);
        if (!style_.large_index) image.draw(desk::upside_down(*sign), turned_x, turned_y);
    }
}

Image CardArt::cut_out(Image image) const {
    const float line = std::max(1.0F, static_cast<float>(width_) / 130);
    return shaded_by_edge(std::move(image), radius(), [line](desk::Rgba pixel, float distance) {
        if (distance < -line - 1) return pixel;
        return covering_at(desk::over(covering_at(pixel, distance + line), card_edge), distance);
    });
}

// Empty for a card of plain pips.
Image CardArt::own_picture(Card card) const {
    if (card.rank() < jack && card != Card(ace, Suit::spades)) return {};
    const bool recoloured = style_.four_colours && card.suit() <= Suit::diamonds;
    return desk::picture_or_default({}, {face_id(card)}, recoloured ? "klondike/four-colors" : "klondike");
}

// One large pip, or the upper figure of a court card.
void CardArt::draw_under_large_index(Image& image, Card card, const Image* chosen) {
    const int top = index_height(width_, true) + part(2);
    const int room = height_ - top - part(5);
    if (chosen == nullptr && card.rank() >= jack)
        return image.draw(desk::fitted(own_picture(card), part(100), 2 * height_), 0, top + part(4));
    draw_centred(image,
                 chosen != nullptr ? desk::fitted(*chosen, part(90), room) : pip(card.suit(), part(76)),
                 width_ / 2, top + room / 2);
}

Image CardArt::face(Card card, const std::optional<desk::PictureSet>& set) {
    const Image* chosen = face_in(set, card);
    Image image(width_, height_, paper);
    if (chosen != nullptr && style_.whole_cards) {
        image.draw(desk::scaled(*chosen, width_, height_), 0, 0);
        return cut_out(std::move(image));
    }
    if (style_.large_index) {
        draw_under_large_index(image, card, chosen);
    } else if (const Image ours = chosen == nullptr ? own_picture(card) : Image();
               chosen == nullptr && ours.empty()) {
        draw_pips(image, card);
    } else {
        const Image fitted = desk::fitted(chosen != nullptr ? *chosen : ours, part(75), part(125));
        image.draw(fitted, (width_ - fitted.width()) / 2, (height_ - fitted.height()) / 2);
    }
    draw_indices(image, card, chosen != nullptr && !style_.large_index);
    return cut_out(std::move(image));
}

Image CardArt::back(const Image& picture) const {
    const int margin = std::max(2, part(4));
    const int width = width_ - 2 * margin;
    const int height = height_ - 2 * margin;
    Image inner = picture.empty() ? Image(width, height, desk::opaque(0x000080))
                                  : desk::covering(picture, width, height);
    Image image(width_, height_, paper);
    image.draw(shaded_by_edge(std::move(inner), radius() / 2, covering_at), margin, margin);
    return cut_out(std::move(image));
}

Image CardArt::slot(Slot slot, Ground ground) const {
    const float line = std::max(1.0F, static_cast<float>(width_) / 48);
    const desk::Rgba ink = ground == Ground::light  ? desk::Rgba{0, 0, 0, 120}
                           : ground == Ground::dark ? desk::Rgba{255, 255, 255, 130}
                                                    : paper;
    const desk::Rgba shade = ground == Ground::picture ? desk::Rgba{0, 0, 0, 200} : desk::Rgba{0, 0, 0, 40};
    Image image = shaded_by_edge({width_, height_}, radius(), [&](desk::Rgba, float distance) {
        return desk::over(covering_at(ink, std::abs(distance + line / 2) - line / 2),
                          covering_at(shade, distance));
    });
    const std::array<const Glyph*, 4> signs{&rank_glyphs.back(), &rank_glyphs.front(), &turn_glyph,
                                            &cross_glyph};
    const int height = part(slot >= Slot::turn_waste ? 52 : 40);
    draw_centred(image, render(*signs[static_cast<std::size_t>(slot)], height, ink), width_ / 2, height_ / 2);
    return image;
}

// Most of the ring lies on the card's own margin, so that it hides no index of the card above.
Image CardArt::mark(Mark mark) const {
    constexpr std::array colours{0x000000, 0x2060FF, 0xFFD800, 0x70E8FF};
    const desk::Rgba colour = desk::opaque(colours[static_cast<std::size_t>(mark)]);
    const bool is_cursor = mark == Mark::cursor;
    const desk::Rgba tint{colour.red, colour.green, colour.blue,
                          static_cast<std::uint8_t>(is_cursor ? 0 : 56)};
    const int reach = mark_reach(width_);
    const auto thickness = static_cast<float>(reach + std::max(2, width_ * 4 / 100));
    // A rim of the opposite brightness makes the ring show on any table.
    const desk::Rgba rim = is_cursor ? paper : card_edge;
    const auto rim_width = static_cast<float>(is_cursor ? reach : 1);
    const auto shade = [&](desk::Rgba, float distance) {
        const float from_ring = std::abs(distance + thickness / 2) - thickness / 2;
        const desk::Rgba ring = desk::over(covering_at(colour, distance + rim_width), rim);
        return desk::over(covering_at(ring, from_ring), covering_at(tint, distance));
    };
    return shaded_by_edge({width_ + 2 * reach, height_ + 2 * reach}, radius() + static_cast<float>(reach),
                          shade);
}

}  // namespace klondike
