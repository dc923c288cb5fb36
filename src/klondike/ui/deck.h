#pragma once

#include <variant>
#include <vector>

#include "desk/media/own_files.h"
#include "klondike/view/card_art.h"
#include "pm/media/background.h"
#include "pm/media/picture.h"

namespace klondike {

struct Back {
    bool operator==(const Back&) const = default;
};
// Anything that lies on the table.
using Look = std::variant<Card, Back, Slot, Mark>;

// The pictures of all that, as the player's settings have them. Each is made when it first shows.
class Deck {
public:
    Deck(desk::OwnFiles& files, const pm::Background& background) : files_(files), background_(background) {}

    // Follows the settings, and gives a new number whenever the look changes.
    int version();

    // Only the pictures of the width last asked for are kept.
    const pm::Picture& picture(const Look& look, int width);
    const std::optional<desk::PictureSet>& set() const { return set_; }
    FaceStyle style() const { return style_; }
    // Whether more of a covered card must show. A whole card may have its suit under its rank.
    bool needs_room() const { return style_.large_index || style_.whole_cards; }
    desk::Image back_in_use() const;
    desk::OwnFiles& files() const { return files_; }

private:
    desk::Image make(const Look& look);
    void forget_pictures();

    desk::OwnFiles& files_;
    const pm::Background& background_;
    std::string set_file_;
    std::string back_file_;
    int back_ = 0;
    FaceStyle style_;
    Ground ground_ = Ground::dark;
    float brightness_ = 1;
    int version_ = 0;
    std::optional<desk::PictureSet> set_;
    // Reduced, so that a large photograph is read only once.
    desk::Image own_back_;
    CardArt art_{0};
    std::vector<std::pair<Look, pm::Picture>> pictures_;
};

}  // namespace klondike
