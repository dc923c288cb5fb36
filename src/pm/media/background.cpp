#include "pm/media/background.h"

#include "pm/core/look.h"
#include "pm/platform/display.h"

namespace pm {

Background::Background(desk::OwnFiles& files, int initial_colour)
    : files_(files), colour_setting_{"background-color", initial_colour, 0, 0xFFFFFF} {}

int Background::version() {
    follow_settings();
    return version_;
}

void Background::follow_settings() {
    const std::string file = files_.settings().get(background_bitmap_setting);
    const auto placing = static_cast<desk::Placing>(files_.settings().get(background_placing_setting));
    if (file != shown_file_ || placing != placing_) {
        bitmap_ = {};
        bitmap_serves_ = {};
    } else if (colour() == shown_colour_ && scheme().table_brightness == brightness_) {
        return;
    }
    shown_file_ = file;
    placing_ = placing;
    shown_colour_ = colour();
    brightness_ = scheme().table_brightness;
    on_display_.reset();
    ++version_;
}

// A large photograph would hold hundreds of MiB, and make each step of a resize slow.
void Background::load_bitmap(Extent needed) {
    if (needed.w <= bitmap_serves_.w && needed.h <= bitmap_serves_.h) return;
    const auto room = [](int side, int screen) { return side <= screen ? screen : 2 * side; };
    bitmap_serves_ = {room(needed.w, first_screen_size().w), room(needed.h, first_screen_size().h)};
    if (std::optional<desk::Image> whole = files_.picture(background_bitmap_setting)) {
        bitmap_ = trimmed_for_wallpaper(std::move(*whole), placing_, bitmap_serves_.w, bitmap_serves_.h);
    }
}

desk::Image Background::pixels(Extent size) {
    follow_settings();
    load_bitmap(size);
    table_size_ = size;
    return wallpaper(bitmap_, placing_, desk::opaque(colour()), size.w, size.h);
}

desk::Image Background::preview(Extent size) {
    if (!has_bitmap() || table_size_.w <= 0 || table_size_.h <= 0)
        return {size.w, size.h, desk::opaque(colour())};
    return covering(pixels(table_size_), size.w, size.h);
}

void Background::paint(const Rect& table) {
    const Rect part = exposed_part(table);
    if (part.empty()) return;
    follow_settings();
    table_size_ = table.extent();
    if (shown_file_.empty()) {
        fill(part, desk::blend(static_cast<Colour>(shown_colour_), desk::colour::black, brightness_));
        return;
    }
    if (!on_display_ || on_display_->size() != table.extent()) {
        const desk::Image image = dimmed(pixels(table.extent()), brightness_);
        on_display_ = std::make_unique<Offscreen>(table.extent());
        on_display_->draw_on([&] { draw_pixels(image, {}); });
    }
    on_display_->copy_to(part, {part.x - table.x, part.y - table.y});
}

}  // namespace pm
