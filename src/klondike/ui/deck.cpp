#include "klondike/ui/deck.h"

#include <utility>

#include "klondike/play/settings.h"
#include "pm/core/look.h"

namespace klondike {
namespace {

Ground ground_of(const pm::Background& background) {
    if (background.has_bitmap()) return Ground::picture;
    const desk::Colour shown = desk::blend(static_cast<desk::Colour>(background.colour()),
                                           desk::colour::black, pm::scheme().table_brightness);
    const desk::Rgba colour = desk::opaque(static_cast<int>(shown));
    return 3 * colour.red + 6 * colour.green + colour.blue > 1500 ? Ground::light : Ground::dark;
}

}  // namespace

int Deck::version() {
    const base::Settings& settings = files_.settings();
    if (std::exchange(set_file_, settings.get(card_set_setting)) != set_file_) {
        set_ = files_.set(card_set_setting, card_set_kind);
        style_.whole_cards = set_ && has_whole_cards(*set_);
        forget_pictures();
    }
    if (std::exchange(back_file_, settings.get(own_back_setting)) != back_file_) {
        constexpr int widest = 480;
        own_back_ = files_.picture(own_back_setting).value_or(desk::Image());
        if (own_back_.width() > widest && own_back_.height() > card_height(widest)) {
            own_back_ = desk::covering(own_back_, widest, card_height(widest));
        }
        forget_pictures();
    }
    const FaceStyle style{settings.get(large_index_setting), settings.get(four_colours_setting),
                          style_.whole_cards};
    if (std::exchange(style_, style) != style_) forget_pictures();
    if (std::exchange(back_, settings.get(back_setting)) != back_) forget_pictures();
    if (std::exchange(ground_, ground_of(background_)) != ground_) forget_pictures();
    if (std::exchange(brightness_, pm::scheme().game_brightness) != brightness_) forget_pictures();
    return version_;
}

void Deck::forget_pictures() {
    pictures_.clear();
    art_ = CardArt(art_.width(), style_);
    ++version_;
}

const pm::Picture& Deck::picture(const Look& look, int width) {
    if (width != art_.width()) {
        art_ = CardArt(width, style_);
        pictures_.clear();
    }
    for (const auto& [made, picture] : pictures_) {
        if (made == look) return picture;
    }
    return pictures_.emplace_back(look, pm::Picture(make(look))).second;
}

desk::Image Deck::back_in_use() const {
    return own_back_.empty() ? back_picture(set_, back_) : own_back_;
}

desk::Image Deck::make(const Look& look) {
    if (const auto* card = std::get_if<Card>(&look)) return desk::dimmed(art_.face(*card, set_), brightness_);
    if (const auto* mark = std::get_if<Mark>(&look)) return art_.mark(*mark);
    if (const auto* slot = std::get_if<Slot>(&look)) return art_.slot(*slot, ground_);
    return desk::dimmed(art_.back(back_in_use()), brightness_);
}

}  // namespace klondike
