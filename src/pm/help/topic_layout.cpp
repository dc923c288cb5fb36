#include "pm/help/topic_layout.h"

#include <numeric>
#include <utility>

#include "base/index.h"
#include "base/text.h"
#include "pm/core/sprite.h"
#include "pm/help/help.h"

namespace pm {
namespace {

using desk::Block;
using desk::Span;

const Span bullet_span;

Font body_font() {
    return {px(14)};
}

// Empty if it cannot be drawn; its text then stands for it.
Extent picture_size(const Span& span) {
    if (span.kind == Span::Kind::picture) return Sprite::named(span.source).size(scale());
    return span.kind == Span::Kind::diagram && help_diagrams().size ? help_diagrams().size(span.source)
                                                                    : Extent{};
}

}  // namespace

DiagramPainter& help_diagrams() {
    static DiagramPainter painter;
    return painter;
}

TopicLayout::TopicLayout(const desk::Topic& topic, int width, const Offers& offers) {
    const Block* previous = nullptr;
    for (const Block& block : topic.blocks) {
        const auto withheld = [&](const Span& span) {
            return !span.command.empty() && !offers(span.command);
        };
        if (std::any_of(block.text.begin(), block.text.end(), withheld)) continue;
        if (previous != nullptr) {
            const bool close = previous->kind == Block::Kind::heading ||
                               (previous->kind == Block::Kind::item && block.kind == Block::Kind::item);
            height_ += px(block.kind == Block::Kind::heading ? 14 : close ? 4 : 9);
        }
        previous = &block;
        block.kind == Block::Kind::table ? add_table(block, width) : add_block(block, width);
    }
}

TopicLayout::Pieces TopicLayout::cut(const desk::RichText& text, Font font, Colour colour) {
    Pieces pieces;
    const Span* previous = nullptr;
    for (const Span& span : text) {
        const bool goes_on =
            previous != nullptr && previous->link == span.link && previous->command == span.command;
        if (span.is_link() && !goes_on) links_.push_back(&span);
        previous = &span;
        Piece piece{
            &span, "", {font.size, span.bold, span.italic}, span.is_link() ? scheme().link : colour, {}};
        piece.link = span.is_link() ? link_count() - 1 : -1;
        if (const Extent size = picture_size(span); size.w > 0) {
            piece.area = {0, 0, size.w, size.h};
            pieces.push_back(piece);
            continue;
        }
        bool first = true;
        for (const std::string_view word : base::split(span.text, ' ')) {
            if (!std::exchange(first, false) && !pieces.empty())
                pieces.back().space_after = text_width(" ", font);
            if (word.empty()) continue;
            piece.text = word.substr(0, 2000);
            piece.area = {0, 0, text_width(piece.text, piece.font), font.line_height() + px(1)};
            pieces.push_back(piece);
        }
    }
    return pieces;
}

// Places the pieces in lines from (0, 0), and returns their height.
int TopicLayout::flow(Pieces& pieces, int width) {
    int top = 0;
    for (auto start = pieces.begin(); start != pieces.end();) {
        auto end = start;
        auto last_break = start;
        for (int x = 0; end != pieces.end() && (end == start || x + end->area.w <= width); ++end) {
            end->area.x = x;
            x += end->area.w + end->space_after;
            if (end->space_after > 0) last_break = end + 1;
        }
        if (end != pieces.end() && last_break != start) end = last_break;
        (end - 1)->space_after = 0;
        int height = 0;
        for (auto piece = start; piece != end; ++piece) height = std::max(height, piece->area.h);
        for (; start != end; ++start) start->area.y = top + (height - start->area.h) / 2;
        top += height;
    }
    return top;
}

void TopicLayout::put(Pieces pieces, Point corner) {
    for (Piece& piece : pieces) {
        piece.area = piece.area.moved(corner.x, corner.y);
        pieces_.push_back(std::move(piece));
    }
}

void TopicLayout::add_block(const Block& block, int width) {
    const bool heading = block.kind == Block::Kind::heading;
    const int indent = px(22) * block.depth;
    Pieces pieces =
        cut(block.text, heading ? Font{px(15)} : body_font(), heading ? scheme().label : scheme().page_text);
    const int height = flow(pieces, width - indent);
    if (!block.bullet.empty() && !pieces.empty()) {
        const int bullet = text_width(block.bullet, body_font());
        const Rect beside{indent - bullet - px(7), pieces.front().area.y, bullet, pieces.front().area.h};
        put({{&bullet_span, block.bullet, body_font(), scheme().page_text, beside}}, {0, height_});
    }
    if (heading) headings_.push_back({0, height_, width, height + px(20)});
    put(std::move(pieces), {indent, height_});
    height_ += height;
}

void TopicLayout::add_table(const Block& table, int width) {
    const int gap = px(14);
    std::vector<std::vector<Pieces>> rows;
    std::vector<int> least;  // of each column: its longest word
    std::vector<int> most;   // and its longest cell on one line
    for (const auto& row : table.rows) {
        auto& cells = rows.emplace_back();
        least.resize(std::max(least.size(), row.size()));
        most.resize(least.size());
        for (std::size_t column = 0; column < row.size(); ++column) {
            int length = 0;
            for (const Piece& piece : cells.emplace_back(cut(row[column], body_font(), scheme().page_text))) {
                least[column] = std::max(least[column], piece.area.w + px(6));
                length = std::min(length + piece.area.w + piece.space_after, 1 << 20);
            }
            most[column] = std::max({most[column], length, least[column]});
        }
    }
    // Narrow columns get all that they want before wide ones get more.
    std::vector<int> widths = least;
    int room = width - gap * (base::count(least) - 1) - std::accumulate(least.begin(), least.end(), 0);
    for (int limit = 0; room > 0 && limit < width; ++limit) {
        for (std::size_t column = 0; column < widths.size() && room > 0; ++column) {
            if (widths[column] != limit || limit >= most[column]) continue;
            ++widths[column];
            --room;
        }
    }
    for (auto& cells : rows) {
        std::vector<int> heights;
        for (std::size_t column = 0; column < cells.size(); ++column)
            heights.push_back(flow(cells[column], widths[column]));
        const int height = heights.empty() ? 0 : *std::max_element(heights.begin(), heights.end());
        int left = 0;
        for (std::size_t column = 0; column < cells.size(); ++column) {
            put(std::move(cells[column]), {left, height_ + px(3) + (height - heights[column]) / 2});
            left += widths[column] + gap;
        }
        height_ += height + px(7);
        rules_.push_back({0, height_ - px(1), width - std::max(0, room), px(1)});
    }
}

int TopicLayout::page_end(int top, int limit) const {
    for (int end = std::min(limit, height_); end > top; --end) {
        const auto cuts = [end](const Rect& area) { return area.y < end && area.bottom() > end; };
        const auto is_cut = [&](const Piece& piece) { return cuts(piece.area); };
        const bool strands_heading = end < height_ && std::any_of(headings_.begin(), headings_.end(), cuts);
        if (!strands_heading && std::none_of(pieces_.begin(), pieces_.end(), is_cut)) return end;
    }
    return top;
}

std::optional<int> TopicLayout::link_at(Point point) const {
    for (const Piece& piece : pieces_) {
        if (piece.link >= 0 && piece.area.inset(-px(2), 0).contains(point)) return piece.link;
    }
    return std::nullopt;
}

Rect TopicLayout::link_area(int index) const {
    for (const Piece& piece : pieces_) {
        if (piece.link == index) return piece.area;
    }
    return {};
}

std::optional<Rect> TopicLayout::first_hit(const desk::Query& query) const {
    for (const Piece& piece : pieces_) {
        if (query.hits(piece.text)) return piece.area;
    }
    return std::nullopt;
}

void TopicLayout::draw(Point origin, int top, int bottom, const desk::Query& hits,
                       std::optional<int> chosen_link) const {
    const auto shows = [&](const Rect& area) { return area.y < bottom && area.bottom() > top; };
    for (const Rect& rule : rules_) {
        if (shows(rule)) fill(rule.moved(origin.x, origin.y), scheme().grid);
    }
    for (std::size_t index = 0; index < pieces_.size(); ++index) {
        const Piece& piece = pieces_[index];
        if (!shows(piece.area)) continue;
        const Rect area = piece.area.moved(origin.x, origin.y);
        const bool chosen = piece.link == chosen_link;
        if (piece.text.empty()) {
            if (piece.span->kind == Span::Kind::diagram)
                help_diagrams().draw(piece.span->source, {area.x, area.y});
            if (piece.span->kind == Span::Kind::picture)
                Sprite::named(piece.span->source).draw(area, scale(), scheme().page);
            if (chosen) outline(area, scheme().link, px(2));
            continue;
        }
        const bool link_goes_on = index + 1 < pieces_.size() && pieces_[index + 1].link == piece.link;
        const Rect run{area.x, area.y, area.w + (link_goes_on ? piece.space_after : 0), area.h};
        if (chosen) fill(run, scheme().chosen);
        if (!chosen && hits.hits(piece.text)) fill(area, scheme().hit);
        const int baseline = piece.font.baseline_in(area);
        draw_text(piece.text, Point{area.x, baseline}, piece.font,
                  chosen ? scheme().chosen_text : piece.colour);
        if (piece.link >= 0 && !chosen && scheme().underlines_links)
            fill({run.x, baseline + px(2), run.w, px(1)}, scheme().link);
    }
}

}  // namespace pm
