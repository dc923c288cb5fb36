#pragma once

#include <memory>
#include <string>

#include "desk/media/own_files.h"
#include "desk/media/wallpaper.h"
#include "pm/platform/canvas.h"

namespace pm {

constexpr base::TextSetting background_bitmap_setting{"background-bitmap"};
constexpr base::NumberSetting background_placing_setting{"background-placing", 2, 0, 2};

// A game's table: a colour, and the player's bitmap if there is one. It follows the settings.
class Background {
public:
    // The colour is 0xRRGGBB.
    Background(desk::OwnFiles& files, int initial_colour);

    // A new number whenever the look changes: in a control's refresh(), track(shown_, version()).
    int version();

    // Paints what is exposed of a table that fills the area. After the first time at one size, that is a
    // copy inside the display, whatever the size of the bitmap.
    void paint(const Rect& table);

    base::FileWork choosing() { return files_.choosing_picture(background_bitmap_setting); }

    int colour() const { return files_.settings().get(colour_setting_); }
    bool has_bitmap() const { return !files_.name(background_bitmap_setting).empty(); }
    const base::NumberSetting& colour_setting() const { return colour_setting_; }
    desk::OwnFiles& files() const { return files_; }
    // The table as it was last made, in small.
    desk::Image preview(Extent size);

private:
    void follow_settings();
    void load_bitmap(Extent needed);
    desk::Image pixels(Extent size);

    desk::OwnFiles& files_;
    base::NumberSetting colour_setting_;
    int version_ = 0;
    int shown_colour_ = -1;
    float brightness_ = 1;
    std::string shown_file_;
    desk::Placing placing_ = desk::Placing::scaled;
    desk::Image bitmap_;
    Extent bitmap_serves_;  // the largest table that bitmap_ is enough for
    Extent table_size_;
    std::unique_ptr<Offscreen> on_display_;
};

}  // namespace pm
