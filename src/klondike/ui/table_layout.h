#pragma once

#include <optional>

#include "klondike/rules/position.h"
#include "klondike/view/card_art.h"
#include "pm/platform/geometry.h"

namespace klondike {

// Where the cards lie on a table of any size. It reads the position, which must outlive it.
class TableLayout {
public:
    TableLayout(const pm::Rect& table, const Position& position, bool large_index = false)
        : table_(table),
          position_(position),
          large_index_(large_index),
          width_(std::max(16, std::min(table.w * 100 / 830, table.h * 10 / 64))),
          gap_(std::min((table.w - column_count * width_) / (column_count + 1), part(40))) {}

    static pm::Extent table_for(int card_width) {
        return {card_width * 830 / 100 + 1, card_width * 64 / 10 + 1};
    }

    const pm::Rect& table() const { return table_; }
    int card_width() const { return width_; }

    pm::Rect slot(PileId pile) const {
        const int left = table_.x + (table_.w - column_count * (width_ + gap_) + gap_) / 2;
        const int top = table_.y + part(14) + (is_column(pile) ? card_height(width_) + part(18) : 0);
        return {left + lane_of(pile) * (width_ + gap_), top, width_, card_height(width_)};
    }

    pm::Rect card(Place place) const {
        const Pile& pile = position_[place.pile];
        const pm::Rect first = slot(place.pile);
        if (is_column(place.pile)) {
            const auto [face_down, face_up] = steps_in(place.pile);
            const int hidden = std::min(place.index, pile.face_down);
            return first.moved(0, hidden * face_down + (place.index - hidden) * face_up);
        }
        if (place.pile == waste && position_.rules.draw == 3) {
            return first.moved(
                std::max(0, place.index - std::max(0, pile.size() - 3)) * part(large_index_ ? 46 : 36), 0);
        }
        const int thickness = place.pile == stock ? place.index / 8 * std::max(2, part(2)) : 0;
        return first.moved(thickness, thickness);
    }

    // Its top card, or its slot.
    pm::Rect top(PileId pile) const { return card(position_.top_of(pile)); }
    pm::Rect whole(PileId pile) const {
        const pm::Rect first = slot(pile);
        return {first.x, first.y, top(pile).right() - first.x, top(pile).bottom() - first.y};
    }

    // An empty pile has index 0. Outside the columns, any card stands for the top one.
    std::optional<Place> place_at(pm::Point point) const {
        for (PileId pile = 0; pile < pile_count; ++pile) {
            if (!whole(pile).contains(point)) continue;
            Place place = position_.top_of(pile);
            while (is_column(pile) && !card(place).contains(point)) --place.index;
            return place;
        }
        return std::nullopt;
    }

    int overlap(PileId pile, const pm::Rect& held) const {
        const pm::Rect common = whole(pile).overlap(held);
        return common.w * common.h;
    }

    // The legal pile that a card held there overlaps most.
    std::optional<PileId> drop_target(Card card, const pm::Rect& held) const {
        std::optional<PileId> best;
        for (PileId pile = first_foundation; pile < pile_count; ++pile) {
            const int to_beat = best ? overlap(*best, held) : 0;
            if (overlap(pile, held) > to_beat && position_.allows(Move::carry(card, pile))) best = pile;
        }
        return best;
    }

    // At the foot of the table: in the middle, or as near it as covers least of the columns.
    pm::Rect note(pm::Extent size, int margin) const {
        const pm::Rect middle{table_.centred(size).x, table_.bottom() - size.h - margin, size.w, size.h};
        const auto covered = [&](const pm::Rect& place) {
            int sum = 0;
            for (PileId column = first_column; column < pile_count; ++column) sum += overlap(column, place);
            return sum;
        };
        pm::Rect best = middle;
        for (int shift = margin; shift < middle.x - table_.x && covered(best) > 0; shift += margin) {
            for (const pm::Rect& place : {middle.moved(-shift, 0), middle.moved(shift, 0)}) {
                if (covered(place) < covered(best)) best = place;
            }
        }
        return best;
    }

private:
    int part(int hundredths) const { return width_ * hundredths / 100; }

    // A long column first closes up its face-down cards, then its face-up ones as far as their ranks, and
    // then lets its last card run off the table.
    std::pair<int, int> steps_in(PileId column) const {
        const Pile& pile = position_[column];
        const int hidden = std::min(pile.face_down, std::max(0, pile.size() - 1));
        const int shown = std::max(0, pile.size() - 1) - hidden;
        const int room = table_.bottom() - slot(column).y;
        const int spare = room - card_height(width_) - part(6);
        const int readable = index_height(width_, large_index_);
        const int roomy = readable + part(3);

        const int least_down = std::max(2, part(3));
        const int down = std::clamp((spare - shown * roomy) / std::max(1, hidden), least_down,
                                    std::max(least_down, part(11)));
        const int up = std::clamp((spare - hidden * down) / std::max(1, shown), readable, roomy);
        return {down, std::max(1, std::min(up, (room - readable - hidden * down) / std::max(1, shown)))};
    }

    pm::Rect table_;
    const Position& position_;
    bool large_index_;
    int width_;
    int gap_;
};

}  // namespace klondike
