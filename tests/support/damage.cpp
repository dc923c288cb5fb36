#include "support/damage.h"

#include <X11/extensions/Xdamage.h>

#include <stdexcept>

namespace test {

Damage::Damage(const Desktop& desktop, const std::string& title) : display_(desktop.display()) {
    int first_error = 0;
    if (XDamageQueryExtension(display_, &first_event_, &first_error) == 0) {
        throw std::runtime_error("the X server lacks the DAMAGE extension");
    }
    damage_ = XDamageCreate(display_, desktop.find(title), XDamageReportRawRectangles);
    take_pixels();  // The whole window is reported once.
}

Damage::~Damage() {
    XDamageDestroy(display_, damage_);
    take_pixels();
}

long Damage::take_pixels() {
    XSync(display_, False);
    long pixels = 0;
    for (XEvent event; XCheckTypedEvent(display_, first_event_ + XDamageNotify, &event) != 0;) {
        const XRectangle& area = reinterpret_cast<const XDamageNotifyEvent&>(event).area;
        pixels += long{area.width} * area.height;
    }
    return pixels;
}

}  // namespace test
