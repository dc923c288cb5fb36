#include "klondike/ui/motion.h"

#include <utility>

#include "pm/core/look.h"

namespace klondike {

pm::Point Glide::at(base::Milliseconds now) const {
    const base::Milliseconds left = std::clamp<base::Milliseconds>(start + duration - now, 0, duration);
    const auto eased = [&](int first, int last) {
        return last + static_cast<int>((first - last) * left * left / (duration * duration));
    };
    return {eased(from.x, to.x), eased(from.y, to.y)};
}

Cascade::Cascade(const pm::Rect& table, Position won, base::Milliseconds now)
    : table_(table), position_(std::move(won)), time_(now) {}

std::vector<pm::Rect> Cascade::advance(base::Milliseconds now) {
    constexpr base::Milliseconds step_time = 16;
    const std::size_t known = stamps_.size();
    for (time_ = std::max(time_, now - 4 * step_time); time_ < now; time_ += step_time) step();
    std::vector<pm::Rect> changed;
    for (std::size_t index = known; index < stamps_.size(); ++index) {
        changed.push_back(stamps_[index].second.moved(table_.x, table_.y));
    }
    return changed;
}

// Speeds are in card widths, so the show is the same at every size.
void Cascade::step() {
    const TableLayout layout({0, 0, table_.w, table_.h}, position_);
    const int width = layout.card_width();
    const int height = card_height(width);
    if (steps_++ % 24 == 0 && position_.cards_home() > 0) {
        const PileId pile = first_foundation + (deck_size - position_.cards_home()) % 4;
        const pm::Rect slot = layout.slot(pile);
        const double across = (5 + rng_.below(6)) * (rng_.below(4) == 0 ? 0.01 : -0.01);
        flying_.push_back({position_[pile].top(), 1.0 * slot.x, 1.0 * slot.y, across * width,
                           rng_.below(10) * -0.01 * width});
        position_[pile].cards.pop_back();
        if (!position_[pile].empty()) stamp(position_[pile].top(), slot);
    }
    for (Flyer& flyer : flying_) {
        flyer.x += flyer.across;
        flyer.down += 0.009 * width;
        flyer.y += flyer.down;
        if (flyer.y > table_.h - height) {
            flyer.y = table_.h - height;
            flyer.down *= -0.78;
        }
        stamp(flyer.card, {static_cast<int>(flyer.x), static_cast<int>(flyer.y), width, height});
    }
    std::erase_if(flying_, [&](const Flyer& flyer) { return flyer.x < -width || flyer.x > table_.w; });
}

void Cascade::paint(Deck& deck, const std::function<void()>& paint_table) {
    if (!canvas_) {
        canvas_ = std::make_unique<pm::Offscreen>(table_.extent());
        canvas_->draw_on(paint_table);
    }
    canvas_->draw_on([&] {
        for (const auto& [look, where] : std::exchange(stamps_, {}))
            deck.picture(look, where.w).draw(where.x, where.y);
    });
    const pm::Rect part = pm::exposed_part(table_);
    canvas_->copy_to(part, {part.x - table_.x, part.y - table_.y});
}

}  // namespace klondike
