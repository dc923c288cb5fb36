#pragma once

#include <algorithm>

namespace pm {

struct Point {
    int x = 0;
    int y = 0;

    bool operator==(const Point&) const = default;
};

struct Extent {
    int w = 0;
    int h = 0;

    bool operator==(const Extent&) const = default;
};

struct Rect {
    int x = 0;
    int y = 0;
    int w = 0;
    int h = 0;

    bool operator==(const Rect&) const = default;

    int right() const { return x + w; }
    int bottom() const { return y + h; }
    Point corner() const { return {x, y}; }
    Extent extent() const { return {w, h}; }
    bool empty() const { return w <= 0 || h <= 0; }
    bool contains(Point point) const {
        return point.x >= x && point.x < right() && point.y >= y && point.y < bottom();
    }

    Rect inset(int across, int down) const { return {x + across, y + down, w - 2 * across, h - 2 * down}; }
    Rect inset(int margin) const { return inset(margin, margin); }
    Rect moved(int across, int down) const { return {x + across, y + down, w, h}; }
    Rect moved(Point by) const { return moved(by.x, by.y); }
    // What is left when so much is cut off its top.
    Rect below(int height) const { return {x, y + height, w, h - height}; }
    Rect centred(Extent inner) const {
        return {x + (w - inner.w) / 2, y + (h - inner.h) / 2, inner.w, inner.h};
    }
    Rect overlap(const Rect& other) const {
        const int left = std::max(x, other.x);
        const int top = std::max(y, other.y);
        return {left, top, std::max(0, std::min(right(), other.right()) - left),
                std::max(0, std::min(bottom(), other.bottom()) - top)};
    }
    // The box around both.
    Rect joined(const Rect& other) const {
        const int left = std::min(x, other.x);
        const int top = std::min(y, other.y);
        return {left, top, std::max(right(), other.right()) - left, std::max(bottom(), other.bottom()) - top};
    }
    // Moved as little as it takes; the top left corner wins if it is too large.
    Rect kept_inside(const Rect& area) const {
        return {std::max(area.x, std::min(x, area.right() - w)),
                std::max(area.y, std::min(y, area.bottom() - h)), w, h};
    }
};

}  // namespace pm
