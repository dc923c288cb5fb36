#pragma once

#include <array>
#include <memory>

#include "base/clock.h"
#include "base/rng.h"
#include "klondike/ui/deck.h"
#include "klondike/ui/table_layout.h"
#include "pm/platform/canvas.h"

// Cards in motion. The game never waits for them.
namespace klondike {

// One card's way to its place.
struct Glide {
    static constexpr base::Milliseconds duration = 150;

    pm::Point at(base::Milliseconds now) const;
    bool arrived(base::Milliseconds now) const { return from == to || now >= start + duration; }

    pm::Point from;
    pm::Point to;
    base::Milliseconds start = 0;
};

// After a win the cards leap from the foundations and bounce off the table, leaving their trails.
class Cascade {
public:
    Cascade(const pm::Rect& table, Position won, base::Milliseconds now);

    bool over() const { return position_.cards_home() == 0 && flying_.empty(); }
    // Returns what must be painted again.
    std::vector<pm::Rect> advance(base::Milliseconds now);
    // `paint_table` is called once, to draw the table with its corner at (0, 0).
    void paint(Deck& deck, const std::function<void()>& paint_table);

private:
    struct Flyer {
        Card card;
        double x, y, across, down;
    };

    void step();
    void stamp(const Look& look, const pm::Rect& where) { stamps_.emplace_back(look, where); }

    pm::Rect table_;
    Position position_;
    base::Milliseconds time_;
    int steps_ = 0;
    base::Rng rng_{base::fresh_seed()};
    std::vector<Flyer> flying_;
    std::vector<std::pair<Look, pm::Rect>> stamps_;
    std::unique_ptr<pm::Offscreen> canvas_;
};

}  // namespace klondike
