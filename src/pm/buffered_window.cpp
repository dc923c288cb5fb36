#include "pm/buffered_window.h"

#include <utility>

#include "pm/look.h"

namespace pm {

BufferedWindow::BufferedWindow() : Fl_Window(1, 1) {
    end();
}

void BufferedWindow::repaint(const Rect& area) {
    constexpr std::size_t most_parts = 256;
    const Rect whole{0, 0, w(), h()};
    const Rect part = stale_.size() < most_parts ? area.overlap(whole) : whole;
    if (part.empty()) return;
    damage(FL_DAMAGE_USER1, part.x, part.y, part.w, part.h);
    for (const Rect& marked : stale_) {
        if (marked.overlap(part) == part) return;
    }
    std::erase_if(stale_, [&](const Rect& marked) { return marked.overlap(part) == marked; });
    stale_.push_back(part);
}

void BufferedWindow::draw() {
    const Rect whole{0, 0, w(), h()};
    if (!buffer_ || buffer_->size() != whole.extent()) {
        buffer_ = std::make_unique<Offscreen>(whole.extent());
        stale_ = {whole};
    }
    buffer_->draw_on([this] {
        for (const Rect& part : std::exchange(stale_, {})) {
            const Clip clip(part);
            paint();
        }
    });
    const Rect shown = exposed_part(whole);
    buffer_->copy_to(shown, {shown.x, shown.y});
}

}  // namespace pm
