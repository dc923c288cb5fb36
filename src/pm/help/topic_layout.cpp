#include "pm/help/topic_layout.h"

#include <numeric>
#include <utility>

#include "base/index.h"
#include "base/text.h"
#include "desk/line_break.h"
#include "pm/core/sprite.h"
#include "pm/help/exercise_panel.h"
#include "pm/help/help.h"

namespace pm {
namespace {

using desk::Block;
using desk::Span;

const Span bullet_span;
constexpr int progress_pitch = ExercisePanel::box_side + 4;

// Unscaled. Our own face is set as IPF set its own: on whole lines, with a small o for a bullet.
struct Typography {
    int body_size;
    int heading_size;
    int leading;
    int before_heading;
    int after_heading;
    int between_items;
    int between_paragraphs;
    int dot_indent;
    const char* dot;
};

Typography typography() {
    return scheme().bitmap_type ? Typography{13, 13, 0, 16, 16, 0, 16, 13, "o"}
                                : Typography{14, 15, 1, 14, 4, 4, 9, 22, "•"};
}

Font body_font() {
    return {px(typography().body_size)};
}

int gap_between(const Block& above, const Block& below) {
    const Typography type = typography();
    if (below.kind == Block::Kind::heading) return px(type.before_heading);
    if (above.kind == Block::Kind::heading) return px(type.after_heading);
    const bool listed = above.kind == Block::Kind::item && below.kind == Block::Kind::item;
    return px(listed ? type.between_items : type.between_paragraphs);
}

// Empty if it cannot be drawn; its text then stands for it.
Extent picture_size(const Span& span) {
    if (span.kind == Span::Kind::picture) return Sprite::named(span.source).size(scale());
    if (span.kind == Span::Kind::progress)
        return {base::count(base::split(span.source, '\n')) * px(progress_pitch),
                px(ExercisePanel::box_side)};
    return span.kind != Span::Kind::words && help_diagrams().size ? help_diagrams().size(span.source)
                                                                  : Extent{};
}

void draw_picture(const Span& span, Rect area) {
    if (span.kind == Span::Kind::picture)
        return Sprite::named(span.source).draw(area, scale(), scheme().page);
    if (span.kind != Span::Kind::progress) return help_diagrams().draw(span.source, {area.x, area.y});
    for (const std::string_view id : base::split(span.source, '\n')) {
        ExercisePanel::draw_box({area.x, area.y}, ExercisePanel::is_solved(std::string(id)));
        area.x += px(progress_pitch);
    }
}

}  // namespace

DiagramPainter& help_diagrams() {
    static DiagramPainter painter;
    return painter;
}

bool starts_link(const Span& span, const Span* previous) {
    const bool goes_on = previous != nullptr && previous->link == span.link &&
                         previous->command == span.command && previous->footnote == span.footnote;
    return span.is_link() && !goes_on;
}

TopicLayout::TopicLayout(const desk::Topic& topic, int width, const Offers& offers,
                         const ExerciseHeight& exercise_height) {
    const Block* previous = nullptr;
    for (const Block& block : topic.blocks) {
        const auto withheld = [&](const Span& span) {
            return !span.command.empty() && !offers(span.command);
        };
        if (std::ranges::any_of(block.text, withheld)) continue;
        if (previous != nullptr) {
            height_ += gap_between(*previous, block);
            end_text_with(previous->depth > 0 && block.depth > 0 ? "\n" : "\n\n");
        }
        previous = &block;
        const int top = height_;
        const int first_link = link_count();
        if (exercise_height && !block.text.empty() && block.text.front().kind == Span::Kind::exercise) {
            add_exercise(block.text.front(), {width, exercise_height(block.text.front(), width)});
        } else if (block.kind == Block::Kind::table) {
            add_table(block, width);
            continue;
        } else {
            add_block(block, width);
        }
        passages_.push_back({&block, 0, first_link, {0, top, width, height_ - top}});
    }
    end_text_with("");
}

int TopicLayout::width() const {
    int widest = 0;
    for (const Piece& piece : pieces_) widest = std::max(widest, piece.area.right());
    return widest;
}

TopicLayout::Pieces TopicLayout::cut(const desk::RichText& text, Font font, Colour colour) {
    Pieces pieces;
    const Span* previous = nullptr;
    for (const Span& span : text) {
        if (starts_link(span, previous)) links_.push_back(&span);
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
            if (!std::exchange(first, false) && !pieces.empty()) {
                pieces.back().space_after = text_width(" ", font);
                pieces.back().ends_word = pieces.back().may_end_line = true;
            }
            add_word(pieces, piece, word);
        }
    }
    return pieces;
}

// What stands between two spaces is a whole sentence in Chinese, and so may make many pieces.
void TopicLayout::add_word(Pieces& pieces, Piece piece, std::string_view word) {
    while (!word.empty()) {
        piece.text = desk::take_unbroken(word).substr(0, 2000);
        if (!pieces.empty() && !pieces.back().may_end_line) {
            // The piece before may be of another span: a full stop stays with the link that it follows.
            const std::string both = pieces.back().text + piece.text;
            std::string_view rest = both;
            pieces.back().may_end_line = desk::take_unbroken(rest).size() == pieces.back().text.size();
        }
        piece.area = {0, 0, text_width(piece.text, piece.font),
                      piece.font.line_height() + px(typography().leading)};
        pieces.push_back(piece);
    }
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
            if (end->may_end_line) last_break = end + 1;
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
        piece.area = piece.area.moved(corner);
        piece.stretch.start = text_.size();
        if (piece.span != &bullet_span) text_ += piece.text.empty() ? piece.span->text : piece.text;
        piece.stretch.end = text_.size();
        if (piece.ends_word) text_ += ' ';
        pieces_.push_back(std::move(piece));
    }
}

// In place of the tab or line end that a table has left there.
void TopicLayout::end_text_with(const char* ending) {
    if (text_.ends_with('\t') || text_.ends_with('\n')) text_.pop_back();
    text_ += ending;
}

void TopicLayout::add_block(const Block& block, int width) {
    const bool heading = block.kind == Block::Kind::heading;
    const bool dotted = block.bullet == "•";
    const int indent = px(22 * block.depth + (dotted ? typography().dot_indent - 22 : 0));
    Pieces pieces = cut(block.text, heading ? Font{px(typography().heading_size)} : body_font(),
                        heading ? scheme().label : scheme().page_text);
    const int height = flow(pieces, width - indent);
    if (!block.bullet.empty() && !pieces.empty()) {
        const std::string sign = dotted ? typography().dot : block.bullet;
        const int bullet = text_width(sign, body_font());
        const Rect beside{indent - bullet - px(scheme().bitmap_type ? 5 : 7), pieces.front().area.y, bullet,
                          pieces.front().area.h};
        put({{&bullet_span, sign, body_font(), scheme().page_text, beside}}, {0, height_});
        text_ += std::string(static_cast<std::size_t>(2 * (block.depth - 1)), ' ') + block.bullet + " ";
    }
    if (heading) headings_.push_back({0, height_, width, height + px(20)});
    put(std::move(pieces), {indent, height_});
    height_ += height;
}

void TopicLayout::add_exercise(const Span& exercise, Extent size) {
    put({{.span = &exercise,
          .text = "",
          .font = {},
          .colour = {},
          .area = {0, 0, size.w, size.h},
          .link = link_count()}},
        {0, height_});
    links_.push_back(&exercise);
    height_ += size.h;
}

void TopicLayout::add_table(const Block& table, int width) {
    const int gap = px(14);
    std::vector<std::vector<Pieces>> rows;
    std::vector<int> least;  // of each column: its longest word
    std::vector<int> most;   // and its longest cell on one line
    std::vector<int> first_links;
    for (const auto& row : table.rows) {
        first_links.push_back(link_count());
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
    for (int row = 0; row < base::count(rows); ++row) {
        auto& cells = base::nth(rows, row);
        std::vector<int> heights;
        for (std::size_t column = 0; column < cells.size(); ++column)
            heights.push_back(flow(cells[column], widths[column]));
        const int height = heights.empty() ? 0 : *std::max_element(heights.begin(), heights.end());
        int left = 0;
        for (std::size_t column = 0; column < cells.size(); ++column) {
            put(std::move(cells[column]), {left, height_ + px(3) + (height - heights[column]) / 2});
            text_ += '\t';
            left += widths[column] + gap;
        }
        end_text_with("\n");
        passages_.push_back({&table, row, base::nth(first_links, row), {0, height_, width, height + px(6)}});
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
        if (piece.span->is_link() && piece.area.inset(-px(2), 0).contains(point)) return piece.link;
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

// On the nearest line, so that a point beyond a line's end finds its last word.
const TopicLayout::Piece* TopicLayout::piece_near(Point point) const {
    const auto distance = [point](const Piece& piece) {
        const Rect& area = piece.area;
        return std::pair(std::max({0, area.y - point.y, point.y + 1 - area.bottom()}),
                         std::max({0, area.x - point.x, point.x + 1 - area.right()}));
    };
    return pieces_.empty() ? nullptr : &*std::ranges::min_element(pieces_, {}, distance);
}

std::size_t TopicLayout::letter_near(Point point) const {
    const Piece* piece = piece_near(point);
    if (piece == nullptr || point.y < 0) return 0;
    if (point.y >= height_) return text_.size();
    const int across = point.x - piece->area.x;
    if (piece->text.empty() || piece->span == &bullet_span)
        return 2 * across < piece->area.w ? piece->stretch.start : piece->stretch.end;
    const std::string_view word = piece->text;
    std::string_view rest = word;
    for (const auto [start, end] : letter_places(word, piece->font)) {
        if (2 * across >= start + end) base::take_character(rest);
    }
    return piece->stretch.start + word.size() - rest.size();
}

TopicLayout::Stretch TopicLayout::word_near(Point point) const {
    const Piece* piece = piece_near(point);
    return piece != nullptr ? piece->stretch : Stretch{};
}

// Over the piece as it has been drawn.
void TopicLayout::draw_selection(const Piece& piece, const Rect& area, Stretch selected) {
    const Stretch own = piece.stretch;
    if (piece.span == &bullet_span) return;
    if (selected.start == selected.end || selected.start > own.end || selected.end <= own.start) return;
    if (piece.text.empty()) {
        if (selected.start < own.end) outline(area, scheme().chosen, px(2));
        return;
    }
    const auto edge = [&](std::size_t letter) {
        if (letter > own.end) return area.right() + piece.space_after;
        return area.x + text_width(piece.text.substr(0, std::max(letter, own.start) - own.start), piece.font);
    };
    const Rect lit{edge(selected.start), area.y, edge(selected.end) - edge(selected.start), area.h};
    if (lit.empty()) return;
    const Clip clip(lit);
    fill(lit, scheme().chosen);
    draw_text(piece.text, Point{area.x, piece.font.baseline_in(area)}, piece.font, scheme().chosen_text);
}

void TopicLayout::draw(Point origin, int top, int bottom, const desk::Query& hits,
                       std::optional<int> chosen_link, Stretch selected) const {
    const auto shows = [&](const Rect& area) { return area.y < bottom && area.bottom() > top; };
    for (const Rect& rule : rules_) {
        if (shows(rule)) fill(rule.moved(origin), scheme().grid);
    }
    for (std::size_t index = 0; index < pieces_.size(); ++index) {
        const Piece& piece = pieces_[index];
        if (!shows(piece.area)) continue;
        const Rect area = piece.area.moved(origin);
        const bool chosen = piece.link == chosen_link;
        if (piece.text.empty()) {
            if (piece.span->kind == Span::Kind::exercise && piece.link >= 0) continue;
            draw_picture(*piece.span, area);
            if (chosen) outline(area, scheme().link, px(2));
            draw_selection(piece, area, selected);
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
        draw_selection(piece, area, selected);
    }
}

}  // namespace pm
