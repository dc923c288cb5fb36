#include "pm/windows/placement.h"

#include <cstdlib>

namespace pm {

Rect place_beside(Extent size, const Rect& room, const Rect& avoided, int gap, std::vector<Rect> vital,
                  const Rect& spared) {
    vital.push_back(avoided);
    const Rect level = avoided.centred(size);
    const int top = std::max(avoided.y, level.y);
    const auto at = [&](int x, int y) { return Rect{x, y, size.w, size.h}.kept_inside(room); };
    std::vector places{at(avoided.right() + gap, top),
                       at(avoided.x - size.w - gap, top),
                       at(level.x, avoided.bottom() + gap),
                       at(level.x, avoided.y - size.h - gap),
                       at(room.right(), room.bottom()),
                       at(room.x, room.bottom()),
                       at(room.right(), room.y),
                       at(room.x, room.y)};
    if (!spared.empty()) {
        vital.push_back(spared);
        for (const Rect& place : std::vector(places)) places.push_back(slid_off(place, room, spared, gap));
    }
    const auto covered = [&](const Rect& place) {
        std::vector<int> pixels;
        pixels.reserve(vital.size());
        for (const Rect& part : vital) pixels.push_back(place.overlap(part).w * place.overlap(part).h);
        return pixels;
    };
    return std::ranges::min(places, {}, covered);
}

Rect slid_off(const Rect& place, const Rect& room, const Rect& spared, int gap) {
    if (place.overlap(spared).empty()) return place;
    const Rect around = spared.inset(-gap);
    Rect best = place;
    int shortest = room.w + room.h;
    for (const Point& way : {Point{around.x - place.right(), 0}, Point{around.right() - place.x, 0},
                             Point{0, around.y - place.bottom()}, Point{0, around.bottom() - place.y}}) {
        const Rect moved = place.moved(way.x, way.y);
        const int length = std::abs(way.x + way.y);
        if (moved.overlap(room) != moved || length >= shortest) continue;
        best = moved;
        shortest = length;
    }
    return best;
}

}  // namespace pm
