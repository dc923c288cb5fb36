#include "pm/windows/placement.h"

#include <array>

namespace pm {

Rect place_beside(Extent size, const Rect& room, const Rect& avoided, int gap, std::vector<Rect> vital) {
    vital.push_back(avoided);
    const Rect level = avoided.centred(size);
    const int top = std::max(avoided.y, level.y);
    const auto at = [&](int x, int y) { return Rect{x, y, size.w, size.h}.kept_inside(room); };
    const std::array places{at(avoided.right() + gap, top),
                            at(avoided.x - size.w - gap, top),
                            at(level.x, avoided.bottom() + gap),
                            at(level.x, avoided.y - size.h - gap),
                            at(room.right(), room.bottom()),
                            at(room.x, room.bottom()),
                            at(room.right(), room.y),
                            at(room.x, room.y)};
    const auto covered = [&](const Rect& place) {
        std::vector<int> pixels;
        pixels.reserve(vital.size());
        for (const Rect& part : vital) pixels.push_back(place.overlap(part).w * place.overlap(part).h);
        return pixels;
    };
    return *std::min_element(places.begin(), places.end(), [&](const Rect& one, const Rect& other) {
        return covered(one) < covered(other);
    });
}

}  // namespace pm
